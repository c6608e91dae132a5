import type { DurationWords, NumberWords } from "../../core/pack-words/numbers.ts";
import { plain, plainKeys, range } from "../writing.ts";
import { spelt, speltOrdinal } from "./number-words.ts";

/** "Tjugoen" is said as well as "tjugoett", and "hundrafem" as well as "etthundrafem". */
const formsOf = (value: number): string[] => [
  spelt(value),
  spelt(value).replace(/ett$/, "en"),
  spelt(value).replace(/^ett(?=hundra.)/, ""),
];

const table = (values: number[], forms: (value: number) => string[], times = 1): Record<string, number> =>
  Object.fromEntries(values.flatMap((value) => forms(value).map((word) => [word, value * times])));

// biome-ignore format: tables read better in rows
export const numbers: NumberWords = {
  values: plainKeys({
    ...table(range(0, 999), formsOf),
    ...table(range(2, 20), (value) => [`${spelt(value)}tusen`], 1000),
    ...table(range(2020, 2050), (year) => [`tjugohundra${spelt(year - 2000)}`, `tvåtusen${spelt(year - 2000)}`]),
    ettusen: 1000, tjugi: 20, tretti: 30, förti: 40, förtio: 40, femti: 50, förtifem: 45,
  }),
  scales: { par: 2, dussin: 12, hundra: 100, tusen: 1000, miljon: 1e6, miljoner: 1e6, miljard: 1e9, miljarder: 1e9 },
  fractions: plainKeys({
    halv: 2, halvt: 2, halva: 2, tredjedel: 3, tredjedels: 3, tredjedelar: 3, fjärdedel: 4, fjärdedels: 4, fjärdedelar: 4,
    femtedel: 5, femtedelar: 5, sjättedel: 6, åttondel: 8, åttondelar: 8, tiondel: 10, tiondelar: 10,
  }),
  ordinals: plainKeys({ ...table(range(1, 31), (value) => [speltOrdinal(value)]), äldsta: 1, sista: -1, senaste: -1, nyaste: -1 }),
  ordinalEndings: ["e", "a"],
  articles: ["en", "ett"],
  and: "och",
  of: "",
  point: "komma",
  decimalComma: true,
};

// biome-ignore format: tables read better in rows
export const durations: DurationWords = {
  units: {
    sekund: 1, sekunder: 1, sekunders: 1, sek: 1, s: 1, minut: 60, minuter: 60, minuts: 60, minuters: 60, min: 60,
    kvart: 900, kvarts: 900, halvtimme: 1800, halvtimma: 1800, halvtimmes: 1800,
    timme: 3600, timma: 3600, timmar: 3600, timmes: 3600, timmars: 3600, tim: 3600, h: 3600,
    dag: 86_400, dagar: 86_400, dygn: 86_400, vecka: 604_800, veckor: 604_800,
  },
  // As in "en tiominuterstimer".
  lengths: plainKeys({ ...table(range(2, 60), (value) => [`${spelt(value)}minuters`], 60), enminuts: 60, trekvart: 2700 }),
  padding: plain("extra, ytterligare, hela, hel"),
};
