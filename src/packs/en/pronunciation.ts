import { toCardinal, toOrdinal } from "n2words/en-US";
import type { Pronunciation } from "../../core/pronunciation.ts";

function units(written: string, one: string, many = `${one}s`): Pronunciation["units"] {
  return Object.fromEntries(written.split("|").map((form) => [form, [one, many]]));
}

function spelledOut(...names: string[]): Pronunciation["units"] {
  return Object.assign({}, ...names.map((name) => units(`${name}|${name}s`, name)));
}

function twoDigits(value: number): string {
  return value < 10 ? `oh ${toCardinal(value)}` : toCardinal(value);
}

function year(value: number): string {
  const [century, rest] = [Math.floor(value / 100), value % 100];
  if (value % 1000 < 10) return toCardinal(value);
  return `${toCardinal(century)} ${rest === 0 ? "hundred" : twoDigits(rest)}`;
}

const PARTS: Record<number, [string, string]> = { 2: ["half", "halves"], 4: ["quarter", "quarters"] };

export const pronunciation: Pronunciation = {
  script: "Latin",
  cardinal: toCardinal,
  ordinal: toOrdinal,
  ordinalEndings: ["st", "nd", "rd", "th"],
  fraction(numerator, denominator, whole) {
    const [one, many] = PARTS[denominator] ?? [toOrdinal(denominator), `${toOrdinal(denominator)}s`];
    const part = numerator === 1 ? `${one.startsWith("e") ? "an" : "a"} ${one}` : `${toCardinal(numerator)} ${many}`;
    return whole ? `${whole} and ${part}` : part;
  },
  partOf: (fraction, unit) =>
    `${fraction === "a half" ? "half" : `${fraction} of`} ${/^[aeio]|^hour/.test(unit) ? "an" : "a"} ${unit}`,
  year,
  decade: (value) => `${value < 100 ? toCardinal(value) : year(value)}s`.replace(/ys$/, "ies"),
  beforeYear: ["in", "since", "year", "until", "from"],
  time(hour, minute, dayHalf) {
    const onTheHour = dayHalf ? "" : hour >= 1 && hour <= 12 ? "o'clock" : "hundred";
    return `${toCardinal(hour)} ${minute === 0 ? onTheHour : twoDigits(minute)} ${dayHalf ?? ""}`;
  },
  // The hyphen keeps eSpeak NG from reading the A as an article.
  dayHalves: { am: "A-M", pm: "P-M" },
  date: (day, month, monthFirst) => (monthFirst ? `${month} ${toOrdinal(day)}` : `the ${toOrdinal(day)} of ${month}`),
  months: [
    ["January", "Jan"],
    ["February", "Feb"],
    ["March", "Mar"],
    ["April", "Apr"],
    ["May"],
    ["June", "Jun"],
    ["July", "Jul"],
    ["August", "Aug"],
    ["September", "Sept", "Sep"],
    ["October", "Oct"],
    ["November", "Nov"],
    ["December", "Dec"],
  ],
  weekdays: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
  units: {
    ...spelledOut("cup", "teaspoon", "tablespoon", "pound", "ounce", "pint", "hour", "minute", "mile"),
    ...units("°C|° C", "degree Celsius", "degrees Celsius"),
    ...units("°F|° F", "degree Fahrenheit", "degrees Fahrenheit"),
    ...units("°", "degree"),
    ...units("%", "percent", "percent"),
    ...units("tsp|tsps|Tsp", "teaspoon"),
    ...units("tbsp|tbsps|Tbsp|tbs", "tablespoon"),
    ...units("fl oz|fl. oz", "fluid ounce"),
    ...units("oz", "ounce"),
    ...units("lb|lbs", "pound"),
    ...units("pt", "pint"),
    ...units("qt", "quart"),
    ...units("gal", "gallon"),
    ...units("mg", "milligram"),
    ...units("g", "gram"),
    ...units("kg", "kilogram"),
    ...units("ml|mL", "millilitre"),
    ...units("cl", "centilitre"),
    ...units("dl", "decilitre"),
    ...units("l|L", "litre"),
    ...units("mm", "millimetre"),
    ...units("cm", "centimetre"),
    ...units("m", "metre"),
    ...units("km", "kilometre"),
    ...units("inch|inches", "inch", "inches"),
    ...units("ft", "foot", "feet"),
    ...units("mi", "mile"),
    ...units("km/h|kph", "kilometre per hour", "kilometres per hour"),
    ...units("m/s", "metre per second", "metres per second"),
    ...units("mph", "mile per hour", "miles per hour"),
    ...units("ms", "millisecond"),
    ...units("s|sec|secs", "second"),
    ...units("min|mins", "minute"),
    ...units("h|hr|hrs", "hour"),
    ...units("kcal", "kilocalorie"),
    ...units("W", "watt"),
    ...units("kW", "kilowatt"),
    ...units("kWh", "kilowatt hour"),
    ...units("¢", "cent"),
  },
  currencies: {
    $: { main: ["dollar", "dollars"], hundredth: ["cent", "cents"] },
    "€": { main: ["euro", "euros"], hundredth: ["cent", "cents"] },
    "£": { main: ["pound", "pounds"], hundredth: ["penny", "pence"] },
    "¥": { main: ["yen", "yen"] },
  },
  abbreviations: { etc: "et cetera", Ave: "Avenue", Rd: "Road", Jr: "Junior" },
  titles: {
    Dr: "Doctor",
    Mr: "Mister",
    Mrs: "Missus",
    Ms: "Miz",
    Prof: "Professor",
    Mt: "Mount",
    // Saint or Street: eSpeak NG tells from the next word.
    St: "St",
    "e.g": "for example",
    "i.e": "that is",
    vs: "versus",
    approx: "approximately",
  },
  symbols: {
    "&": "and",
    "+": "plus",
    "=": "equals",
    "@": "at",
    "%": "percent",
    "×": "times",
    "÷": "divided by",
    "²": "squared",
    "³": "cubed",
  },
  operators: {
    x: "by",
    "*": "times",
    "/": "over",
    ":": "to",
    "<": "is less than",
    ">": "is more than",
    "^": "to the power of",
  },
  words: { point: "point", minus: "minus", to: "to", dot: "dot", number: "number" },
};
