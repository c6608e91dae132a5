import type { Practice } from "../../core/pack.ts";
import { list } from "../writing.ts";

const PLACES = list("Bandung, Jepang, Surabaya, London, Medan, Bali");

const strays =
  list(`apa kabar, siapa namamu, kamu suka makan apa, ceritakan lelucon, ceritain dongeng kancil, bikinkan pantun, buatkan puisi tentang hujan,
  siapa presiden pertama Indonesia, apa ibu kota Australia, berapa tinggi gunung Semeru, berapa jumlah penduduk Jakarta, kenapa langit biru,
  berapa lama merebus telur, berapa menit masak mi instan, berapa lama ayam tahan di kulkas, apa pengganti santan, bagaimana cara membuat rendang,
  gimana biar nasi nggak lembek, enaknya masak apa hari ini, berapa kalori sepiring nasi, apa bedanya soda kue dan baking powder, suhu berapa untuk memanggang ayam,
  apa bahasa Inggrisnya kunyit, terjemahkan ini ke bahasa Jepang, apa arti kata mubazir, pesankan ojek ke stasiun, pesan martabak dua, telepon ibu,
  kirim uang ke adik, transfer seratus ribu, beli tiket kereta ke Solo, isi pulsa dong, berapa kurs dolar hari ini, berapa harga cabai sekarang,
  siapa yang menang bola semalam, ada berita apa hari ini, macet nggak ke kantor, main tebak-tebakan yuk, ayo main catur, putar film horor, buka Instagram,
  aku lapar banget, aku capek hari ini, saya mau tidur, aku mau mandi dulu, masakannya enak sekali, sayurnya keasinan, nasinya sudah matang, airnya sudah mendidih,
  tolong ambilkan piring, ambilin garam dong, cuci tangan dulu, ayo makan, makan dulu yuk, habiskan sayurnya, jangan lari-lari, awas panas, hati-hati di jalan,
  sudah makan belum, kamu lagi ngapain, ayah pulang jam berapa, toko itu buka jam berapa, filmnya mulai jam delapan, rapatnya dua jam, aku pulang jam lima,
  kemarin hujan deras sekali, tadi pagi aku bangun jam lima, tadi aku beli telur di warung, ibu sedang belanja di pasar, kemarin kami makan di luar,
  alarm mobil tetangga bunyi terus, timer oven kita rusak, nenek tidak pernah pakai timer, dia lupa pasang alarm, lampu merahnya lama banget, lampu itu mahal,
  lagu ini enak ya, aku suka musik dangdut, dia jago main gitar, suaranya bagus sekali, adik sedang belajar berhitung, daftar sekolah kapan dibuka,
  jangan pasang timer, jangan matikan lampu, nggak usah pasang alarm, jangan putar musik, tidak usah tambahkan gula, jangan hapus daftarnya,
  aduk sampai rata, masukkan bawang lalu tumis sampai harum, tambahkan garam secukupnya ke dalam kuah, masukkan ayam ke dalam panci, tuang santan sedikit demi sedikit,
  kecilkan apinya, matikan kompornya, potong wortel kecil-kecil, diamkan adonan semalaman, goreng sampai kecokelatan, angkat dan tiriskan, taruh piringnya di meja,
  buang sampahnya ke depan, tutup pancinya, buka kalengnya, simpan sisanya di kulkas, kopi susu satu ya mas, es teh manis dua, saya pesan nasi goreng pedas,
  satu kopi hitam tanpa gula, harganya dua puluh ribu, anaknya sudah tiga, umurnya lima tahun, rumahnya dekat masjid, kunci motor di mana, kucingnya belum makan,
  besok libur kan, besok aku ke rumah nenek, minggu depan ada ujian, sebentar lagi sampai, tunggu lima menit ya, aku telat sepuluh menit, nanti saja kita bicarakan,
  kayaknya begitu, masa sih, ya ampun, wah hebat, terserah kamu, aku nggak tahu, bukan begitu maksudku, kok bisa begitu, kamu pintar juga, aku sayang kamu,
  siapa yang menciptakan kamu, kamu robot ya, apa itu fotosintesis, jelaskan teori relativitas, kapan Indonesia merdeka, di mana letak danau Toba,
  siapa penemu lampu, bagaimana hujan terbentuk, kenapa bawang bikin menangis, apakah kucing boleh makan cokelat, obat batuk yang bagus apa,
  rekomendasi film dong, kasih ide menu buka puasa, saran kado untuk ibu, berapa jarak Jakarta ke Bandung, naik apa ke bandara, restoran terdekat di mana,
  pada suatu hari hiduplah seorang raja, ia berjalan pelan menuju pintu, mereka duduk di tepi sungai, pemerintah mengumumkan kenaikan harga beras,
  pemirsa kembali lagi bersama kami, hujan turun sejak sore, angin bertiup dari laut, waktu berjalan begitu cepat, saya ingat masa kecil dulu,
  catatan sekolahnya rapi, susu itu baik untuk tulang, telur sekarang mahal, berasnya pulen, anak-anak sudah tidur, bapak lagi nonton tv, pintunya berisik,
  kamar kamu berantakan, dapurnya bau gosong, bajunya belum kering, tolong jemur handuknya, kerjakan PR dulu, salam buat keluarga, selamat ulang tahun,
  apa itu timer, apa itu pengingat, apa arti alarm, siapa penemu jam weker, tambah lauk lagi, mau tambah kuah lagi, tambah sambalnya sedikit,
  siapa penyanyi paling kaya, siapa artis favoritmu, siapa pencipta lagu Indonesia Raya, kakakku vegetarian, adik tidak suka jamur, ayah minum kopi pahit`);

export const practice: Practice = {
  named: {
    name: list("nasi, telur, ayam, ikan, teh, roti, kue, sup, bolu, mi, rendang, kentang, daging, pasta"),
    items:
      list(`susu, jeruk, kopi, tepung terigu, bawang merah dan bawang putih, mentega, tisu, sabun cuci, tempe, kecap manis, minyak goreng, cabai,
      santan, gula, beras, telur sama roti`),
    text: list(`telepon bank, siram tanaman, angkat jemuran, buang sampah, minum obat, bayar listrik, jemput anak, ambil paket, kasih makan kucing,
      keluarkan ayam dari kulkas`),
    about: list("pompa air, mobil, parkir, arisan"),
    list: list("kemping, pesta, mudik, kado"),
    place: PLACES,
    home: PLACES,
    query: list("jazz, Chrisye, dangdut, Sheila on 7, keroncong, Bengawan Solo, Tulus, Iwan Fals"),
  },
  others:
    list(`sepuluh menit, empat puluh detik, sejam, dua menit, setengah jam, 15 menit, lima, tiga, dua puluh, delapan puluh, kedua, terakhir, jam tujuh,
    jam setengah enam, besok, hari Jumat, nanti malam, setiap pagi, satu jam lagi, besok jam 8 pagi, pukul 17.30, dua gelas, satu sendok makan, 200 gram, ml, gram,
    celsius, 350 fahrenheit, liter, enam kali tujuh, sepuluh persen dari sembilan puluh, 84 dibagi 4, lampu, lampu dapur, kipas angin, tirai, ac, pintu depan,
    kamar tidur, teras, biru`),
  strays,
  courtesies: ["tolong", "ya"],
};
