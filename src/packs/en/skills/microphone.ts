import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: { microphone: "([the|your] (microphone|microphones|mic)|(the|your) mike)" },
  sentences: {
    "microphone.mute": [
      "(mute|disable|(turn|switch|shut) off) <microphone>",
      "[turn|switch|shut] <microphone> off",
      "put <microphone> on mute",
      "(stop|quit) listening [to (me|us)]",
    ],
    "system.unmute": [
      "(unmute|un mute|enable|(turn|switch) [back] on) <microphone> [again]",
      "[turn|switch] <microphone> [back] on [again]",
      "take <microphone> off mute",
      "start listening [again]",
    ],
  },
  examples: {
    "microphone.mute": [
      "put your microphone on mute",
      "I want the mic switched off",
      "kill the mic",
      "cut the microphone",
      "close your ears",
      "quit listening to our conversation",
      "we need some privacy so turn off your mic",
      "deactivate the microphone",
      "go into privacy mode",
      "I'd rather your microphone was off for a while",
    ],
    "system.unmute": [
      "take the microphone off mute",
      "I want the microphone working again",
      "open your ears again",
      "reactivate the microphone",
      "you may listen to us again",
      "leave privacy mode",
      "bring the mic back",
      "put your microphone back on",
      "let the microphone hear again",
      "the mic can come back on now",
    ],
  },
  replies: {
    "microphone.mute.meant": "turn the microphone off",
    "system.unmute.meant": "turn the microphone on",
    "microphone.off":
      "The microphone is off. Timers will still ring. To turn it back on, [{button}press the mute button|use my web page].",
    "microphone.off.undo": "Undone. The microphone is on.",
    "microphone.alreadyOff": "The microphone is already off.",
    "microphone.on": "The microphone is on.",
    "microphone.on.undo": "Undone. The microphone is off.",
    "microphone.alreadyOn": "The microphone is already on.",
    "microphone.held": "The microphone was muted at the speaker, so only its own switch or button can turn it on.",
    "hardware.muted": "The microphone is off.",
    "hardware.deaf": "I can't hear just now. Check that the microphone is plugged in.",
    "hardware.setupOffered": "Let go now to start setup.",
    "hardware.warning": "Let go now, or I will erase all your lists, notes and settings, and go back to factory state.",
    "hardware.spared": "Nothing was erased.",
  },
};
