import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  trouble?: boolean;
  /** The change that its button takes back. */
  undo?: number;
}

const SHOWN_MS = 7000;
const MS_PER_LETTER = 40;

export const notice = signal<Notice | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function tell(next: Notice): void {
  notice.value = next;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = undefined), SHOWN_MS + MS_PER_LETTER * next.text.length);
}

export function complain(error: unknown): undefined {
  tell({ text: (error as Error).message, trouble: true });
}

/** For a form, which stays open if its work fails. */
export function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    (error) => complain(error) ?? false,
  );
}
