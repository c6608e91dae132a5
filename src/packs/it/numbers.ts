import type { DurationWords, NumberWords } from "../../core/pack-words/numbers.ts";
import { list, range } from "../writing.ts";

const SMALL = list(`zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici,
  quattordici, quindici, sedici, diciassette, diciotto, diciannove`);
const TENS = list("venti, trenta, quaranta, cinquanta, sessanta, settanta, ottanta, novanta");
const ORDINALS = list("prim, second, terz, quart, quint, sest, settim, ottav, non, decim, undicesim, dodicesim");

/** Up to 9,999, as one word. A ten or a hundred loses its last vowel in "ventuno" and "centottanta". */
function spelt(value: number): string {
  if (value < 20) return SMALL[value]!;
  const size = value < 100 ? 10 : value < 1000 ? 100 : 1000;
  const [count, rest] = [Math.floor(value / size), value % size ? spelt(value % size) : ""];
  if (size === 10) return TENS[count - 2]!.slice(0, /^[uo]/.test(rest) ? -1 : undefined) + rest;
  if (size === 1000) return (count > 1 ? `${SMALL[count]}mila` : "mille") + rest;
  return `${count > 1 ? SMALL[count] : ""}${rest.startsWith("ottant") ? "cent" : "cento"}${rest}`;
}

/** Past a thousand, only round numbers and the years ahead. */
const values = Object.fromEntries([
  ...[...range(0, 999), ...range(1000, 9950, 50), ...range(2020, 2049)].map((value) => [spelt(value), value]),
  // "Ventun minuti", and "vent'anni".
  ...range(21, 91, 10).map((value) => [spelt(value).slice(0, -1), value]),
  // "Centotto" is as right as "centootto".
  ...range(108, 908, 100).map((value) => [spelt(value).replace("centoo", "cento"), value]),
  ["diecimila", 10_000],
]);

// biome-ignore format: tables read better in rows
export const numbers: NumberWords = {
  values,
  scales: {
    paio: 2, decina: 10, dozzina: 12, dozzine: 12, quindicina: 15, ventina: 20, trentina: 30, cento: 100, mille: 1000,
    mila: 1000, milione: 1e6, milioni: 1e6, miliardo: 1e9, miliardi: 1e9,
  },
  fractions: {
    mezzo: 2, mezza: 2, mezz: 2, terzo: 3, terzi: 3, quarto: 4, quarti: 4, quinto: 5, quinti: 5, ottavo: 8, ottavi: 8,
    decimo: 10, decimi: 10,
  },
  uncounted: ["mezzo", "mezza", "mezz"],
  ordinals: {
    ...Object.fromEntries(ORDINALS.flatMap((stem, n) => [[`${stem}o`, n + 1], [`${stem}a`, n + 1]])),
    ultimo: -1, ultima: -1,
  },
  ordinalEndings: ["°", "o"],
  articles: ["un", "una"],
  and: "e",
  of: "di",
  point: "virgola",
  decimalComma: true,
};

// biome-ignore format: tables read better in rows
export const durations: DurationWords = {
  units: {
    secondo: 1, secondi: 1, sec: 1, s: 1,
    minuto: 60, minuti: 60, minutino: 60, minutini: 60, minutetto: 60, min: 60, m: 60,
    ora: 3600, ore: 3600, oretta: 3600, orette: 3600, h: 3600,
    giorno: 86_400, giorni: 86_400, settimana: 604_800, settimane: 604_800,
  },
  lengths: { mezzora: 1800, mezzoretta: 1800 },
  of: ["d"],
  padding: ["altro", "altra", "altri", "altre", "esatti", "buoni"],
};
