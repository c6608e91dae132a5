import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import { list } from "../writing.ts";

export const recipeWords: RecipeWords = {
  headings: {
    ingredients: list(
      "Bahan, bahan-bahan, daftar bahan, bahan utama, bahan yang dibutuhkan, bahan yang diperlukan, ingredients",
    ),
    steps: list(
      "Cara membuat, cara memasak, cara masak, cara buat, cara pembuatan, langkah, langkah-langkah, petunjuk, instruksi, method, instructions",
    ),
    notes: list("Catatan, tips, tip, variasi, penyimpanan, saran penyajian, notes"),
    other: list(
      "gizi, nilai gizi, informasi gizi, alat, peralatan, komentar, ulasan, resep terkait, baca juga, sumber, tag, video, foto",
    ),
  },
  labels: {
    yield: list("porsi, untuk, hasil, sajian, jumlah porsi, servings"),
    time: list("waktu, total waktu, waktu total, durasi, lama memasak"),
    oven: list("oven, suhu, suhu oven"),
    source: list("sumber, url, tautan, source"),
    other: list(
      "persiapan, waktu persiapan, waktu memasak, tag, penulis, kategori, kalori, tingkat kesulitan, tanggal",
    ),
  },
  columns: { amount: list("jumlah, takaran, banyaknya, berat"), unit: ["satuan"], name: list("bahan, nama") },
  step: ["langkah"],
  suggested: "Usulan model bahasa",
  titlePadding: list("resep, saya, aku, kita, yang, untuk, dan, &, dengan, ala, enak"),
  portions: list("porsi, orang, sajian"),
  abbreviations: { gr: "gram", ltr: "litre", Sdm: "tablespoon", Sdt: "teaspoon", gls: "cup" },
  spoonfuls: list("munjung, peres, penuh"),
  handfuls: list(
    "jumput, sejumput, genggam, segenggam, ruas, seruas, tangkai, tetes, iris, buah, bonggol, keping, mangkuk",
  ).map((word) => [word, word]),
  clove: "siung",
  vague: list("sedikit, beberapa, secukupnya"),
  tins: list("kaleng, toples, kotak"),
  plurals: [["", ""]],
  range: list("sampai, hingga, atau, -"),
  or: "atau",
  times: "x",
  beforeAmount: list("plus, +, dan, atau, sekitar, dari"),
  perPiece: list("masing-masing, per, tiap, setiap"),
  sized: list("loyang, panci, wajan, mangkuk, cetakan, toples, bagian, bulatan"),
  preparation:
    list(`cincang, dicincang, iris, diiris, dipotong, dadu, diparut, geprek, digeprek, memarkan, dimemarkan, kupas, dikupas, kocok, dikocok,
    lelehkan, dilelehkan, ayak, diayak, haluskan, dihaluskan, tiriskan, sangrai, disangrai, tipis, kasar, besar, sedang, kecil, ukuran, matang, hangat,
    dingin, mendidih, sekitar, sedikit, secukupnya, opsional, x`),
  remarks: list("untuk, buat, plus, +, atau, jika, bila, kalau, dari, dengan, sesuai, secukupnya, opsional, yang"),
  water: {
    names: list("air, es, es batu"),
    kinds: list("panas, hangat, dingin, matang, mendidih, putih, bersih, es, rebusan"),
  },
  oven: list("oven, panggang, dipanggang, memanggang, air fryer"),
  intervals: list("setiap, tiap, terakhir"),
  mixtures: list("adonan, saus, kuah, bumbu, isian, sup, daging, kue, sayuran, nasi, santan"),
  clauses: list("dan, lalu, kemudian, sambil, hingga, sampai, sebelum"),
};
