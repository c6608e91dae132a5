import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  sentences: {
    "clock.time": [
      "what time is it [currently|at the moment]",
      "(what's|what is|tell me|give me|do you have|have you got|do you know|say|check) the [current|exact] time",
      "(tell me|do you know) what (time it is|the time is)",
      "[the|current|the current] time [check]",
      "how late is it",
    ],
    "clock.date": [
      "(what's|what is|tell me|give me|do you know|say|check) (the|today's|the current) date [today]",
      "what (day|date|day of the week|day of the month|month|year) is (it [today]|today|this)",
      "(what's|what is) (today|the day [today])",
      "(tell me|do you know) what (day|date) it is [today]",
      "[the|today's] date [today]",
    ],
  },
  replies: {
    "clock.time": "It's {nowMs:time}.",
    "clock.date": "It's {nowMs:date}, {nowMs:year}.",
  },
};
