import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  sentences: {
    "briefing.give": [
      "good morning",
      "(what's|what is|how's|how is|(what|how) does) (my|our) day [[look|looking] [like]] [{when}]",
      "[give me|tell me|hear|play|read [me]|what's|what is] [my|the|a] [morning|daily] briefing [[for] {when}]",
      "(what's|what is) the plan for {when}",
      "(brief me|(tell me about|run me through) my day|start my day) [{when}]",
    ],
  },
  followOns: { briefing: { "briefing.give": ["(and|what about|how about) {when}"] } },
  examples: {
    "briefing.give": [
      "run me through my day",
      "what have I got ahead of me today",
      "give me the rundown for today",
      "catch me up on the day ahead",
      "how is tomorrow shaping up for me",
      "what's in store for me today",
      "sum up my day",
      "let's hear the morning briefing",
      "I'd like my daily summary",
      "what do I need to know this morning",
      "give me an overview of my day",
      "what kind of day have I got",
    ],
  },
  fragments: { "briefing.give": ["{when}"] },
  replies: {
    "briefing.give.meant": "give your briefing",
    "briefing.greeting": "Good {part}. It's {day:weekday}, {day:monthDay}.",
    "briefing.for": "Here's your briefing for {day:day}.",
    "briefing.oneDay": "I can give a briefing for one day at a time, from today on.",
    "briefing.time": "[{often}{repeat:recurrence}|at {localMs:localTime}]",
    "briefing.reminder": "{:briefing.time}, {label:turned}.",
    "briefing.reminders": "[{several}Reminders|One reminder]. {told:briefing.reminder:sentences}[ And {more} more.]",
    "briefing.alarms": "[{several}Alarms ring|An alarm rings] {told:briefing.time}[, and {more} more after that].",
    "briefing.noReminders": "You have no reminders {:calendar.on}.",
    "briefing.tasks": "To do: {tasks}[, plus {more} more].",
    "briefing.shopping": "The shopping list has {count:briefingThings}.",
    "briefing.part": "the {value}",
    "briefing.missing": "I couldn't get {missing:briefing.part:or} just now.",
    "briefing.unasked": "Ask me if you'd like {unasked:briefing.part:or}.",
  },
  nouns: { briefingThings: { one: "# thing", other: "# things" } },
};
