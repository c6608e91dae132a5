import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    inPlace: "([over] in [the {form=withArticle}] {place} [[standard|daylight] (time [zone]|timezone) {form=ofZone}])",
    someDay: "[on|for|of] {when:dayOnly}",
  },
  // What may follow a whole question is part of its sentence, or the speaker would wait for more after the short form.
  sentences: {
    "clock.time": [
      "what time is it [currently|at the moment|in {seconds}|[right] now <inPlace>] [<inPlace>]",
      "(what's|what is|tell me|give me|do you have|have you got|do you know|say|check) the [current|exact|local] time [[[right] now] <inPlace>]",
      "(tell me|do you know) what (time it is|the time is) [<inPlace>]",
      "[the|current|the current] time [check|<inPlace>]",
      "how late is it [<inPlace>]",
      "<inPlace> what time is it",
      "what time will it be (in {seconds}|{seconds} from now)",
    ],
    "clock.date": [
      "(what's|what is|tell me|give me|do you know|say|check) (the|today's|the current) date [<someDay>|[today] <inPlace>]",
      "(what|which) (day|date|day of the week|day of the month|month|year) (is (it [<someDay>|[today] <inPlace>]|this|{when:dayOnly} [on])|(was|will) it [be] <someDay>|was {when:dayOnly}|(does|will) {when:dayOnly} (fall|be|land) on)",
      "(what's|what is) (today|the day [today])",
      "what will the date be <someDay>",
      "(what's|what is) {when} date",
      "(tell me|do you know) what (day|date) it (is|will be) [<someDay>]",
      "[the|today's] date [today]",
      "(when is|when's) {when:dayOnly}",
      "how (long|many (days|sleeps|hours|minutes|weeks {inWeeks=true})) [is it|are there|are left|is left|left|to go] (until|till|til|to|before) {when:looseMoment} {until=true}",
      "how (far (away|off)|many days away) is {when:looseMoment} {until=true}",
    ],
  },
  followOns: {
    time: { "clock.time": ["[what about|how about] <inPlace>", "(and|what about|how about) {place:knownPlace}"] },
  },
  answers: { "clock.date.when": ["{when:looseMoment}"] },
  examples: {
    "clock.time": [
      "got the time",
      "I need to know what time it is",
      "what does the clock say",
      "what hour is it",
      "let me know the time over in Sydney",
      "is it five o'clock yet",
      "how late is it for them in Chicago",
      "what's the local time in Japan at the moment",
      "could I have the time please",
      "what is it now in the eastern time zone",
    ],
    "clock.date": [
      "remind me what day it is",
      "is today Tuesday",
      "I need today's date",
      "what's the day and month",
      "which weekday does the ninth of June land on",
      "what date will it be ten days from now",
      "tell me tomorrow's date",
      "how many more days till Christmas",
      "what's the date next Saturday",
      "what day are we on",
    ],
  },
  fragments: {
    "clock.time": ["(current|the) {place} time", "on {place}", "<inPlace>"],
    "clock.date": [
      "{when}",
      "(is|does|will|of|for) {when:looseMoment}",
      "(until|till|left for|before) {when:looseMoment} {until=true}",
    ],
  },
  replies: {
    "clock.time.meant": "tell you the time[ in {place}]",
    "clock.date.meant": "tell you the date",
    "clock.time": "It's {nowMs:time}.",
    "clock.time.there":
      "It's {localMs:localTime}[{otherDay} on {day:weekday}] [in {city}. Other parts of {:clock.place} differ|{ofZone}{place} time|in {:clock.place}].",
    "clock.place": "[{withArticle}the ]{place}",
    "clock.time.then": "It will be {atMs:time}.",
    "clock.date": "It's {nowMs:date}, {nowMs:year}.",
    "clock.date.there": "It's {day:fullDate} in [{city}|{:clock.place}].",
    "clock.day": "[{today}It's|{past}That was|That's] {day:fullDate}.",
    "clock.days": "That's from {first:monthDay} to {last:monthDay}.",
    "clock.until":
      "[{today}That's today|{past}That was {:clock.span} ago, on {day:fullDate}|{:clock.span}, until {day:fullDate}].",
    "clock.span": "[{weeks:weeks} and {days:days}|{weeks:weeks}|{days:days}]",
    "clock.timeUntil": "That's in {seconds:duration}, {atMs:moment}.",
    "clock.noSuchDay": "There's no such date.",
    "clock.unknownPlace": "I don't know the time zone of {:clock.place}. Try its country, or a big city nearby.",
  },
  nouns: { weeks: { one: "# week", other: "# weeks" } },
};
