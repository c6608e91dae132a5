import type { Pack } from "../../core/pack.ts";
import { list } from "../writing.ts";
import { chat } from "./chat.ts";
import { cues } from "./cues.ts";
import { items } from "./items.ts";
import { kitchen } from "./kitchen.ts";
import { knowledge } from "./knowledge.ts";
import { media } from "./media.ts";
import { durations, numbers } from "./numbers.ts";
import { time } from "./time.ts";

export const pack: Omit<Pack, "skills"> = {
  locale: "id-ID",
  voice: "id_ID-news_tts-medium",
  nounFirst: true,
  joining: { heads: [], glue: [], clitics: list("nya, ku, mu, lah, kah") },
  numbers,
  durations,
  time,
  items,
  kitchen,
  media,
  chat,
  knowledge,
  frame: {
    before: `[<address>] [<address>] [hei|hai|halo|oke|ok|eh|oh|oh iya|oh ya|nah|terus|sekarang|permisi|maaf] [tolong|tolongin|coba|mohon|please|plis]
      [[apa|apakah] [kamu|anda] (bisa|bisakah|boleh|bolehkah|dapatkah|maukah) [nggak|gak|ga|tidak] [kamu|anda|kau|saya|aku] [minta]
      |[saya|aku|gue|gua|kami|kita] (mau|ingin|pengen|pengin|pingin|minta) [kamu] [tanya|nanya|tahu|tau]|ayo|yuk|mari [kita]|silakan]
      [tolong] [bantu|bantuin [aku|saya]|coba|cepat|cepetan|langsung]`,
    after: `[(untuk|buat) (saya|aku|gue|kami|kita)|untukku] [[mulai] [dari] sekarang [juga]] [dulu] [saja|aja] [lah] [ya|yah|yaa|yuk]
      [tolong|please|plis|bisa] [makasih|terima kasih|thanks] [<address>]`,
    between: "(dan|lalu|terus|trus|kemudian|sekalian|dan juga|habis itu|setelah itu)",
  },
  fillers: list("dong, donk, deh, sih, nih, tuh, loh, lho, hmm, em, emm, ehm, anu"),
  corrections: list("eh, bukan, maaf, salah, ralat, maksudnya, maksudku, maksud saya"),
  cues,
  functionWords:
    list(`saya, aku, gue, gua, gw, kamu, anda, kau, dia, kami, kita, mereka, ini, itu, yang, yg, semua, semuanya,
    seluruh, setiap, tiap, lain, baru, tidak, nggak, gak, ga, enggak, ngga, tak, bukan, jangan, belum, sudah, udah, masih, ya,
    iya, dan, atau, tapi, lalu, terus, kalau, kalo, untuk, buat, ke, dari, di, pada, dengan, sama, tentang, soal, selama, jadi,
    menjadi, sampai, adalah, ada, punya, bisa, boleh, mau, akan, harus, perlu, apa, apakah, siapa, kenapa, mengapa, bagaimana,
    gimana, kapan, mana, berapa, tolong, makasih, sekarang, pasang, setel, set, mulai, stop, batal, batalkan, batalin, jeda, pause,
    lanjutkan, lanjutin, ulang, ulangi, tambah, tambahin, tambahkan, hapus, matikan, matiin, nyalakan, nyalain, cek, timer, timernya,
    waktu, waktunya, alarm, alarmnya, pengingat, daftar, bernama, namanya, sisa, sisanya, tinggal, lagi, sini, situ, oke, aja, saja,
    dulu, tadi, juga, sebentar, bentar, kurang, lebih, mungkin, sesuatu, nya, pukul, kok, banget, sekali, kemarin,
    dalam, harusnya, seharusnya, ditambah, dikurangi, dipercepat, diperpanjang, diganti, diubah`),
  dangling:
    list(`dan, atau, tapi, dengan, tanpa, ke, dari, di, pada, untuk, buat, yang, selama, tentang, kalau, karena, supaya,
    biar, bahwa, lewat, kurang, setengah, pukul, tanggal, setiap, tiap, mau, ingin, tolong, eh, em, anu`),
  usualNames: list("nasi, telur, mi, ayam, kue, oven, teh, kopi, sayur, daging, bolu, roti, cucian, pasta"),
  negators: list("jangan, tidak, nggak, gak, enggak, bukan, tak"),
  stopWords: list("stop, berhenti"),
  greetings: list("hei, hey, hai, halo, oke, ok"),
  endings: [],
  frequent: [
    "Berapa lama?",
    "Sebentar.",
    "Maaf, kurang jelas.",
    "Maaf, saya belum bisa membantu soal itu.",
    "Tidak ada timer.",
    "Daftar belanja masih kosong.",
    ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 45].map((n) => `Timer ${n} menit dimulai.`),
  ],
};
