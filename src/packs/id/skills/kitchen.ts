import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { kitchen } from "../kitchen.ts";

const unitNames = Object.entries(kitchen.units).flatMap(([unit, [name]]) => [
  [`kitchen.unit.${unit}`, name],
  [`kitchen.units.${unit}`, name],
]);

export const text: SkillText = {
  rules: {
    someMeasure: "({measure} [{ingredient}]|{ingredient:dish} {measure})",
    anyMeasure: "({measure:looseMeasure} [{ingredient}]|{ingredient:dish} {measure})",
    equals: "[itu] [sama dengan|sama kayak|setara [dengan]|jadi|ada|adalah|kira kira|isinya|beratnya|=]",
    inUnit: "([kalau|kalo] (ke|dalam|ke dalam|jadi|menjadi|di|dijadikan|dijadiin) [satuan] {to})",
    convert: "(konversi|konversikan|konversiin|ubah|ubahin|jadikan|hitung)",
    scaleBy: "((dua kali lipat|gandakan) {factor=2}|tiga kali lipat {factor=3}|(setengah|separuh) dari {factor=0.5})",
    forPeople: "dari {serves} [orang|porsi] (ke|jadi|menjadi|<for>) {wanted} [orang|porsi]",
  },
  sentences: {
    "kitchen.convert": lines(`
      <anyMeasure> <equals> (berapa|brp) [banyak] {to}
      [ada] berapa [banyak] {to} [{ingredient}] [dalam|di|<for>|dari|per|itu|kalau|sama dengan|setara [dengan]] <anyMeasure>
      (<convert>|berapa) <anyMeasure> <inUnit>
      <someMeasure> [itu] [berapa] <inUnit> [jadi] [berapa]
      (<convert> {amount} (ke|jadi) ((celsius|celcius) {to=celsius}|fahrenheit {to=fahrenheit})|(konversi|konversikan) <someMeasure>)
      (berapa berat <someMeasure>|berat <someMeasure> berapa|<someMeasure> beratnya berapa) {to=gram}
      [berapa] <scaleBy> [dari] <someMeasure> [<inUnit>] [[itu] berapa]
      [berapa] <someMeasure> (kali|dikali|dikalikan) {factor} [berapa]
      (sesuaikan|<convert>) (<someMeasure>|{amount} {ingredient}|resep) <forPeople>`),
  },
  followOns: {
    measure: {
      "kitchen.convert": [
        "(<inUnit> [berapa]|[itu|jadi] berapa {to})",
        "<howAbout> (<someMeasure>|{ingredient})",
        "<scaleBy>",
      ],
    },
  },
  examples: lists({
    "kitchen.convert": `setengah liter kalau ditakar pakai gelas berapa, aku butuh dua gelas gula dalam gram, resepnya bilang 425 fahrenheit oven celsius berapa, bantu ubah sendok makan ke ml,
      satu kilo ada berapa ons ya, takaran 300 gram beras pakai gelas, perbandingan liter dan galon, loyang sembilan inci berapa sentinya, tiga sdm mentega kira-kira berapa gram ya`,
  }),
  fragments: {
    "kitchen.convert": [
      "<someMeasure>",
      "(berapa|pakai|oven) {to}",
      "<inUnit>",
      "{measure:looseMeasure} (ke|dan) {to}",
      "<forPeople>",
    ],
  },
  answers: {
    "kitchen.convert.measure": ["<anyMeasure> [<inUnit>|berapa {to}]"],
    "kitchen.convert.ingredient": ["[<for>] {ingredient}"],
  },
  replies: {
    "kitchen.convert.meant": "konversi takaran",
    ...Object.fromEntries(unitNames),
    "kitchen.part": "[{gas}gas mark {figures}|{figures} {unit:kitchen.unit}]",
    "kitchen.result": "[{about}sekitar ]{parts:kitchen.part}",
    "kitchen.converted": "{given:kitchen.part}[ {ingredient}] itu {:kitchen.result}.[ Untuk oven, pakai {dial}.]",
    "kitchen.scaled":
      "[Untuk {wanted} porsi, {given:kitchen.part} menjadi|{given:kitchen.part} dikali {times} jadi] {:kitchen.result}[ {ingredient}].",
    "kitchen.counted":
      "[Untuk {wanted} porsi, pakai|{amount} dikali {times} jadi] [{about}sekitar ]{figures}[ {ingredient}].",
    "kitchen.factor": "[Dari {serves} ke {wanted} porsi, k|K]alikan semuanya dengan [{about}sekitar ]{figures}.",
    "kitchen.convert.measure": "Apa yang mau dikonversi? Misalnya: dua gelas berapa mililiter.",
    "kitchen.ofWhat": "Tergantung bahannya. Bahan apa?",
    "kitchen.unknown": "Saya tidak tahu berat segelas {ingredient}, jadi tidak bisa mengonversinya.",
    "kitchen.impossible": "{from:kitchen.units} tidak bisa diubah ke {to:kitchen.units}, karena yang diukur berbeda.",
    "kitchen.onlyButter": "Takaran batang hanya saya kenal untuk mentega.",
    "kitchen.noMark":
      "Tidak ada gas mark untuk itu. Rentangnya seperempat sampai 10, atau 110 sampai 260 derajat Celsius.",
    "kitchen.notOven": "Itu terlalu dingin untuk oven, jadi kipasnya tidak berpengaruh.",
    "kitchen.tooCold": "Itu lebih dingin dari nol mutlak.",
    "kitchen.sameHeat": "Suhunya tetap sama walaupun porsinya diubah.",
    "kitchen.negative": "Takaran tidak bisa kurang dari nol.",
    "kitchen.tooMuch": "Itu terlalu besar untuk dikonversi.",
    "kitchen.badScale": "Saya hanya bisa mengalikan dari seperseribu sampai seribu kali.",
  },
};
