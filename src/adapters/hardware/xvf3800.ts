import { Fault } from "../../core/fault.ts";
import type { Colour, Look } from "../../core/hardware.ts";
import { pixelsOf } from "./pixels.ts";
import type { UsbControl } from "./usb.ts";

/** Resource and command. Those that save or clear its configuration are reported to leave it deaf, and are not here. */
const COMMANDS = {
  version: [48, 0],
  reboot: [48, 7],
  readPins: [20, 0],
  writePin: [20, 1],
  effect: [20, 12],
  brightness: [20, 13],
  speed: [20, 15],
  colour: [20, 16],
  ring: [20, 19],
} as const;

const READ = 0x80;
const TRY_AGAIN = 64;
const MOST_TRIES = 20;
const MUTE_PIN = 30;
const EFFECTS = { off: 0, breathe: 1, solid: 3, ring: 5 };
/** It animates by itself, which keeps the bus quiet. Breathing is all that it can do in one colour. */
const SPEEDS = { breathe: 1, spin: 4, blink: 8 };

export const RING_LEDS = 12;
const RING_SINCE = "2.0.7";
/** Earlier ones can hum in place of capturing after a warm restart. */
export const GOOD_FIRMWARE = "2.0.10";

export const atLeast = (version: string, least: string): boolean =>
  version.localeCompare(least, "en", { numeric: true }) >= 0;

export interface Xvf3800 {
  firmware: string;
  muted(): Promise<boolean>;
  /** The same pin could unmute it. That is left to its button. */
  mute(): Promise<void>;
  show(look: Look): Promise<void>;
  reboot(): Promise<void>;
}

const word = ([red, green, blue]: Colour): number[] => [blue, green, red, 0];

export async function openXvf3800(usb: UsbControl): Promise<Xvf3800> {
  function write(name: keyof typeof COMMANDS, ...bytes: number[]): Promise<void> {
    const [resource, command] = COMMANDS[name];
    return usb.write(command, resource, Uint8Array.from(bytes));
  }

  async function read(name: keyof typeof COMMANDS, length: number): Promise<number[]> {
    const [resource, command] = COMMANDS[name];
    for (let tries = 1; ; tries++) {
      const [status, ...bytes] = await usb.read(command | READ, resource, length + 1);
      if (status === 0 && bytes.length === length) return bytes;
      if (status !== TRY_AGAIN || tries === MOST_TRIES) throw new Fault(`it answered with status ${status}`);
    }
  }

  const firmware = (await read("version", 3)).join(".");
  return {
    firmware,
    muted: async () => (await read("readPins", 5))[1] !== 0,
    mute: () => write("writePin", MUTE_PIN, 1),
    reboot: () => write("reboot", 1),
    async show(look) {
      const { colour, motion, share } = look;
      if (!colour.some(Boolean)) return write("effect", EFFECTS.off);
      if (share < 1 && atLeast(firmware, RING_SINCE)) {
        await write("ring", ...pixelsOf(look, RING_LEDS, 0).flatMap(word));
        return write("effect", EFFECTS.ring);
      }
      await write("colour", ...word(colour));
      if (motion === "steady") return write("effect", EFFECTS.solid);
      await write("brightness", 255);
      await write("speed", SPEEDS[motion]);
      await write("effect", EFFECTS.breathe);
    },
  };
}
