import { watchLine } from "../adapters/hardware/gpio.ts";
import type { Keeping } from "../adapters/hardware/program.ts";
import type { Speaker } from "../assistant/speaker.ts";
import type { Setup } from "../core/setup.ts";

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

/** What the action button leads to. */
export type ButtonSetup = Pick<Setup, "state" | "onChange" | "startSetup" | "repeat" | "factoryReset">;

export function obey(gesture: Gesture, speaker: Speaker, setup: ButtonSetup, deaf: () => boolean): void {
  const { hub } = speaker;
  const words = (key: string): string => hub.worded([{ key: `hardware.${key}`, data: {} }]);
  if (gesture === "press") {
    const { phase, ringing, muted } = hub.status();
    const atRest = phase === "idle" && !ringing;
    if (atRest && setup.repeat()) return;
    if (atRest && (muted || deaf())) hub.say(words(muted ? "muted" : "deaf"));
    else speaker.dispatch({ type: "press" });
  } else if (gesture === "setup") setup.startSetup();
  else if (!setup.state().resettable) return;
  else if (gesture === "reset") setup.factoryReset();
  else speaker.dispatch({ type: "warn", text: words(gesture) });
}
