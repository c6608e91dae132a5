import type { KnowledgeWords } from "../../core/pack-words/knowledge.ts";
import { list } from "../writing.ts";

export const knowledge: KnowledgeWords = {
  empty:
    list(`saya, aku, gue, kami, kita, kamu, anda, dia, mereka, ini, itu, yang, semua, dan, atau, tapi, lalu, kalau, untuk, buat, ke, dari, di, pada, dengan,
    sama, tentang, soal, adalah, ada, punya, bisa, boleh, mau, akan, harus, perlu, sudah, udah, apa, apakah, siapa, kenapa, bagaimana, gimana, kapan, mana,
    dimana, berapa, lama, banyak, tolong, coba, ya, sih, dong, deh, nih, tuh, oke, lagi, sekarang, saja, aja, tadi, kasih, tau, ingat, bilang, taruh, ditaruh,
    simpan, disimpan, cari, sesuatu, catatan, nya`),
  asking: list("apa, apakah, adakah, siapa, kapan, di, dimana, mana, berapa, bagaimana, gimana, jam, tanggal, kasih"),
  leadIns: list("tolong, coba, eh, oh, nah, terus, maaf, hmm"),
  defining: list("apa itu, apa sih, siapa itu, apa yang dimaksud, apa yang dimaksud dengan"),
  general: list(
    "kenapa, mengapa, jelaskan, jelasin, arti, artinya, definisi, orang, biasanya, umumnya, rata rata, terbaik, sebaiknya, cara, caranya",
  ),
  household: list("saya, aku, gue, kami, kita, di mana, dimana"),
  measuring: list("berapa, seberapa"),
  diet: list(`alergi, intoleran, intoleransi, anafilaksis, sensitif, pantang, pantangan, gluten, laktosa, kacang, udang, seafood, vegan, vegetarian, halal, haram,
    babi, diabetes, kolesterol, hipertensi, maag, hamil, diet, puasa, alkohol, makan, minum, hindari, dilarang`),
  forgetting: list("lupakan, lupain"),
  searching: list("cari, carikan, cariin, cari tahu, googling"),
};
