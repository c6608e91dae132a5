import { toCardinal, toOrdinal } from "n2words/id-ID";
import type { Pronunciation } from "../../core/pronunciation.ts";
import { list } from "../writing.ts";

const same = (word: string): [string, string] => [word, word];

// biome-ignore format: tables read better in rows
const UNITS = {
  "°C|° C": "derajat Celsius", "°F|° F": "derajat Fahrenheit", "°": "derajat", "%": "persen", "sdt|Sdt|tsp": "sendok teh",
  "sdm|Sdm|tbsp": "sendok makan", gls: "gelas", btr: "butir", bh: "buah", lbr: "lembar", btg: "batang", bks: "bungkus",
  oz: "ounce", "lb|lbs": "pound", mg: "miligram", "g|gr": "gram", kg: "kilogram", "ml|mL": "mililiter", cc: "sese",
  "l|L|ltr": "liter", mm: "milimeter", cm: "sentimeter", m: "meter", km: "kilometer", "km/jam|km/h": "kilometer per jam",
  dtk: "detik", mnt: "menit", "kkal|kcal": "kilokalori", W: "watt", kW: "kilowatt", kWh: "kilowatt jam", rb: "ribu",
  jt: "juta", MB: "megabita",
};

function partOfDay(hour: number): string {
  if (hour < 3) return hour ? "dini hari" : "malam";
  if (hour < 11) return "pagi";
  return hour < 15 ? "siang" : hour < 18 ? "sore" : "malam";
}

export const pronunciation: Pronunciation = {
  script: "Latin",
  decimalComma: true,
  cardinal: toCardinal,
  ordinal: toOrdinal,
  ordinalEndings: [],
  fraction(numerator, denominator, whole) {
    const over = `per${toCardinal(denominator)}`;
    const part = numerator !== 1 ? `${toCardinal(numerator)} ${over}` : denominator === 2 ? "setengah" : `se${over}`;
    return whole ? `${whole} ${part}` : part;
  },
  partOf: (fraction, unit) => `${fraction} ${unit}`,
  year: toCardinal,
  decade: (value) => `${toCardinal(value)}an`,
  beforeYear: list("tahun, sejak"),
  /** Times are written on the 24-hour clock, and said on the 12-hour one. */
  time(hour, minute, dayHalf) {
    const said = (each: number): string => toCardinal(each % 12 || 12);
    const clock =
      minute === 30 ? `setengah ${said(hour + 1)}` : minute ? `${said(hour)} lewat ${toCardinal(minute)}` : said(hour);
    return `${clock} ${dayHalf ?? partOfDay(hour % 24)}`;
  },
  dayHalves: { pagi: "pagi", siang: "siang", sore: "sore", malam: "malam" },
  date: (day, month) => `${toCardinal(day)} ${month}`,
  months:
    list(`Januari Jan, Februari Feb, Maret Mar, April Apr, Mei, Juni Jun, Juli Jul, Agustus Agu, September Sep, Oktober Okt,
    November Nov, Desember Des`).map((forms) => forms.split(" ")),
  weekdays: list("Senin, Selasa, Rabu, Kamis, Jumat, Sabtu, Minggu"),
  units: Object.fromEntries(
    Object.entries(UNITS).flatMap(([forms, said]) => forms.split("|").map((form) => [form, same(said)])),
  ),
  currencies: {
    Rp: { main: same("rupiah") },
    $: { main: same("dolar"), hundredth: same("sen") },
    "€": { main: same("euro"), hundredth: same("sen") },
    "¥": { main: same("yen") },
  },
  // The voice reads Indonesian spelling, so English loans are respelt.
  abbreviations: {
    dll: "dan lain-lain",
    dsb: "dan sebagainya",
    dst: "dan seterusnya",
    yg: "yang",
    WIB: "we i be",
    timer: "taimer",
    file: "fail",
    speaker: "spiker",
    playlist: "pleilis",
    "Wi-Fi": "waifai",
    AC: "a se",
  },
  titles: { dr: "dokter", Bpk: "Bapak", Jl: "Jalan", Prof: "Profesor", tgl: "tanggal", pkl: "pukul" },
  symbols: {
    "&": "dan",
    "+": "tambah",
    "=": "sama dengan",
    "@": "et",
    "%": "persen",
    "×": "kali",
    "÷": "dibagi",
    "²": "kuadrat",
    "³": "kubik",
  },
  operators: {
    x: "kali",
    "*": "kali",
    "/": "per",
    ":": "banding",
    "<": "kurang dari",
    ">": "lebih dari",
    "^": "pangkat",
  },
  words: { point: "koma", minus: "minus", to: "sampai", dot: "titik", number: "nomor" },
};
