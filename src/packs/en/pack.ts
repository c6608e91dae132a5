import type { Pack } from "../../core/pack.ts";
import { list } from "../writing.ts";
import { chat } from "./chat.ts";
import { cues } from "./cues.ts";
import { items } from "./items.ts";
import { kitchen } from "./kitchen.ts";
import { knowledge } from "./knowledge.ts";
import { media } from "./media.ts";
import { durations, numbers } from "./numbers.ts";
import { time } from "./time.ts";

export const pack: Omit<Pack, "skills"> = {
  locale: "en-US",
  voice: "en_US-bryce-medium",
  sentenceModel: true,
  numbers,
  durations,
  time,
  items,
  kitchen,
  media,
  chat,
  knowledge,
  frame: {
    before: `[<address>] [<address>] [hey|okay|ok|so|oh|well|and|now|alright|actually|also] [please]
      [(can|could|would|will) you [please]|i (want|need|would like) (you to|to)|i'd like (you to|to)|let's|go ahead and|can (i|we)|you can]
      [just|quickly]`,
    after: "[for me] [now|right now|real quick|after all] [please] [would you|will you|thanks|thank you] [<address>]",
    between: "(and|then|and then|and also)",
  },
  fillers: list("um, umm, uh, uhh, er, erm, hmm, ah"),
  corrections: list("no, wait, sorry, actually, i mean, make that, make it, rather"),
  cues,
  functionWords: list(`a, an, the, my, our, your, his, her, their, this, that, these, those, it, them, me, us, you, i,
    we, he, she, they, all, both, every, any, some, another, other, new, no, not, don't, never, yes, and, or, but, then,
    if, to, for, of, on, in, at, by, from, with, off, up, out, about, is, are, was, were, be, do, does, did, have, has,
    can, could, would, will, should, what, what's, which, who, why, how, when, where, please, thanks, now, set, start,
    stop, cancel, pause, resume, restart, reset, add, remove, delete, check, timer, timers, countdown, time, alarm,
    reminder, list, called, named, left, again, there, here, okay, ok, current, next, like, minus, maybe,
    something, everything, nothing`),
  dangling: list(`a, an, the, my, our, some, and, or, but, with, without, to, for, of, from, at, into, um, uh, er, erm,
    plus, than, if, because, very, little, i, i'd, i'll, want, get, have, like, need, make, me`),
  usualNames: list("pasta, rice, eggs, pizza, oven, tea, coffee, chicken, potatoes, bread, cake, cookies, laundry"),
  negators: list("dont, not, never, no"),
  stopWords: ["stop"],
  greetings: list("hey, okay, ok, hi"),
  endings: [
    ["ies", "y"],
    ["ie", "y"],
    ["oes", "o"],
    ["oe", "o"],
    ["ches", "ch"],
    ["che", "ch"],
    ["shes", "sh"],
    ["sses", "ss"],
    ["xes", "x"],
    ["aves", "af"],
    ["ss", "ss"],
    ["s", ""],
  ],
  frequent: [
    "For how long?",
    "One moment.",
    "Sorry, I didn't catch that.",
    "Sorry, I don't know how to help with that.",
    "There are no timers.",
    "The shopping list is empty.",
    ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 45].map((n) => `Timer set for ${n} minute${n > 1 ? "s" : ""}.`),
  ],
};
