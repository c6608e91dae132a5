import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    volume: "[the|your|my] ([speaker|music|radio] volume [level] [of the (music|speaker|radio)]|sound [level])",
    volumeOf: "(<volume>|it|that|this|yourself|(the|this|that) (music|radio|song|speaker))",
    volumeLevel: `([level|[the] number] {level} [out of ten]|{percent} (percent|per cent|%)
      |[the] (max|maximum|full|highest) {level=10}|(half|halfway|medium) {level=5}|[the] (min|minimum|lowest) {level=1})`,
    volumeBit: "(a (bit|little|little bit|touch|notch|tad)|slightly|some)",
    volumeBy: "[<volumeBit> [more]|more|again|[by] {by} [percent|per cent|%|steps|notches|levels]|a lot {by=3}]",
    volumeWay: "(up {step=1}|down {step=-1})",
    volumeLouder: "[<volumeBit>|(much|a lot) {by=3}] (louder {step=1}|(quieter|softer|more quietly) {step=-1})",
  },
  sentences: {
    "volume.set": [
      "(turn|crank|bring|pump) (<volumeOf> <volumeWay>|<volumeWay> <volumeOf>) <volumeBy>",
      "volume <volumeWay> <volumeBy>",
      "((increase|raise|boost) {step=1}|(decrease|lower|reduce) {step=-1}) (<volume>|the music|your voice) <volumeBy>",
      "[make <volumeOf>|speak|talk|be|play it] <volumeLouder>",
      "(speak up|i can't hear (you|it|the music)|[it's|that's|you're] too quiet) {step=1}",
      "([it's|that's|you're|the music is] [way|much] too loud|not so loud|keep it down) {step=-1}",
      "[set|change|put|turn|adjust|make|increase|raise|decrease|lower|reduce] <volume> [[up|down] [to]|at|on] <volumeLevel>",
      "turn (<volumeOf> (up|down)|(up|down) <volumeOf>) to <volumeLevel>",
      "turn <volumeOf> (all the way|right) (up {level=10}|down {level=1})",
      "((full|max|maximum) {level=10}|half {level=5}|minimum {level=1}) volume",
      "(mute [<volumeOf>]|[turn] (the|your) (sound|volume) off|turn off (the|your) (sound|volume)|(sound|volume) off) {mute=true}",
      "((unmute|un mute) [<volumeOf>]|turn (the|your) (sound|volume) [back] on|turn on the sound|sound on) {mute=false}",
      "(what's|what is|tell me) (the|your) [current] volume [level] [at|set to]",
      "(how loud (is it|are you)|what volume (is it|is this|are you) [at|on]|are you muted)",
    ],
  },
  followOns: {
    volume: { "volume.set": ["([a bit|a little|even] more|again)", "[no] make (it|that) <volumeLevel>"] },
  },
  examples: {
    "volume.set": [
      "I can hardly hear that",
      "that's deafening",
      "bump the sound up a little",
      "I'd like you to talk more softly",
      "could it be a touch louder",
      "take the volume down to three",
      "go to volume level seven",
      "put the speaker on mute",
      "give me the sound back",
      "the music needs to be quieter",
      "blast it",
      "use your indoor voice",
      "how high is the volume at the moment",
    ],
  },
  fragments: {
    "volume.set": [
      "(to|on|about|around|volume|level|<volumeOf> [be|is] at) <volumeLevel>",
      "by {by}",
      "(up|louder|increase|raise|higher|boost|loudly|blast|too (quiet|low|soft)|(can't|cannot|hardly|barely) hear) {step=1}",
      "(down|quieter|softer|softly|quietly|decrease|lower|reduce|less|too (loud|high)|deafening) {step=-1}",
      "(mute|silent|off) {mute=true}",
      "(unmute|back on|sound back|off mute) {mute=false}",
    ],
  },
  replies: {
    "volume.set.meant": "[set the volume to {level}|change the volume]",
    "volume.changed": "[{muted}Muted. Timers will still ring.|Volume {level}.]{:volume.capped}",
    "volume.changed.undo": "Undone. The volume is back at {before}.",
    "volume.is": "[{muted}The sound is muted.|The volume is {level} out of 10.]{:volume.capped}",
    "volume.atEnd": "[{muted}The sound is muted.|The volume is already at {level}.]{:volume.capped}",
    "volume.capped": "[ Quiet hours hold it at {cap} for now.]",
    "volume.range": "The volume goes from 0 to 10.",
  },
};
