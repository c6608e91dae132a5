import { watchLine } from "../adapters/hardware/gpio.ts";
import type { Keeping } from "../adapters/hardware/program.ts";

/** Long enough that somebody who holds the button while talking does not get there. */
const SETUP_MS = 6000;
const WARNING_MS = 15_000;
/** The warning takes about seven seconds to say. */
const RESET_MS = 35_000;

export type Gesture = "press" | "setupOffered" | "setup" | "warning" | "spared" | "reset";

const STAGES: { atMs: number; gesture: Gesture; onRelease?: Gesture }[] = [
  { atMs: SETUP_MS, gesture: "setupOffered", onRelease: "setup" },
  { atMs: WARNING_MS, gesture: "warning", onRelease: "spared" },
  { atMs: RESET_MS, gesture: "reset" },
];

/** Only a press that was seen to begin counts, so a line that is stuck low from the start never erases anything. */
export function watchActionButton(
  line: string,
  keeping: Keeping,
  onGesture: (gesture: Gesture) => void,
): Promise<void> {
  let onRelease: Gesture | undefined;
  let cancel = (): void => {};

  /** Each stage is timed from the one before, so that a stall cannot shorten the time to let go. */
  function hold(index: number): void {
    const stage = STAGES[index];
    if (!stage) return;
    cancel = keeping.clock.after(stage.atMs - (STAGES[index - 1]?.atMs ?? 0), () => {
      onRelease = stage.onRelease;
      hold(index + 1);
      onGesture(stage.gesture);
    });
  }

  function end(released: boolean): void {
    cancel();
    const gesture = released || onRelease === "spared" ? onRelease : undefined;
    onRelease = undefined;
    if (gesture) onGesture(gesture);
  }

  function onTrouble(trouble?: string): void {
    keeping.onTrouble(trouble);
    end(false);
  }

  keeping.signal.addEventListener("abort", () => end(false));
  return watchLine(line, { ...keeping, onTrouble }, (closed, edge) => {
    end(edge && !closed);
    if (!edge || !closed) return;
    onRelease = "press";
    hold(0);
  });
}
