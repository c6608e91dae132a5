import type { Pronunciation } from "../../core/pronunciation.ts";
import { list } from "../writing.ts";
import { spelt, speltOrdinal } from "./number-words.ts";

const SCALES = [
  [1e12, "en biljon", "biljoner"],
  [1e9, "en miljard", "miljarder"],
  [1e6, "en miljon", "miljoner"],
  [1e3, "ettusen", "tusen"],
] as const;

function cardinal(value: number): string {
  const [size, one, many] = SCALES.find(([each]) => value >= each) ?? [];
  if (!size) return spelt(value);
  const count = Math.floor(value / size);
  return `${count === 1 ? one : `${cardinal(count)} ${many}`}${value % size ? ` ${cardinal(value % size)}` : ""}`;
}

function ordinal(value: number): string {
  const rest = value % 100;
  if (value && !rest) return `${cardinal(value)}de`;
  return `${value > rest ? `${cardinal(value - rest)} ` : ""}${speltOrdinal(rest)}`;
}

const year = (value: number): string =>
  `${spelt(Math.floor(value / 100))}hundra${value % 100 ? ` ${spelt(value % 100)}` : ""}`;

/** Most nouns take "en". These, and compounds that end in them, take "ett". */
const NEUTER =
  /(?:gram|kilo|hekto|mått|uns|pund|ägg|äpple|päron|paket|knippe|nät|bröd|blad|glas|huvud|larm|steg|recept|jobb|dygn|tecken|^år)$/;
/** Before these, 1 is only a figure, as in "steg 1 av 5" and "1 plus 2". */
const NO_NOUN = /^(?:av|till|och|eller|plus|minus|gånger|delat|upphöjt|komma|punkt|är|blir|i|på|igen)$/;
const articleOf = (noun: string): string => (NEUTER.test(noun) ? "ett" : "en");

const units = (rows: string): Pronunciation["units"] =>
  Object.fromEntries(
    list(rows).flatMap((row) => {
      const [written = "", one = "", many = one] = row.split("=");
      return written.split("|").map((form) => [form, [one, many]]);
    }),
  );

export const pronunciation: Pronunciation = {
  script: "Latin",
  cardinal: (digits) => cardinal(Number(digits)),
  one: (noun) => (NO_NOUN.test(noun) ? undefined : `${articleOf(noun)} ${noun}`),
  decimalComma: true,
  ordinal: (digits) => ordinal(Number(digits)),
  ordinalEndings: [":a", ":e"],
  fraction(numerator, denominator, whole) {
    const name = denominator === 2 ? "halv" : `${ordinal(denominator).replace(/(?<=n)de$/, "")}del`;
    const part = numerator === 1 ? `en ${name}` : `${spelt(numerator)} ${name}ar`;
    return whole ? `${whole === "ett" ? "en" : whole} och ${part}` : part;
  },
  partOf: (fraction, unit) =>
    `${fraction === "en halv" ? (NEUTER.test(unit) ? "ett halvt" : fraction) : `${fraction.replace(/ar$/, "")}s`} ${unit}`,
  year,
  decade: (value) => `${value < 100 ? spelt(value) : year(value)}talet`,
  beforeYear: list("år, sedan, från, våren, sommaren, hösten, vintern"),
  time: (hour, minute) =>
    `${spelt(hour)}${minute === 0 ? "" : minute < 10 ? ` noll ${spelt(minute)}` : ` och ${spelt(minute)}`}`,
  dayHalves: {},
  date: (day, month) => `${ordinal(day)} ${month}`,
  months:
    list(`januari jan, februari feb, mars, april apr, maj, juni, juli, augusti aug, september sep, oktober okt, november nov,
    december dec`).map((forms) => forms.split(" ")),
  weekdays: list("måndag, tisdag, onsdag, torsdag, fredag, lördag, söndag"),
  units:
    units(`°C|° C=grad=grader, °F|° F=grad Fahrenheit=grader Fahrenheit, °=grad=grader, %=procent, krm|kryddmått=kryddmått,
    tsk|tesked|teskedar=tesked=teskedar, msk|matsked|matskedar=matsked=matskedar, ml=milliliter, cl=centiliter, dl|deciliter=deciliter,
    l|liter=liter, mg=milligram, g=gram, hg=hekto, kg|kilo=kilo, mm=millimeter, cm=centimeter, m=meter, km=kilometer,
    km/h=kilometer i timmen, m/s=meter per sekund, s|sek=sekund=sekunder, min=minut=minuter, h|tim=timme=timmar, st=styck=stycken,
    pkt=paket, förp=förpackning=förpackningar, port=portion=portioner, kr=krona=kronor, kcal=kilokalori=kilokalorier, W=watt,
    kW=kilowatt, kWh=kilowattimme=kilowattimmar, MB=megabyte`),
  currencies: {
    $: { main: ["dollar", "dollar"], hundredth: ["cent", "cent"] },
    "€": { main: ["euro", "euro"], hundredth: ["cent", "cent"] },
    "£": { main: ["pund", "pund"] },
  },
  abbreviations: { osv: "och så vidare", etc: "etcetera", "m.m": "med mera", "m.fl": "med flera" },
  // biome-ignore format: tables read better in rows
  titles: {
    "t.ex": "till exempel", "bl.a": "bland annat", dvs: "det vill säga", "d.v.s": "det vill säga", ca: "cirka", kl: "klockan",
    ev: "eventuellt", nr: "nummer", "s.k": "så kallad", pga: "på grund av", "t.o.m": "till och med", "S:t": "Sankt",
  },
  // biome-ignore format: tables read better in rows
  symbols: {
    "&": "och", "+": "plus", "=": "är lika med", "@": "snabel-a", "%": "procent", "×": "gånger", "÷": "delat med",
    "²": "i kvadrat", "³": "i kubik",
  },
  operators: {
    x: "gånger",
    "*": "gånger",
    "/": "delat med",
    ":": "till",
    "<": "är mindre än",
    ">": "är större än",
    "^": "upphöjt till",
  },
  words: { point: "komma", minus: "minus", to: "till", dot: "punkt", number: "nummer" },
};
