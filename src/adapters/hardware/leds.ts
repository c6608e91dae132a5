import type { Look, Sign } from "../../core/hardware.ts";
import { driveLine } from "./gpio.ts";
import type { Looks } from "./pixels.ts";
import type { Keeping } from "./program.ts";

type Pattern = boolean | readonly number[];

/** One colour has to tell them apart by time. */
const STATUS: Record<Sign, Pattern> = {
  idle: false,
  mute: false,
  listening: true,
  speaking: [900, 100],
  thinking: [120, 120],
  ringing: [400, 400],
  warning: [50, 50],
  setup: [1200, 1200],
  fault: [100, 150, 100, 1650],
  timer: [60, 2940],
};

const PATTERNS = {
  mute: ({ sign }: Look): Pattern => sign === "mute",
  status: ({ sign, colour }: Look): Pattern => colour.some(Boolean) && STATUS[sign],
};

/** Resolves when the signal has aborted. */
export async function keepLed(
  role: keyof typeof PATTERNS,
  line: string,
  looks: Looks,
  keeping: Keeping,
): Promise<void> {
  const wanted = (): Pattern => PATTERNS[role](looks.current().look);
  while (!keeping.signal.aborted) {
    const pattern = wanted();
    const changed = new AbortController();
    const signal = AbortSignal.any([keeping.signal, changed.signal]);
    const follow = (): void =>
      wanted() === pattern ? looks.current().over.addEventListener("abort", follow, { signal }) : changed.abort();
    follow();
    await driveLine(line, { ...keeping, signal }, pattern);
  }
}
