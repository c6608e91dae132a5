import type { DurationWords, NumberWords } from "../../core/pack-words/numbers.ts";

// biome-ignore format: tables read better in rows
export const numbers: NumberWords = {
  values: {
    zero: 0, nought: 0, naught: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
    ninety: 90,
  },
  scales: {
    couple: 2, dozen: 12, dozens: 12, hundred: 100, thousand: 1000, million: 1e6, billion: 1e9, trillion: 1e12,
  },
  fractions: {
    half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5,
    sixth: 6, sixths: 6, eighth: 8, eighths: 8, tenth: 10, tenths: 10, sixteenth: 16, sixteenths: 16,
  },
  ordinals: {
    first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
    eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
    eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, oldest: 1, last: -1, latest: -1, newest: -1,
  },
  ordinalEndings: ["st", "nd", "rd", "th"],
  articles: ["a", "an"],
  and: "and",
  of: "of",
  point: "point",
};

// biome-ignore format: tables read better in rows
export const durations: DurationWords = {
  units: {
    second: 1, seconds: 1, sec: 1, secs: 1, s: 1,
    minute: 60, minutes: 60, min: 60, mins: 60, m: 60,
    hour: 3600, hours: 3600, hr: 3600, hrs: 3600, h: 3600,
    day: 86_400, days: 86_400, week: 604_800, weeks: 604_800,
  },
  padding: ["more", "extra", "additional", "full", "whole"],
};
