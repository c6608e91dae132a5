import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface FormProps {
  class?: string;
  /** True empties the form. Until it answers, the form is not sent again. */
  onSend(fields: Record<string, string>): Promise<boolean>;
  children: ComponentChildren;
}

export function Form({ onSend, ...props }: FormProps): JSX.Element {
  const busy = useRef(false);
  async function send(form: HTMLFormElement): Promise<void> {
    const read = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const fields = read();
    busy.current = true;
    const sent = await onSend(fields).finally(() => (busy.current = false));
    // Whatever has been typed since is kept.
    if (sent && JSON.stringify(read()) === JSON.stringify(fields)) form.reset();
  }
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy.current) void send(event.currentTarget);
      }}
    />
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ButtonProps {
  label: string;
  icon?: IconName;
  class?: string;
  disabled?: boolean;
  onClick(): unknown;
}

export function Button({ label, icon, class: kind = "", ...props }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} {...props}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export function IconButton({ label, icon, class: kind = "", ...props }: ButtonProps & { icon: IconName }): JSX.Element {
  return (
    <button type="button" class={`round ${kind}`} aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}

interface SwitchProps {
  label: string;
  /** The label stands beside it. */
  labelled?: boolean;
  on: boolean;
  id?: string;
  disabled?: boolean;
  onSwitch(on: boolean): unknown;
}

export function Switch({ label, labelled, on, onSwitch, ...props }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-label={label}
      onClick={() => onSwitch(!on)}
      {...props}
    >
      <span class="track" />
      {labelled && label}
    </button>
  );
}

interface FilePickerProps {
  label: string;
  accept: string;
  multiple?: boolean;
  /** It shows only its icon. */
  round?: boolean;
  onFiles(files: File[]): unknown;
}

export function FilePicker({ label, round, onFiles, ...props }: FilePickerProps): JSX.Element {
  return (
    <label class={round ? "round picker" : "button picker"} title={label}>
      <Icon name="upload" />
      <span class={round ? "unseen" : ""}>{label}</span>
      <input
        type="file"
        class="unseen"
        {...props}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          input.value = "";
        }}
      />
    </label>
  );
}
