import { constants, open } from "node:fs/promises";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Colour } from "../../core/hardware.ts";
import { pause } from "../../core/within.ts";
import { type Looks, paint } from "./pixels.ts";
import { type Keeping, NOT_INSTALLED, runProgram, within } from "./program.ts";

/** Three bits at this rate make one bit of a WS2812. An APA102 takes any rate that its wires can carry. */
const CLOCK_HZ = 2_400_000;
/** 300 µs of low level, which ends a WS2812's frame. */
const LATCH_BYTES = 90;
const RETRY_MS = 5000;
const CONFIG_LIMIT_MS = 10_000;

export interface Ring {
  kind: "apa102" | "ws2812";
  device: string;
  count: number;
}

/** Each bit goes out as 110 for a one and 100 for a zero. */
function pulses(byte: number): number[] {
  let bits = 0;
  for (let bit = 7; bit >= 0; bit--) bits = (bits << 3) | 0b100 | (((byte >> bit) & 1) << 1);
  return [bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
}

const zeros = (count: number): number[] => Array(count).fill(0);

const ENCODINGS: Record<Ring["kind"], (pixels: Colour[]) => number[]> = {
  // Each LED delays the data by half a clock, and the SK9822 copy shows a frame only after four more zeros.
  apa102: (pixels) => [
    ...zeros(4),
    ...pixels.flatMap(([red, green, blue]) => [0xff, blue, green, red]),
    ...zeros(4 + Math.ceil(pixels.length / 16)),
  ],
  ws2812: (pixels) => [
    ...zeros(LATCH_BYTES),
    ...pixels.flatMap(([red, green, blue]) => [green, red, blue].flatMap(pulses)),
    ...zeros(LATCH_BYTES),
  ],
};

function explain(device: string, error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT")
    return `There is no ${device}. It takes dtparam=spi=on in config.txt, and on a Pi 5 the kernel of Raspberry Pi OS.`;
  return code === "EACCES" ? `This user may not use ${device}, which takes being in the group spi.` : messageOf(error);
}

/** Resolves when the signal has aborted. */
export async function keepRing({ kind, device, count }: Ring, looks: Looks, keeping: Keeping): Promise<void> {
  const { clock, signal, onTrouble } = keeping;
  while (!signal.aborted) {
    try {
      await using file = await open(device, constants.O_WRONLY);
      // The kernel keeps the rate for as long as anybody has the device open.
      const options = [`--device=${device}`, "--mode=0", `--speed=${CLOCK_HZ}`];
      const { ok, complaint } = await runProgram("spi-config", options, within(CONFIG_LIMIT_MS, signal));
      if (NOT_INSTALLED.test(complaint)) throw new Fault("The ring needs spi-config: `sudo apt install spi-tools`.");
      if (!ok) throw new Fault(`The clock of ${device} cannot be set (${complaint.trim()}).`);
      await paint(looks, count, keeping, async (pixels) => {
        await file.write(Buffer.from(ENCODINGS[kind](pixels)));
        onTrouble();
      });
    } catch (error) {
      if (!signal.aborted) onTrouble(explain(device, error));
      await pause(clock, RETRY_MS, signal);
    }
  }
}
