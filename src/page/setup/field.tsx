import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/** For names and keys, which a phone's keyboard would otherwise improve. */
export const VERBATIM = { autocapitalize: "none", autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

interface Props {
  label: string;
  hint?: string;
  problem?: string;
  /** Gets what ties the control to its label and notes. */
  children(ties: { id: string; "aria-describedby": string; "aria-invalid": boolean }): ComponentChildren;
}

export function Field({ label, hint, problem, children }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-note`, "aria-invalid": !!problem })}
      <p id={`${id}-note`} class={problem ? "trouble" : "hint"}>
        {problem ?? hint}
      </p>
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card padded stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
