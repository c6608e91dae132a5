import type { Pack } from "../../core/pack.ts";
import { cueTable, list } from "../writing.ts";

const not = (rests: string): string =>
  list("tidak, nggak, gak, ga, enggak, ngga, tak")
    .flatMap((word) => list(rests).map((rest) => `${word} ${rest}`))
    .join(", ");
const told = list("saya, aku, gue, dia, ibu, mama, ayah, papa, adik, kakak, nenek").map(
  (who) => `${who} tadi, ${who} kemarin`,
);

export const cues: Pack["cues"] = {
  negations: cueTable(
    `jangan, janganlah, gausah, gosah, dilarang, ${not("usah, perlu, boleh, minta, suruh, nyuruh, bilang, mau kamu")}`,
    `jangan lupa, jangan sampai, jangan sampe, jangan biarkan, jangan terlalu, jangan keras, jangan kencang, jangan kenceng, ${not("perlu lagi, usah lagi")}`,
  ),
  questions: cueTable(
    `siapa, kenapa, mengapa, kok, di mana, dimana, kapan, apa, apakah, adakah, berapa, bagaimana, gimana, cara, perlukah, haruskah,
    sebaiknya, enaknya, emang, emangnya, memangnya, jelaskan, jelasin, ceritakan, ceritain, ajari, ajarin, kemarin, dulu, katanya,
    tadi, biasanya, ${told.join(", ")}`,
    "apa bisa, apakah bisa, apa kamu bisa, apakah kamu bisa, apakah anda bisa, bagaimana kalau, gimana kalau, gimana kalo",
  ),
  plainCorrections: list(
    "eh bukan, eh salah, eh maaf, eh maksudnya, eh maksudku, eh maksud saya, maksudku, maksud saya, maksudnya, ralat",
  ),
  retractions: list(`${not("jadi, usah")}, lupakan, lupakan saja, lupain aja, jangan, biarin aja`),
  pleasantries: {
    welcome: list(
      "terima kasih, terima kasih ya, terima kasih banyak, makasih, makasih ya, makasih banyak, oke makasih, trims, thanks",
    ),
    goodbye: list("dadah, dah, sampai jumpa, sampai nanti, selamat tidur, selamat tinggal"),
    hello: list("halo, hai, selamat pagi, selamat siang, selamat sore, selamat malam"),
  },
  qualifiers: list(
    "sebelum, sesudah, setelah, sampai, kecuali, minus, antara, depan, setiap, tiap, bulan, tahun, lewat",
  ),
  bounds: list("sampai, sampe, hingga, antara"),
  exceptions: list("kecuali, selain"),
  idle: list(`ingin, pengen, pengin, pingin, butuh, minta, mohon, coba, bantu, bantuin, tolongin, ayo, yuk, mari, silakan, bisakah, bolehkah,
    dapat, kasih, beri, berikan, bikin, bikinin, buatkan, buatin, taruh, ambil, pakai, pake, tahu, tau, lihat, liat, dengar, denger, baca,
    bacakan, bacain, bilang, sebutkan, sebutin, tanya, nanya, cari, kira, kayaknya, sepertinya, rasanya, pasti, cepat, cepetan, segera,
    langsung, sedang, telah, dah, bakal, nanti, ntar, entar, barusan, benar, bener, sangat, agak, sedikit, dikit, cuma, hanya, doang, kan, lah,
    yah, yaa, eh, oh, nah, wah, aduh, duh, hei, hai, halo, ok, maaf, terima, please, plis, begitu, gitu, begini, gini, biar, supaya, agar, soalnya,
    karena, sekitar, kurang lebih, tepat, pas, kembali, balik, hal, barang, item, isi, isinya, aktif, jalan, berjalan, selesai, beres, cukup,
    lupa, ingat, buang, singkirkan, hilangkan, ubah, ganti, atur, aturin, pasangin, pasangkan, setelin, setting, sekalian, sebuah, para, si, sang,
    dalam, oleh, bagi, tersebut, sempat, siap, tunggu, kak, mbak, mas, bu, pak, bro, google, siri, alexa, spotify`),
};
