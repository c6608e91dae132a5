import type { SkillText } from "../../../core/pack.ts";
import { lines, lists, under } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    operand: "{sum:operand}",
    workOut: "((berapa|brp|hitung|hitungin|hitungkan|itung|itungin) [berapa] [hasil [dari]]|hasil [dari]|kalau|kalo)",
    comesTo: "[itu] [sama dengan|=|hasil|jadi|ada|adalah] [berapa|brp]",
    tipOf: "(tip|tips) {tip} <percent>",
    bill: "[tagihan|bon] <operand>",
    splitWays: "([<for>|ke] {ways} orang)",
    namedSum: `((jumlahkan|jumlahin|jumlah|total|tambahkan) {sum:addend} (dan|dengan|sama) {sum=+} <operand> [dan {sum=+} <operand>]
      |(kalikan|kaliin) <operand> (dengan|dan|sama) {sum=*} <operand>|(bagi|bagikan) <operand> (dengan|sama) {sum=/} <operand>
      |(kurangi|kurangkan) <operand> (dengan {sum=-}|dari {sum=from}) <operand>)`,
  },
  sentences: {
    "math.calculate": lines(`
      [<workOut>] ({sum}|<namedSum>) <comesTo>
      [<workOut>] <tipOf> (dari|<for>) <bill> [dibagi <splitWays>] <comesTo>
      ((bagi|patungan) <bill>|<bill> dibagi) [rata] <splitWays> [dengan <tipOf>] <comesTo>
      [<whether>] <operand> (habis|bisa) dibagi {sum=mod} <operand> {divisible=true} (<yet>|habis)
      <whether> <operand> habis dibagi {sum=mod} <operand> {divisible=true}
      (bantu|bantuin) [<me>] (berhitung|hitung)`),
  },
  followOns: {
    number: {
      "math.calculate": [
        "((tambah|ditambah) {onward=+}|(kurang|kurangi|dikurangi) {onward=-}|(kali|dikali|kalikan) {onward=*}|(bagi|dibagi) {onward=/}) <operand>",
      ],
    },
  },
  examples: lists({
    "math.calculate": `aku perlu tahu 48 kali 12 dapatnya berapa, coba kerjakan 365 dikurangi 128, kalau 90 dibagi 4 dapat berapa, cari akar dari 625, bantu hitung 30 persen dari 250,
      jawaban 19 tambah 27 apa, ada soal matematika nih, totalkan 14 dan 39`,
  }),
  fragments: { "math.calculate": ["{sum}", "<namedSum>", "<tipOf>", "<splitWays>"] },
  answers: { "math.calculate.sum": ["[<workOut>] ({sum}|<namedSum>|<operand>)"] },
  replies: {
    "math.calculate.meant": "hitung sesuatu",
    ...under("math.sign", {
      "+": "tambah",
      "-": "kurang",
      "*": "kali",
      "/": "dibagi",
      "^": "pangkat",
      mod: "modulo",
      of: "dari",
      off: "potongan dari",
      from: "dikurangkan dari",
      into: "membagi",
      share: "sebagai bagian dari",
      "(": "kurung buka",
      ")": "kurung tutup",
      sqrt: "akar",
      cbrt: "akar pangkat tiga dari",
      double: "dua kali",
      triple: "tiga kali",
      "%": "persen",
      squared: "kuadrat",
      cubed: "pangkat tiga",
      factorial: "faktorial",
    }),
    "math.calculate.sum": "Mau hitung apa?",
    "math.sum": "[{figures}|{sign:math.sign}][ {rest:math.sum}]",
    "math.result": "{sum:math.sum} [{about}kira-kira|sama dengan] {figures}.",
    "math.share": "{part:math.sum} itu [{about}sekitar ]{figures} persen dari {whole:math.sum}.",
    "math.tip": "Tip {percent} persen dari {bill} adalah {tip}, jadi totalnya {total}.[ Dibagi {ways}, {:math.each}.]",
    "math.each": "masing-masing [{about}sekitar ]{each}",
    "math.split": "{total} dibagi {ways}, {:math.each}.",
    "math.divisible": "[{yes}Ya, habis dibagi.|Tidak, sisanya {left}.]",
    "math.badSplit": "Jumlah orangnya harus bilangan bulat.",
    "math.byZero": "Tidak bisa dibagi nol.",
    "math.undefined": "Itu tidak punya jawaban dalam bilangan biasa.",
    "math.tooBig": "Hasilnya terlalu besar untuk saya sebutkan dengan tepat.",
    "math.malformed": "Hitungannya tidak saya pahami.",
  },
};
