import { onTestFinished } from "vitest";
import { heldMuted } from "../../src/core/hardware.ts";
import { parseSetting } from "../../src/core/settings.ts";
import { openHardware } from "../../src/wiring/hardware.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { eventually } from "./board.ts";

/** The real hardware wiring and speaker on a manual clock, with the fake board's programs as real processes. */
export function appliance(given = {}, { folder = scratchFolder(), usb = undefined, resettable = true } = {}) {
  const settings = Object.assign({}, ...Object.entries(given).map(([key, value]) => parseSetting(key, value)));
  const home = fakeSpeaker({ settings });
  const { household, speaker, clock, log } = home;
  const stored = household.settings;
  const hardware = openHardware({
    folder,
    settings: stored,
    clock,
    log,
    usb: usb?.open,
    onMute: speaker.adjust,
    deaf: () => false,
  });
  household.settings = () => (hardware.mutedBecause() ? heldMuted(stored()) : stored());
  home.onSetting(() => {
    speaker.adjust();
    hardware.adjust();
  });
  const calls = [];
  hardware.attend(speaker, {
    state: () => ({ phase: "idle", resettable }),
    onChange() {},
    repeat: () => false,
    startSetup: () => calls.push("setup"),
    factoryReset: () => calls.push("reset"),
  });
  speaker.adjust();
  onTestFinished(hardware.close);
  /** Lets a little time pass for each look. */
  const until = (check, stepMs = 50) =>
    eventually(async () => {
      await clock.advance(stepMs);
      check();
    });
  return { ...home, folder, hardware, calls, until, set: household.outside.setSetting };
}
