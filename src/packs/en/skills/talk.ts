import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    yes: "((yes|yeah|yep|yup) [please|do it|go ahead|i did|that's right|i'm sure]|sure|okay|ok|do it|go ahead|please do|correct|that's right)",
    no: "((no|nope|nah) [thanks|thank you|don't|i didn't|leave it]|don't|leave it|not now)",
  },
  sentences: {
    stop: [
      "stop [stop] [stop] [it|that|talking|ringing|the ringing|the noise]",
      "(be quiet|quiet|shut up|silence|hush|enough|that's enough|dismiss|cancel|never mind|nevermind|forget it|nothing)",
    ],
    repeat: [
      "(repeat [that|it|yourself|what you [just] said]|say (that|it) again|say again) [one more time]",
      "(what did you [just] say|what was that|come again|pardon [me]|i didn't (hear|catch) (that|you))",
    ],
    help: [
      "(help [me]|i need help|what [else] can you do|what can i (say|ask [you])|how do i use you|what do you do)",
      "what can you help [me] with",
    ],
    undo: [
      "[no] (undo [that|it|the last (one|thing|change)]|take (that|it) back|scratch that|cancel that|revert that)",
    ],
  },
  answers: {
    confirm: ["<yes> {yes=true}", "<no> {yes=false}"],
    consent: [
      "<yes> {yes=true}",
      "<no> {yes=false}",
      "[yes] always [allow it|do] {yes=true} {standing=always}",
      "[no] never {yes=false} {standing=never}",
    ],
  },
  replies: {
    repeat: "{text}",
    "repeat.nothing": "I haven't said anything yet.",
    help: "I can run timers, keep your shopping list, and tell you the time and date. Try: set a pasta timer for nine minutes. Or: add milk to the list. If I get it wrong, say: undo that.",
    "undo.done": "Undone.",
    "undo.nothing": "There's nothing to undo.",
    "undo.tooLate": "It's too late to undo that.",
    declined: "Okay, I haven't changed anything.",
    unknown: "Sorry, I don't know how to help with that.",
    unclear: "Sorry, I didn't catch that.",
    doubt: "Did you say[ {seconds:duration}|: {said}]?",
    tooLong: "That was too long for me. Please try something shorter.",
    invalid: "{type:refusal}",
    refusal: "I can't use that: it's too long, or out of range.",
    "refusal.name": "That name is too long for me.",
    "refusal.items": "That's too much at once. I can take a hundred items of a few words each.",
    "declined.always": "Okay, I won't, and I won't ask again.",
    trouble: "Sorry, something went wrong. Please say that again.",
    notSaved: "I couldn't save that, so nothing has changed. The storage may be full.",
    "ordinal.1": "first",
    "ordinal.2": "second",
    "ordinal.3": "third",
    "ordinal.4": "fourth",
  },
  nouns: {
    days: { one: "# day", other: "# days", before: "# day" },
    hours: { one: "# hour", other: "# hours", before: "# hour" },
    minutes: { one: "# minute", other: "# minutes", before: "# minute" },
    seconds: { one: "# second", other: "# seconds", before: "# second" },
  },
};
