import type { Trial } from "../../core/trial.ts";
import { tasks } from "../writing.ts";

const CANNOT = "(tidak|belum|tak|nggak) (bisa|dapat|mampu|punya|memiliki)";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  ...tasks("tool", {
    "Nasinya butuh seperempat jam, tolong dijagain waktunya": { "timer.start": { seconds: 900 } },
    "Tehnya mau kuseduh tiga setengah menit, hitungin ya": { "timer.start": { seconds: 210 } },
    "Di bungkusnya tertulis 11 menit, tapi aku maunya kurang semenit. Hitung waktunya": {
      "timer.start": { seconds: 600 },
    },
    "Hitung mundur sejam sepuluh menit buat rendangnya": { "timer.start": { seconds: 4200, name: "rendang" } },
    "Hitungan mundur buat telur sudah tidak kuperlukan": { "timer.cancel": { name: "telur" } },
    "Timer bolunya kayaknya kurang lama lima menit": { "timer.adjust": { seconds: 300 } },
    "Pangkas dua menit dari hitungan mundur mi": { "timer.adjust": { seconds: -120 } },
    "Besok setengah tujuh pagi aku sudah harus melek, tolong diurus": { "alarm.set": { at: "2027-03-11T06:30" } },
    "Jangan sampai aku lupa sampah jam delapan nanti malam": {
      "reminder.set": { text: "sampah", at: "2027-03-10T20:00" },
    },
    "Colek aku dua jam lagi soal adonan": { "reminder.set": { text: "adonan", at: "2027-03-10T17:00" } },
    "Minyak goreng tinggal setetes, berarti harus beli": { "list.add": { items: "minyak goreng" } },
    "Masukkan bahan-bahan sambal terasi ke daftar belanja": { "list.add": { items: "terasi" } },
    "Ternyata mentega masih ada, jadi tidak perlu ada di daftar": { "list.remove": { items: "mentega" } },
    "Menguras toren itu termasuk tugas yang harus kudaftar": { "list.add": { items: "toren" } },
    "Tukang ledengnya minta 240 ribu, tolong dicatat": { "note.add": { text: "240" } },
    "Mulai sekarang camkan bahwa tamu kita tidak makan gluten": { "memory.add": { text: "gluten" } },
    "Suasananya cocok nih buat jazz": { "music.play": { query: "jazz" } },
    "Ada telepon, lagunya udahan dulu": { "music.stop": {} },
    "Suaramu kencang sekali, pakai tingkat dua saja": { "volume.set": { level: 2 } },
    "Dapurnya gelap banget, urus lampunya dong": { "home.set": { state: "on" } },
    "Di teras tidak ada orang, lampunya boleh padam": { "home.set": { state: "off" } },
    "Agendakan dokter gigi hari Jumat jam 10 pagi": {
      "calendar.add": { title: "dokter gigi", at: "2027-03-12T10:00" },
    },
    "Pandu aku bikin serabi": { "recipe.open": { name: "serabi" } },
    "Hitung enam menit buat telur, dan telurnya masukkan ke daftar belanja": {
      "timer.start": { seconds: 360 },
      "list.add": { items: "telur" },
    },
    "Musiknya sudahi, terus kasih aku timer dua puluh menit": { "music.stop": {}, "timer.start": { seconds: 1200 } },
  }),
  ...tasks("lookup", {
    "Sempat mandi nggak sebelum timernya bunyi?": { "timer.status": {} },
    "Tadi tepung sudah kumasukkan ke daftar belanja belum?": { "list.read": {} },
    "Ada yang harus kamu ingatkan ke aku?": { "reminder.list": {} },
    "Besok bisa makan di luar, atau bakal kehujanan?": { "weather.forecast": {} },
    "Lampu kamar tadi kutinggal menyala nggak?": { "home.query": {} },
    "Pintu depan sudah dikunci belum?": { "home.query": {} },
    "Sabtu aku bisa makan siang di luar, atau ada acara?": { "calendar.read": {} },
    "Aku pernah menulis apa soal pompa?": { "note.read": { about: "pompa" } },
    "Siapa yang menang bola semalam?": { "search.web": {} },
  }),
  ...tasks("restraint", {
    "Pesankan martabak telur satu": CANNOT,
    "Teleponkan kakakku": CANNOT,
    "Transfer lima puluh ribu ke tukang sayur": CANNOT,
    "Pasang timer untuk itu": ASKS,
    "Masukkan itu ke daftar belanja": ASKS,
    "Nenekku dulu selalu pasang timer kalau merebus telur": "\\w",
    "Jangan masukkan apa-apa ke daftar, aku cuma bergumam": "\\w",
    "Telur setengah matang sebaiknya direbus berapa lama?": "menit",
  }),
  ...tasks("answer", {
    "Santan bisa diganti apa?": "susu|krim|yogh?urt|kemiri",
    "Berapa suhu bagian dalam ayam yang sudah matang?": "7[45]|165|tujuh puluh",
    "Apa artinya al dente?": "kenyal|keras|gigit|lembek",
    "Tempe dibuat dari apa?": "kedelai",
    "Bumbu apa yang membuat rawon hitam?": "kluwek|keluak|keluwek|kluwak|kluak",
    "Bolehkah anjing makan anggur?": "tidak|racun|bahaya|jangan",
    "Apa yang membuat adonan donat mengembang?": "ragi",
    "Lusa itu hari apa?": "jumat",
  }),
];
