import { isDeepStrictEqual } from "node:util";
import type { Colour, Look } from "../../core/hardware.ts";
import { pause } from "../../core/within.ts";
import type { Keeping } from "./program.ts";

const FRAME_MS = 50;
/** A ring on SPI cannot say that it has lost power and got it back. */
const REPAINT_MS = 10_000;
const PERIOD_MS = { breathe: 2400, spin: 1000, blink: 800 };

const DARK: Look = { sign: "idle", colour: [0, 0, 0], motion: "steady", share: 1 };

/** The look that all the lights follow, each at its own pace. */
export interface Looks {
  show(look: Look): void;
  /** `over` aborts when another look has taken its place. */
  current(): { look: Look; over: AbortSignal };
}

export function createLooks(): Looks {
  let look = DARK;
  let over = new AbortController();
  return {
    current: () => ({ look, over: over.signal }),
    show(next) {
      if (isDeepStrictEqual(next, look)) return;
      const before = over;
      [look, over] = [next, new AbortController()];
      before.abort();
    },
  };
}

/** What is left showing when the speaker stops. A mute outlasts it. */
export const lastLook = (looks: Looks): Look => (looks.current().look.sign === "mute" ? looks.current().look : DARK);

export function pixelsOf({ colour, motion, share }: Look, count: number, atMs: number): Colour[] {
  const phase = motion === "steady" ? 0 : (atMs / PERIOD_MS[motion]) % 1;
  const levels = {
    steady: (index: number) => Math.min(1, Math.max(0, share * count - index)),
    breathe: () => 0.6 + 0.4 * Math.cos(2 * Math.PI * phase),
    spin: (index: number) => ((index / count - phase + 1) % 1) ** 3,
    blink: () => (phase < 0.5 ? 1 : 0),
  };
  return Array.from({ length: count }, (_, index) => {
    const [red, green, blue] = colour.map((full) => Math.round(full * levels[motion](index)));
    return [red!, green!, blue!];
  });
}

/** Keeps a ring painted until the signal aborts, or a write fails. */
export async function paint(
  looks: Looks,
  count: number,
  { clock, signal }: Keeping,
  write: (pixels: Colour[]) => Promise<unknown>,
): Promise<void> {
  while (!signal.aborted) {
    const { look, over } = looks.current();
    const during = AbortSignal.any([signal, over]);
    while (!during.aborted) {
      await write(pixelsOf(look, count, clock.steadyMs()));
      await pause(clock, look.motion === "steady" ? REPAINT_MS : FRAME_MS, during);
    }
  }
  await write(pixelsOf(lastLook(looks), count, 0));
}
