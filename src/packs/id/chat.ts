import type { ChatWords } from "../../core/pack-words/chat.ts";
import { any } from "../writing.ts";

const me = any("saya, aku, gue, gua, kami");
const not = any("tidak, nggak, gak, ga, enggak, ngga, tak");
const polite =
  any(`hei, oke, ok, eh, oh, nah, dan, sekarang, terus, lalu, tolong, tolongin, coba, mohon, ayo, yuk, bantu, jangan lupa,
  (?:apa |apakah )?(?:kamu |anda )?(?:bisa|boleh)(?:kah)?(?: ${not})?(?: kamu| anda)?, (?:${me} )?(?:mau|ingin|minta|pengen)(?: kamu)?`);
/** The stems of verbs that change something, as they stand in an order and after "di". */
const stem =
  any(`pasang, setel, set, atur, mulai, tambah, masuk, taruh, nyala, hidup, mati, padam, redup, kunci, buka, tutup, naik, turun, batal, hapus, coret,
  kosong, kirim, telepon, telpon, hubung, pesan, pesen, beli, booking, jadwal, ingat, inget, bangun, putar, puter, jeda, henti, lanjut, simpan, catat, catet, lupa,
  aktif, nonaktif, pindah, ubah, ganti, perbarui, kecil, besar, keras, transfer, bayar, umum, urus`);
const verb = `${stem}(?:kan|in|i)?(?:nya)?`;
const active = `${any(`memasang, menyetel, mengatur, memulai, menambah, memasuk, menaruh, menyala, menghidup, mematik, memati, memadam, meredup, mengunci, membuka,
  menutup, menaik, menurun, membatal, menghapus, mencoret, mengosong, mengirim, menelepon, menghubung, memesan, membeli, menjadwal, mengingat, membangun, memutar,
  menjeda, menghenti, melanjut, menyimpan, mencatat, melupa, mengaktif, menonaktif, memindah, mengubah, mengganti, memperbarui, mengecil, membesar, mentransfer,
  membayar, mengumum, mengurus, melaku`)}(?:kan|i)?(?:nya|mu)?`;
const thing = `${any(`timer, alarm, pengingat, daftar, catatan, acara, jadwal, kalender, lampu, kipas, ac, termostat, tirai, gorden, pintu, garasi, colokan, musik,
  lagu, radio, volume, file, berkas, pesan, pesanan, reservasi`)}(?:nya|mu)?`;
const stands = any(
  "menyala, nyala, hidup, mati, padam, aktif, berjalan, jalan, terkunci, terbuka, tertutup, terpasang, tersimpan, terkirim, tercatat, terhapus, siap",
);
const lead = "(?:(?:oke|ok|baik|baiklah|siap|sip|tentu|ya|iya|nah|dan|sekarang|beres) )*";
const done = any("sudah, udah, telah, berhasil, baru saja, barusan, sedang, akan, segera");
/** Cooking advice is full of "setelah gula sudah ditambahkan", and an admission of "belum". */
const asserted = `^(?!.*\\b(?:jika|kalau|bila|apabila|setelah|sesudah|saat|ketika|sampai|hingga|pastikan|apakah|biasanya|belum|${not})\\b).*`;

export const chat: ChatWords = {
  orders: [
    `^(?:${polite} )*(?!(?:mati|hidup|lupa|kecil|besar|keras|umum|kosong|masuk) )${verb}\\b(?!.*\\b(?:game|permainan|cerita|dongeng|kuis|tebak|lelucon|puisi|pantun|bahasa|apa|berapa|kenapa|siapa)\\b)(?! \\d+ (?:dan|dengan|sama) \\d)`,
    `^(?:${polite} )*(?:buat|buatkan|buatin|bikin|bikinin|kasih|butuh|perlu) (?!tahu|tau).*\\b${thing}\\b`,
    `^${thing} (?:\\w+ ){0,3}(?:di)?${stem}(?:kan|in)\\b`,
  ],
  asks: [
    "\\b(?:apakah|adakah|berapa|kenapa|mengapa|siapa|di mana|dimana|kapan)\\b",
    "\\b(?:apa|gimana|bagaimana|belum|belom|kan)(?: (?:saja|aja|ya))*$",
    `^(?!.*\\b(?:bisa|bisakah|boleh|tolong)\\b).+ ${not}(?: ya)?$`,
    `^(?:${polite} )*(?:cek|periksa|status)\\b`,
  ],
  stranded: ["\\b(?:apa|mana|siapa|berapa)\\b.* (?:buat|kurang|lewat|mau)$"],
  claims: [
    `\\b${me} (?:${done} )+(?:${active}|${verb}|membuat(?:kan)? ${thing})\\b(?! (?:dengan|dari)\\b)`,
    `${asserted}\\b${done} (?:${me} |ku)(?:${verb}|buat(?:kan)?|lakukan|kerjakan)\\b`,
    `${asserted}\\b${me} (?:${active}|${verb})\\b(?! (?:dengan|dari|bahwa)\\b)`,
    `${asserted}\\b${thing} (?:\\w+ ){0,6}(?:${done} )*di(?:${verb}|buat)\\b(?<!\\b(?:bisa|dapat|perlu|harus|boleh) \\w+)`,
    `${asserted}\\b(?:sudah|udah|telah|berhasil) di${any("pesan, kirim, simpan, catat, jadwalkan, batalkan, hapus, transfer, bayar, hubungi, urus")}\\b`,
    `${asserted}\\b(?:di${verb}|masuk) (?:ke|dari|di|dalam) (?:dalam )?${thing}\\b`,
    `^${lead}(?:(?:semua|semuanya|itu) )?(?:(?:sudah|udah|telah) )?(?:beres|selesai|sudah|dicatat|tercatat|tersimpan|terkirim|laksanakan|di${verb})(?: ya)?$`,
    `^${lead}(?:sedang )?${active} (?:\\w+ )?${thing}\\b(?!.* (?:adalah|bisa|dapat|akan|membantu|membuat)\\b)`,
    `${asserted}\\b${thing} (?:\\w+ ){0,4}(?:sekarang|kini|sudah|udah|telah) (?:sudah )?${stands}\\b`,
    `\\b${thing} (?:\\w+ ){0,3}akan (?:berbunyi|bunyi|berdering|membangunkan|mengingatkan)\\b.*\\b(?:pukul|jam|dalam|besok|lagi)\\b`,
    "\\b(?:anda|kamu) akan (?:diingatkan|dibangunkan|diberi tahu)\\b",
    `\\b${thing} (?:\\w+ ){0,3}(?:dalam perjalanan|segera (?:datang|tiba))\\b`,
  ],
  states: [
    `${asserted}\\b${thing} (?:\\w+ ){0,3}(?:(?:masih|sedang|sudah|lagi) )?${stands}\\b`,
    "\\b(?:ada|tercantum|tercatat) (?:di|dalam) (?:daftar (?:belanja|tugas|anda)|kalender)",
  ],
  admissions: [`\\b(?:(?:${not}|belum) (?:bisa|dapat|mampu|punya|memiliki|tersedia|ada akses)|hanya|cuma)\\b`],
  assents: [
    `^${any("ya, iya, oke, ok, baik, baiklah, siap, sip, tentu, tentu saja, boleh, bisa, dengan senang hati, tidak masalah, mengerti, dimengerti, segera")}$`,
  ],
};
