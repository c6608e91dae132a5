import { keepArray } from "../adapters/hardware/array-link.ts";
import type { Looks } from "../adapters/hardware/pixels.ts";
import type { OpenUsb } from "../adapters/hardware/usb.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Job } from "./hardware-keepers.ts";
import type { HardMute } from "./hardware-mute.ts";

/** Opening the array again mends most failures, so it has to be found dead twice within this. */
const DEAD_AGAIN_MS = 30_000;
/** A reboot also cuts off whatever the array is playing. */
const BETWEEN_REBOOTS_MS = 300_000;
/** An array that could not be reached by then may have mended itself. */
const REBOOT_WITHIN_MS = 5000;

interface Options {
  looks: Looks;
  mute: HardMute;
  openUsb: OpenUsb;
  clock: Clock;
  log: Log;
}

/** Looks after a microphone array's ring and mute button, and reboots it if it is found dead again and again. */
export function arrayJobOf({ looks, mute, openUsb, clock, log }: Options): Job & { onDead(): void } {
  let [deadAtMs, rebootedAtMs, rebootUntilMs] = [-Infinity, -Infinity, -Infinity];

  function wantsReboot(): boolean {
    if (clock.steadyMs() > rebootUntilMs) return false;
    log.warn("The microphone array gives no sound, and is being rebooted.");
    [rebootedAtMs, rebootUntilMs] = [clock.steadyMs(), -Infinity];
    return true;
  }

  return {
    part: "array",
    detail: "",
    run: (keeping) =>
      keepArray({
        ...keeping,
        looks,
        openUsb,
        wasMuted: () => mute.holds({ by: "array" }),
        onMute: (muted) => mute.set({ by: "array" }, muted, true),
        wantsReboot,
      }),
    onDead() {
      const nowMs = clock.steadyMs();
      if (nowMs - deadAtMs < DEAD_AGAIN_MS && nowMs - rebootedAtMs > BETWEEN_REBOOTS_MS)
        rebootUntilMs = nowMs + REBOOT_WITHIN_MS;
      deadAtMs = nowMs;
    },
  };
}
