import type { MediaWords } from "../../core/pack-words/media.ts";
import { list, nouns } from "../writing.ts";

export const media: MediaWords = {
  notMusic:
    list(`game, gim, permainan, kuis, catur, kartu, bola, tebak tebakan, teka teki, petak umpet, film, video, sinetron, episode, podcast, buku,
    cerita, dongeng, lelucon, puisi, berita, cuaca, pesan, email, catatan, pengingat, daftar, timer, alarm, resep`),
  afterNotMusic: list("dengan, sama, bareng, tentang, di, untuk, buat, dari, yang"),
  determiners: list("sebuah, suatu, beberapa, lagu, musik, yang, nya"),
  notInTitle: list(
    "berikutnya, selanjutnya, sebelumnya, lagu ini, lagu tadi, yang tadi, lagu lain, setelah ini, sebelum ini",
  ),
  notTitleStart:
    list(`tentang, di, ke, untuk, buat, itu, ini, apa, siapa, balik, otak, badan, kunci, keran, kenop, adonan, lagi, ulang, kembali, film, video, game,
    berita, catatan, pengingat, timer, alarm, volume, nya, tadi, baik, kata, omongan, dulu, aku, saya, gue`),
  minor: list(
    "the, dan, dari, oleh, punya, milik, yang, lagu, musik, album, playlist, band, grup, penyanyi, feat, ft, judul, berjudul, semua, saya, aku, nya",
  ),
  stationWords: list("radio, fm, rri"),
  decades: {
    1950: list("lima puluhan, 50an, 1950an"),
    1960: list("enam puluhan, 60an, 1960an"),
    1970: list("tujuh puluhan, 70an, 1970an"),
    1980: list("delapan puluhan, 80an, 1980an"),
    1990: list("sembilan puluhan, 90an, 1990an"),
    2000: list("dua ribuan, 2000an"),
  },
  notTown:
    list(`besok, esok, lusa, nanti, ntar, pagi, siang, sore, malam, akhir, weekend, bulan, tahun, senin, selasa, rabu, kamis, jumat, sabtu, depan, tanggal,
    celsius, celcius, fahrenheit, derajat, luar, dalam, daerah, sekitar, cuaca, hujan, ujan, panas, dingin, cerah, mendung, oven, kulkas, freezer, rumah, kamar,
    ruang, ruangan, dapur, kantor, ayam, daging, air, minyak, badan, tubuh, kayak, seperti, bakal, saat, enak, bagus, ideal, normal, memanggang`),
  townWords: [],
  rooms:
    list(`dapur, ruang tamu, ruang keluarga, ruang tengah, ruang makan, ruang kerja, ruang belajar, ruang tv, kamar, kamar tidur, kamar utama, kamar tidur utama,
    kamar tamu, kamar anak, kamar bayi, kamar mandi, toilet, wc, lorong, tangga, kantor, garasi, taman, kebun, halaman, halaman depan, halaman belakang, teras,
    teras depan, teras belakang, balkon, gudang, loteng, musala, tempat cuci, lantai atas, lantai bawah`),
  scenes: list(
    "mode nonton, mode film, mode tidur, mode malam, mode pagi, mode pesta, mode santai, mode makan malam, mode pergi, mode liburan",
  ),
  // biome-ignore format: tables read better in rows
  colours: {
    merah: [0, 100], oranye: [30, 100], jingga: [30, 100], kuning: [58, 100], hijau: [120, 100], biru: [240, 100],
    ungu: [278, 100], "merah muda": [330, 55], "merah jambu": [330, 55], pink: [330, 55], putih: [0, 0], toska: [168, 75],
    magenta: [300, 100], emas: [50, 100], nila: [255, 100], "biru muda": [205, 50], "biru tua": [235, 100],
    "hijau muda": [120, 45], "hijau tua": [130, 100],
  },
  devices: {
    light: nouns(
      "lampu, lampu lampu, penerangan",
      "bohlam, lampu meja, lampu tidur, lampu baca, lampu gantung, lampu sorot, lampu hias",
    ),
    switch: nouns(
      "sakelar, saklar",
      `tv, televisi, tivi, teko, ketel, mesin kopi, mesin cuci, pemanas air, water heater, pompa, pompa air, dispenser, rice cooker,
      penanak nasi, magic com, oven, setrika, pelembap udara, air purifier, penyiram`,
    ),
    plug: nouns("colokan, stopkontak, stop kontak, steker", "kabel rol"),
    fan: nouns("kipas, kipas angin", "exhaust, exhaust fan, penyedot asap"),
    cover: nouns(
      "penutup",
      "tirai, gorden, korden, hordeng, kerai, jendela, pintu garasi, gerbang, pintu gerbang, pagar, pintu pagar",
    ),
    thermostat: nouns(
      "termostat, thermostat, pemanas, penghangat, pemanas ruangan",
      "ac, pendingin, pendingin ruangan",
    ),
    lock: nouns("gembok", "pintu"),
    sensor: nouns("sensor", "termometer, detektor"),
  },
  home: {
    nouns: { player: nouns("speaker, pemutar", "soundbar"), scene: nouns("suasana, scene", "mode") },
    minor: list("di, yang, saya, pintar, nya"),
    // Devices often keep the English names that their hub gave them.
    alike: [
      "lampu, bohlam, penerangan, light, lamp",
      "penutup, tirai, gorden, korden, hordeng, kerai, blind, curtain",
      "termostat, thermostat, pemanas, penghangat",
      "ac, pendingin",
      "sakelar, saklar, colokan, stopkontak, steker, plug, switch",
      "kipas, kipas angin, fan",
      "pintu, gembok, door, lock",
      "gerbang, pagar, gate",
      "sensor, detektor, termometer",
      "tv, televisi, tivi",
      "dapur, kitchen",
      "ruang tamu, living room",
      "ruang keluarga, ruang tengah, ruang tv",
      "kamar, kamar tidur, bedroom",
      "kamar mandi, toilet, wc, bathroom",
      "kamar utama, kamar tidur utama",
      "ruang kerja, kantor, office",
      "taman, kebun, halaman, garden",
      "garasi, garage",
    ].map(list),
    floors: list("lantai atas, lantai bawah"),
    repeatedRooms: list("kamar tidur, kamar mandi"),
    everyWords: list("semua, semuanya, seluruh, rumah"),
    hereWords: list("ruangan, sini"),
    entrances: list(
      "pintu, gerbang, pagar, gembok, buka garasi, buka kunci, door, gate, opener, unlock, buzzer, open garage, garage open",
    ),
    garages: list("garasi, garage"),
    shades: list("tirai, gorden, korden, kerai, blind, curtain, shade, awning"),
    relays: list("relai, relay, sakelar, saklar, switch, remote, tombol, button, trigger"),
    reserved: list(
      "ini, itu, saya, musik, lagu, radio, stasiun, volume, suara, acak, timer, alarm, pengingat, mikrofon, mic, resep, berita",
    ),
    sentences: {
      "home.set": [
        "((jeda|pause|hentikan) {playback=pause}|(lanjutkan|lanjutin) {playback=resume}) <homePlayer>",
        "(matikan|matiin) (musik|lagu) {playback=pause} <homeOnPlayer>",
        "lagu ((berikutnya|selanjutnya) {playback=next}|sebelumnya {playback=previous}) <homeOnPlayer>",
        "((naikkan|naikin|besarkan|keraskan|gedein) {step=1}|(turunkan|turunin|kecilkan|kecilin|pelankan) {step=-1}) (volume|suara) (<homeOnPlayer>|{device:deviceName} {kind=player}) [sedikit|dikit]",
        "[atur|setel] volume (<homeOnPlayer>|{device:deviceName} {kind=player}) (ke|jadi) {level} [persen|%]",
        "(aktifkan|aktifin|jalankan|nyalakan) {scene:deviceName} [di {room:deviceName}]",
      ],
      "home.name": [
        "(pindahkan|pindahin) {device:deviceName} ke {room:deviceName}",
        "(ganti|ubah) nama {device:deviceName} (jadi|menjadi) {alias:deviceName}",
      ],
    },
  },
};
