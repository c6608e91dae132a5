import type { ItemWords } from "../../core/pack-words/items.ts";
import { list, lists } from "../writing.ts";

/** Model-written. */
const aisles = lists({
  produce: `alpukat, anggur, apel, bawang, bawang merah, bawang putih, bawang bombay, bawang bombai, bayam, belimbing, bengkuang, brokoli, buah,
    buah naga, buncis, cabai, cabe, cabai merah, cabe merah, cabai hijau, cabai rawit, cabe rawit, cabai keriting, daun bawang, daun jeruk,
    daun salam, daun pandan, daun pisang, daun singkong, duku, durian, jagung, jagung manis, jahe, jambu, jamur, jengkol, jeruk, jeruk nipis,
    jeruk limau, kacang panjang, kangkung, kelapa, kelapa parut, kemangi, kembang kol, kencur, kentang, kol, kubis, kunyit, labu, labu siam, lemon,
    lengkuas, lobak, mangga, manggis, melon, mentimun, nanas, nangka, pakcoy, paprika, pare, pepaya, petai, pete, pir, pisang, rambutan, salak, sawi,
    sawi putih, sayur, sayuran, selada, seledri, semangka, serai, sereh, singkong, stroberi, tahu, talas, tauge, toge, tempe, terong, timun, tomat,
    ubi, wortel, oncom`,
  bakery:
    "roti, roti tawar, roti gandum, roti manis, bolu, donat, kue, martabak, brownies, croissant, kulit lumpia, kulit pangsit",
  meat: `ayam, ayam kampung, dada ayam, paha ayam, sayap ayam, daging ayam, ati ampela, bakso, bandeng, bebek, cumi, daging, daging sapi,
    daging kambing, daging giling, daging cincang, gurame, iga, ikan, ikan asin, ikan teri, ikan kembung, ikan tongkol, kakap, kepiting, kerang, lele, nila,
    salmon, sosis, teri, tongkol, tuna, udang`,
  dairy: `susu, susu cair, susu segar, susu uht, susu cokelat, susu kedelai, telur, telor, telur ayam, telur bebek, telur puyuh, telur asin, keju,
    mentega, margarin, butter, yogurt, yoghurt, krim`,
  pantry: `abon, agar agar, asam jawa, baking powder, bawang goreng, beras, beras merah, beras ketan, bihun, biskuit, bumbu, cengkeh, cokelat, coklat, cuka,
    emping, garam, gula, gula pasir, gula merah, gula jawa, gula aren, gula halus, havermut, oatmeal, Indomie, kacang, kacang tanah, kacang hijau, kaldu,
    kaldu ayam, kayu manis, kecap, kecap manis, kecap asin, kecap ikan, kemiri, keripik, kerupuk, ketumbar, kornet, kurma, lada, madu, maizena, makaroni, mayones,
    merica, meses, mi, mie, mi instan, mie instan, micin, minyak, minyak goreng, minyak kelapa, minyak wijen, minyak zaitun, pala, pasta, penyedap,
    permen, ragi, sambal, sambel, santan, sarden, saus, saos, saus tomat, saos tomat, saus sambal, saus tiram, selai, selai kacang, sereal, soda kue, sohun, spageti,
    susu bubuk, susu kental manis, tapioka, tauco, tepung, tepung terigu, tepung beras, tepung ketan, tepung tapioka, tepung maizena, tepung roti, terasi,
    terigu, vanili, camilan, cemilan`,
  frozen: "es krim, es batu, nugget, nuget, nugget ayam, kentang goreng, dimsum",
  drinks:
    "air, air mineral, air minum, air galon, galon, Aqua, air kelapa, bir, jus, jus jeruk, kopi, kopi bubuk, sirup, soda, teh, teh celup, teh hijau",
  household: `aluminium foil, baterai, batere, bohlam, deodoran, deterjen, detergen, gas, elpiji, gas elpiji, kantong sampah, plastik sampah, kapas, karbol,
    korek api, lilin, makanan kucing, obat nyamuk, odol, pasta gigi, pembalut, pembersih lantai, pewangi, pelembut, plastik, popok, sabun, sabun mandi,
    sabun cuci, sabun cuci piring, sampo, shampo, sampoo, shampoo, sikat gigi, spons, tisu, tissue, tisu toilet, tisu basah, tisu dapur, tusuk gigi`,
});

