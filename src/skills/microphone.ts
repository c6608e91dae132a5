import { defineAction, done, failed, reaching } from "../core/action.ts";
import { isHeldMuted } from "../core/hardware.ts";
import type { Skill } from "../core/skill.ts";

const mute = defineAction({
  id: "microphone.mute",
  description: "Turn the microphone off",
  risk: "change",
  slots: {},
  // No spoken word can take it back.
  irreversible: true,
  weighty: () => true,
  run(_, { settings }) {
    if (settings.muted) return done("microphone.alreadyOff");
    const outcome = done("microphone.off", { button: settings["hardware.muteButton"] !== "none" });
    return reaching(async ({ setSetting }) => {
      setSetting("muted", true);
      return { ...outcome, undo: { id: "system.unmute", slots: {} } };
    }, outcome.lines);
  },
});

/** Whatever is among `system.*` is refused to those outside the house. */
const unmute = defineAction({
  id: "system.unmute",
  description: "Turn the microphone on again, unless it was muted at the speaker",
  risk: "change",
  slots: {},
  weighty: () => true,
  run(_, { settings }) {
    if (isHeldMuted(settings)) return failed("microphone.held");
    if (!settings.muted) return done("microphone.alreadyOn");
    return reaching(async ({ setSetting }) => {
      setSetting("muted", false);
      return { ...done("microphone.on"), undo: { id: "microphone.mute", slots: {} } };
    });
  },
});

export const microphone: Skill = { name: "microphone", actions: [mute, unmute] };
