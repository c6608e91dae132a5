import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../notices.ts";
import { words } from "../words/index.ts";
import { Button, Form, IconButton } from "./form.tsx";

interface SheetProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog, open for as long as it is rendered. */
export function Sheet({ title, wide, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current!, document.activeElement as HTMLElement | null];
    notice.value = undefined;
    element.showModal();
    element.querySelector<HTMLElement>("input:not([readonly]), textarea")?.focus();
    return () => {
      element.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "sheet wide" : "sheet"} aria-labelledby={id} onCancel={onClose}>
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" class="plain" label={words.value.common.close} onClick={onClose} />
      </div>
      {children}
      {/* The page's own notice lies behind a dialog. */}
      <p class="trouble" role="alert">
        {notice.value?.trouble && notice.value.text}
      </p>
    </dialog>
  );
}

interface EditorProps extends SheetProps {
  /** True closes it. */
  onSave(fields: Record<string, string>): Promise<boolean>;
  saveLabel?: string;
}

export function Editor({ onSave, saveLabel, children, ...sheet }: EditorProps): JSX.Element {
  const t = words.value.common;
  async function save(fields: Record<string, string>): Promise<boolean> {
    if (await onSave(fields)) sheet.onClose();
    return false;
  }
  return (
    <Sheet {...sheet}>
      <Form class="stack" onSend={save}>
        {children}
        <div class="buttons end">
          <Button label={t.cancel} onClick={sheet.onClose} />
          <button type="submit" class="button primary">
            {saveLabel ?? t.save}
          </button>
        </div>
      </Form>
    </Sheet>
  );
}
