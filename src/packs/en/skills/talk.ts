import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { serviceReplies } from "./talk/services.ts";

export const text: SkillText = {
  rules: {
    yes: `((yes|yeah|yep|yup|sure|okay|ok) [please|do it|do that|go ahead|go on|i did|i do|that's right|that's it|that's fine|i'm sure|of course]
      |do it|go ahead|go for it|please do|correct|that's right|that's it|that's fine|of course|exactly|absolutely|definitely|i did|sounds good)`,
    no: `((no|nope|nah) [no] [thanks|thank you|don't|i didn't|leave it|keep it|keep them|not that|that's wrong|way]
      |don't [do (it|that)]|(leave|keep) (it|them)|not now|not really|not at all|that's wrong|i didn't)`,
  },
  sentences: {
    stop: [
      "stop [stop] [stop] [it|that|talking|ringing|the ringing|the noise]",
      "(be quiet|quiet|shut up|silence|hush|enough|that's enough|dismiss|cancel|never mind|nevermind|forget it|nothing)",
      "(shush|okay enough|that will do|that'll do|forget about it|stop (beeping|that noise|the beeping|speaking))",
    ],
    repeat: [
      "(repeat [that|it|yourself|what you [just] said]|say (that|it) again|say again) [one more time]",
      "(what did you [just] say|what was that|come again|pardon [me]|i didn't (hear|catch) (that|you))",
      "(one more time|once more|what did you tell me|i missed that|run that by me again|repeat (the|your) (question|answer))",
    ],
    help: [
      "(help [me]|i need help|what [else] can you do|what can i (say|ask [you])|how do i use you|what do you do)",
      "what can you help [me] with",
      "(what are you (able to do|capable of|good at|for)|how (can|do) you (help [me]|work)|what are your (skills|features))",
    ],
    undo: [
      "[no] (undo [that|it|the last (one|thing|change)]|take (that|it) back|scratch that|cancel that|revert that)",
    ],
  },
  examples: {
    stop: lines(`
      all right, I heard you
      that's quite enough now
      make it stop
      stop that racket
      quit beeping
      you can be quiet now
      cut it out
      knock it off
      pipe down
      enough with the ringing
      okay okay, stop already`),
    repeat: lines(`
      sorry, what did you say just now
      I couldn't hear that, once more
      tell me that again
      go over that one more time
      the tap was running, say it again
      what was that last bit
      I beg your pardon
      would you mind repeating that
      I didn't get that
      say the last thing again`),
    help: lines(`
      tell me what you're able to do
      what sort of things can I ask for
      give me a list of your commands
      what do you know how to do
      I don't know what to say to you
      how does this speaker work
      show me some things to try
      what features have you got
      what are you useful for
      which commands do you understand`),
    undo: lines(`
      that was a mistake, take it back
      oops, undo what you just did
      put it back the way it was
      reverse the last change
      I didn't mean to do that
      go back on that last command
      roll that back
      that's not what I wanted, undo it
      revert what I just asked for
      change it back`),
  },
  answers: {
    confirm: ["<yes> {yes=true}", "<no> {yes=false}"],
    decline: ["<no> {yes=false}"],
    consent: [
      "<yes> {yes=true}",
      "<no> {yes=false}",
      "[yes] always [allow it|do] {yes=true} {standing=always}",
      "[no] never {yes=false} {standing=never}",
    ],
  },
  replies: {
    ...serviceReplies,
    repeat: "{text}",
    "repeat.nothing": "I haven't said anything yet.",
    help: "I can do timers, alarms and reminders, lists and notes, kitchen sums, music and the weather. Try: set a pasta timer for nine minutes. Or: add milk to the list. If I get it wrong, say: undo that.",
    "undo.done": "Undone.",
    "undo.lasting": "That can't be taken back.",
    "undo.nothing": "There's nothing to undo.",
    "undo.tooLate": "It's too late to undo that.",
    declined: "Okay, I haven't changed anything.",
    unknown: "Sorry, I don't know how to help with that.",
    noQuestion: "That question is no longer open, so I haven't changed anything.",
    notPermitted: "That can't be asked for from here.",
    unclear: "Sorry, I didn't catch that.",
    doubt: "Did you say[ {seconds:duration}|: {said}]?",
    leftAlone: "Okay, I won't.",
    notLater: "I can only do that right away, so I haven't done it.",
    welcome: "You're welcome.",
    goodbye: "Goodbye.",
    hello: "Hello. What can I do for you?",
    guess: "Did you mean: {meant}?",
    checkFirst: "Just to be sure: {meant}?",
    askAgain: "Sorry, I didn't get that. {question}",
    "stop.meant": "stop",
    "repeat.meant": "say that again",
    "help.meant": "say what I can do",
    "undo.meant": "undo the last change",
    tooLong: "That was too long for me. Please try something shorter.",
    invalid: "{type:refusal}",
    refusal: "I can't use that: it's too long, or out of range.",
    "refusal.name": "That name is too long for me.",
    "refusal.items": "That's too much at once. I can take a hundred items of a few words each.",
    "declined.always": "Okay, I won't, and I won't ask again.",
    trouble: "Sorry, something went wrong. Please say that again.",
    "damage.mended.missed": "My storage was damaged. I've repaired it, and nothing was lost.",
    "damage.salvaged.missed":
      "My storage was damaged, and I saved what I could. Please check your timers, alarms and lists.",
    "damage.settings.missed": "My settings were damaged, and I saved what I could. Please check them.",
    notSaved: "I couldn't save that, so nothing has changed. The storage may be full.",
    "notSaved.rest": "I couldn't save the rest. The storage may be full.",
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
