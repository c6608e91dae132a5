import { toCardinal, toOrdinal } from "n2words/it-IT";
import type { Pronunciation } from "../../core/pronunciation.ts";
import { list } from "../writing.ts";

function units(
  written: string,
  one: string,
  many = one.replace(/[oe]$/, "i").replace(/a$/, "e"),
): Pronunciation["units"] {
  return Object.fromEntries(written.split("|").map((form) => [form, [one, many]]));
}

const FEMININE = /^(ora|\p{L}+a|voce|canzone|stazione|confezione|porzione|noce|luce)$/u;
/** After these, a 1 is the number itself. */
const NO_NOUN = /^(\p{L}{1,2}|più|meno|per|diviso|del|alle|con|virgola|punto|fratto|elevato)$/u;
const MONTHS = list(
  "gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre",
);

function one(noun: string): string | undefined {
  if (NO_NOUN.test(noun)) return undefined;
  if (FEMININE.test(noun)) return /^[aeiou]/.test(noun) ? `un'${noun}` : `una ${noun}`;
  return `${/^(s[^aeiou]|z|gn|y)/.test(noun) ? "uno" : "un"} ${noun}`;
}

export const pronunciation: Pronunciation = {
  script: "Latin",
  cardinal: toCardinal,
  one,
  decimalComma: true,
  ordinal: toOrdinal,
  // The usual sign is also that of degrees, which a kitchen hears more often.
  ordinalEndings: [],
  fraction(numerator, denominator, whole) {
    const single = denominator === 2 ? "mezzo" : `un ${toOrdinal(denominator)}`;
    const part = numerator === 1 ? single : `${toCardinal(numerator)} ${toOrdinal(denominator).replace(/o$/, "i")}`;
    return whole ? `${whole} e ${part}` : part;
  },
  partOf: (fraction, unit) =>
    fraction === "mezzo" ? `${FEMININE.test(unit) ? "mezza" : "mezzo"} ${unit}` : `${fraction} di ${unit}`,
  year: toCardinal,
  decade: (year) => `anni ${toCardinal(year % 100 || year)}`,
  beforeYear: ["nel", "dal", "del", "anno"],
  time: (hour, minute) => `${hour === 1 ? "una" : toCardinal(hour)}${minute ? ` e ${toCardinal(minute)}` : ""}`,
  dayHalves: {},
  date: (day, month) => `${day === 1 ? "primo" : toCardinal(day)} ${month}`,
  months: MONTHS.map((month) => [month]),
  weekdays: list("lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica"),
  units: {
    ...units("tazza|tazze", "tazza"),
    ...units("cucchiaio|cucchiai", "cucchiaio", "cucchiai"),
    ...units("cucchiaino|cucchiaini", "cucchiaino"),
    ...units("°C|° C", "grado"),
    ...units("°F|° F", "grado Fahrenheit", "gradi Fahrenheit"),
    ...units("°", "grado"),
    ...units("%", "per cento", "per cento"),
    ...units("mg", "milligrammo"),
    ...units("g|gr", "grammo"),
    ...units("hg", "etto"),
    ...units("kg|chilo|chili", "chilo"),
    ...units("ml|mL", "millilitro"),
    ...units("cl", "centilitro"),
    ...units("dl", "decilitro"),
    ...units("l|L|litro|litri", "litro"),
    ...units("mm", "millimetro"),
    ...units("cm", "centimetro"),
    ...units("m", "metro"),
    ...units("km", "chilometro"),
    ...units("km/h", "chilometro orario", "chilometri orari"),
    ...units("s|sec", "secondo"),
    ...units("min", "minuto"),
    ...units("h", "ora"),
    ...units("kcal", "chilocaloria"),
    ...units("W", "watt"),
    ...units("kW", "chilowatt"),
    ...units("kWh", "chilowattora", "chilowattora"),
  },
  currencies: {
    "€": { main: ["euro", "euro"], hundredth: ["centesimo", "centesimi"] },
    $: { main: ["dollaro", "dollari"], hundredth: ["centesimo", "centesimi"] },
    "£": { main: ["sterlina", "sterline"] },
  },
  abbreviations: { ecc: "eccetera", "q.b": "quanto basta", qb: "quanto basta", ca: "circa" },
  titles: { Dott: "dottor", Sig: "signor", Prof: "professor", Avv: "avvocato", Ing: "ingegner", es: "esempio" },
  symbols: {
    "&": "e",
    "+": "più",
    "=": "uguale",
    "@": "chiocciola",
    "%": "per cento",
    "×": "per",
    "÷": "diviso",
    "²": "al quadrato",
    "³": "al cubo",
  },
  operators: { x: "per", "*": "per", "/": "fratto", ":": "a", "<": "minore di", ">": "maggiore di", "^": "elevato a" },
  words: { point: "virgola", minus: "meno", to: "a", dot: "punto", number: "numero" },
};