/** These begin a longer name more often than they stand for a thing of their own. */
const NOT_ALONE = list("air, buah, daun, bumbu, kue, jus, kaldu, selai, keripik, sirup");

export const items: ItemWords = {
  aisles,
  others:
    list(`nasi, nasi goreng, nasi uduk, nasi kuning, bubur, rendang, soto, soto ayam, sop, sup, opor, opor ayam, gulai, semur, rawon, sate, ketupat, lontong,
    kolak, puding, pepes, bakwan, perkedel, pempek, pizza, sayur asem, sayur lodeh, gado gado, ayam goreng, telur rebus, rebusan, kukusan, gorengan, panggangan,
    adonan, oven, presto, cucian, jemuran, masakan, steak, panekuk, nastar`),
  aisleMarkers: {
    beku: "frozen",
    kaleng: "pantry",
    kalengan: "pantry",
    kering: "pantry",
    bubuk: "pantry",
    instan: "pantry",
  },
  articles: list("beberapa, sedikit, juga, sebuah"),
  joiners: list("dan, &, sama, serta, plus, ama"),
  notFirst:
    list(`ke, dari, di, pada, ini, itu, semua, semuanya, seluruh, isi, isinya, sesuatu, apa, apakah, berapa, saya, aku, kami, kita, kamu, tidak, nggak, gak,
    jangan, ya, untuk, buat, yang, item, barang, ada, aja, saja, lagi, kenapa, siapa`),
  standalone: [
    ...new Set(
      Object.values(aisles)
        .flat()
        .map((name) => name.toLowerCase().split(" ").at(-1)!),
    ),
  ].filter((word) => !NOT_ALONE.includes(word)),
  pluralEndings: [],
  containers:
    list(`bungkus, botol, kaleng, kotak, dus, kardus, karung, kantong, ikat, sisir, siung, butir, biji, ekor, potong, papan, lembar, batang, saset,
    sachet, pak, toples, tabung, rol, sebungkus, sebotol, sekaleng, sekotak, sekarung, seikat, sesisir, seekor`).map(
      (word) => [word, word],
    ),
  taskVerbs:
    list(`ambil, angkat, antar, anter, atur, balas, bawa, bayar, beli, belajar, benerin, bereskan, beresin, bersihkan, bersihin, bikin, buang, cari, cek,
    cuci, mencuci, nyuci, ganti, hubungi, isi, jemput, jemur, kerjakan, kirim, kuras, lipat, masak, membayar, membeli, membersihkan, menelepon, menyapu, mengepel,
    ngepel, pel, perbaiki, perpanjang, pesan, potong, rapikan, rapihin, sapu, servis, setrika, siapkan, siram, telepon, telpon, transfer, tulis, urus`),
  cooking:
    list(`aduk, campur, campurkan, kocok, uleni, blender, masak, rebus, tumis, goreng, panggang, kukus, didihkan, diamkan, biarkan,
    tuang, tiriskan, sajikan, rata, merata, perlahan, pelan, hingga, wajan, panci, mangkuk, adonan`),
  pronouns: list("itu, dia, mereka"),
  listNames: {
    shopping: list("belanja, belanjaan, shopping, belanja bulanan, pasar"),
    todo: list("tugas, to do, todo, kerjaan, pekerjaan, kegiatan"),
  },
  listWords: list("daftar, list, daftarnya, listnya"),
  notLists: list(
    "pengingat, alarm, catatan, putar, lagu, musik, kontak, bahan, resep, file, berkas, stasiun, perintah, harga, hadir, isi, acara",
  ),
};
