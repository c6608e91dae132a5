import { messageOf } from "../../core/fault.ts";
import type { Look } from "../../core/hardware.ts";
import { pause } from "../../core/within.ts";
import { findArrays, type MicArray } from "./arrays.ts";
import { type Looks, lastLook, paint } from "./pixels.ts";
import type { Keeping } from "./program.ts";
import type { OpenUsb, UsbControl } from "./usb.ts";
import { openXvf3800, RING_LEDS } from "./xvf3800.ts";

const LOOK_FOR_MS = 2000;
/** Its button cuts the microphones by itself, and announces nothing. This is how soon the speaker follows. */
const MUTE_POLL_MS = 50;
/** The Mic Array v2's ring. */
const V2 = { index: 0x1c, pixels: 6, brightness: 0x20, brightest: 0x1f };

export interface ArrayLinkOptions extends Keeping {
  looks: Looks;
  openUsb: OpenUsb;
  /** Its button had muted it, which it forgets when it loses power. */
  wasMuted(): boolean;
  onMute(muted: boolean): void;
  /** Asked again and again. True has it rebooted. */
  wantsReboot(): boolean;
}

/** Looks after an array's lights and mute button whenever one is plugged in. Resolves when the signal has aborted. */
export async function keepArray(options: ArrayLinkOptions): Promise<void> {
  const { clock, signal, looks, onTrouble } = options;

  async function attendXvf3800(usb: UsbControl): Promise<void> {
    const array = await openXvf3800(usb);
    // Until it has been seen muted, being unmuted tells of a power cut and not of a finger.
    let muted = false;
    let shown: { look: Look; until: AbortSignal } | undefined;
    if (options.wasMuted()) await array.mute();
    while (!signal.aborted) {
      if ((await array.muted()) !== muted) {
        muted = !muted;
        options.onMute(muted);
      }
      const { look, over } = looks.current();
      if (look !== shown?.look) {
        await array.show(look);
        shown = { look, until: AbortSignal.any([signal, over]) };
      }
      onTrouble();
      // It leaves the bus before it has answered.
      if (!muted && options.wantsReboot()) return array.reboot().catch(() => {});
      await pause(clock, MUTE_POLL_MS, shown.until);
    }
    await array.show(lastLook(looks));
  }

  async function attendV2(usb: UsbControl): Promise<void> {
    await usb.write(V2.brightness, V2.index, Uint8Array.of(V2.brightest));
    onTrouble();
    await paint(looks, RING_LEDS, options, (pixels) =>
      usb.write(V2.pixels, V2.index, Uint8Array.from(pixels.flatMap((colour) => [...colour, 0]))),
    );
  }

  async function attend({ model, product }: MicArray): Promise<void> {
    const usb = await options.openUsb(product);
    await (model === "XVF3800" ? attendXvf3800(usb) : attendV2(usb)).finally(() => usb.close().catch(() => {}));
  }

  while (!signal.aborted) {
    const array = (await findArrays()).find(({ model }) => model !== "Lite");
    if (array) await attend(array).catch((error: unknown) => onTrouble(unreachable(array, error)));
    else onTrouble();
    await pause(clock, LOOK_FOR_MS, signal);
  }
}

export const unreachable = ({ model }: MicArray, error: unknown): string =>
  `The ${model}'s lights and controls cannot be reached (${messageOf(error)}). They need firmware/70-skillet.rules and the group plugdev.`;
