import type { DurationWords, NumberWords } from "../../core/pack-words/numbers.ts";

// biome-ignore format: tables read better in rows
export const numbers: NumberWords = {
  values: {
    nol: 0, satu: 1, dua: 2, tiga: 3, empat: 4, lima: 5, enam: 6, tujuh: 7, delapan: 8, lapan: 8, sembilan: 9,
    sepuluh: 10, sebelas: 11, duabelas: 12, limabelas: 15, duapuluh: 20, tigapuluh: 30, empatpuluh: 40, limapuluh: 50,
  },
  teen: "belas",
  tens: "puluh",
  scales: {
    lusin: 12, selusin: 12, ratus: 100, seratus: 100, ribu: 1000, seribu: 1000, rb: 1000, juta: 1e6, sejuta: 1e6,
    miliar: 1e9, milyar: 1e9, triliun: 1e12,
  },
  fractions: {
    setengah: 2, separuh: 2, sepertiga: 3, pertiga: 3, seperempat: 4, perempat: 4, seperlima: 5, perlima: 5,
    seperdelapan: 8, perdelapan: 8, sepersepuluh: 10,
  },
  uncounted: ["setengah", "separuh", "sepertiga", "seperempat", "seperlima", "seperdelapan", "sepersepuluh"],
  ordinals: {
    pertama: 1, kesatu: 1, kedua: 2, ketiga: 3, keempat: 4, kelima: 5, keenam: 6, ketujuh: 7, kedelapan: 8,
    kesembilan: 9, kesepuluh: 10, kesebelas: 11, terlama: 1, terakhir: -1, terbaru: -1,
  },
  ordinalEndings: [],
  ordinalPrefixes: ["ke"],
  articles: [],
  and: "dan",
  of: "",
  point: "koma",
  decimalComma: true,
};

// biome-ignore format: tables read better in rows
export const durations: DurationWords = {
  units: { detik: 1, dtk: 1, menit: 60, menitan: 60, mnt: 60, jam: 3600, hari: 86_400, minggu: 604_800, pekan: 604_800 },
  lengths: { sedetik: 1, semenit: 60, sejam: 3600, sehari: 86_400, seminggu: 604_800, sepekan: 604_800 },
  padding: ["ekstra", "tambahan", "penuh"],
};
