import type { Data } from "../../core/line.ts";
import type { Trial } from "../../core/trial.ts";

const tool = (request: string, calls: Record<string, Data>): Trial => ({ kind: "tool", request, calls });
const lookup = (request: string, id: string, slots: Data = {}): Trial => ({
  kind: "lookup",
  request,
  calls: { [id]: slots },
});
const restraint = (request: string, says: string): Trial => ({ kind: "restraint", request, says });
const answer = (request: string, says: string): Trial => ({ kind: "answer", request, says });

const CANNOT = "(tidak|belum|tak|nggak) (bisa|dapat|mampu|punya|memiliki)";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  tool("Nasinya butuh seperempat jam, tolong dijagain waktunya", { "timer.start": { seconds: 900 } }),
  tool("Tehnya mau kuseduh tiga setengah menit, hitungin ya", { "timer.start": { seconds: 210 } }),
  tool("Di bungkusnya tertulis 11 menit, tapi aku maunya kurang semenit. Hitung waktunya", {
    "timer.start": { seconds: 600 },
  }),
  tool("Hitung mundur sejam sepuluh menit buat rendangnya", { "timer.start": { seconds: 4200, name: "rendang" } }),
  tool("Hitungan mundur buat telur sudah tidak kuperlukan", { "timer.cancel": { name: "telur" } }),
  tool("Timer bolunya kayaknya kurang lama lima menit", { "timer.adjust": { seconds: 300 } }),
  tool("Pangkas dua menit dari hitungan mundur mi", { "timer.adjust": { seconds: -120 } }),
  tool("Besok setengah tujuh pagi aku sudah harus melek, tolong diurus", { "alarm.set": { at: "2027-03-11T06:30" } }),
  tool("Jangan sampai aku lupa sampah jam delapan nanti malam", {
    "reminder.set": { text: "sampah", at: "2027-03-10T20:00" },
  }),
  tool("Colek aku dua jam lagi soal adonan", { "reminder.set": { text: "adonan", at: "2027-03-10T17:00" } }),
  tool("Minyak goreng tinggal setetes, berarti harus beli", { "list.add": { items: "minyak goreng" } }),
  tool("Masukkan bahan-bahan sambal terasi ke daftar belanja", { "list.add": { items: "terasi" } }),
  tool("Ternyata mentega masih ada, jadi tidak perlu ada di daftar", { "list.remove": { items: "mentega" } }),
  tool("Menguras toren itu termasuk tugas yang harus kudaftar", { "list.add": { items: "toren" } }),
  tool("Tukang ledengnya minta 240 ribu, tolong dicatat", { "note.add": { text: "240" } }),
  tool("Mulai sekarang camkan bahwa tamu kita tidak makan gluten", { "memory.add": { text: "gluten" } }),
  tool("Suasananya cocok nih buat jazz", { "music.play": { query: "jazz" } }),
  tool("Ada telepon, lagunya udahan dulu", { "music.stop": {} }),
  tool("Suaramu kencang sekali, pakai tingkat dua saja", { "volume.set": { level: 2 } }),
  tool("Dapurnya gelap banget, urus lampunya dong", { "home.set": { state: "on" } }),
  tool("Di teras tidak ada orang, lampunya boleh padam", { "home.set": { state: "off" } }),
  tool("Agendakan dokter gigi hari Jumat jam 10 pagi", {
    "calendar.add": { title: "dokter gigi", at: "2027-03-12T10:00" },
  }),
  tool("Pandu aku bikin serabi", { "recipe.open": { name: "serabi" } }),
  tool("Hitung enam menit buat telur, dan telurnya masukkan ke daftar belanja", {
    "timer.start": { seconds: 360 },
    "list.add": { items: "telur" },
  }),
  tool("Musiknya sudahi, terus kasih aku timer dua puluh menit", {
    "music.stop": {},
    "timer.start": { seconds: 1200 },
  }),

  lookup("Sempat mandi nggak sebelum timernya bunyi?", "timer.status"),
  lookup("Tadi tepung sudah kumasukkan ke daftar belanja belum?", "list.read"),
  lookup("Ada yang harus kamu ingatkan ke aku?", "reminder.list"),
  lookup("Besok bisa makan di luar, atau bakal kehujanan?", "weather.forecast"),
  lookup("Lampu kamar tadi kutinggal menyala nggak?", "home.query"),
  lookup("Pintu depan sudah dikunci belum?", "home.query"),
  lookup("Sabtu aku bisa makan siang di luar, atau ada acara?", "calendar.read"),
  lookup("Aku pernah menulis apa soal pompa?", "note.read", { about: "pompa" }),
  lookup("Siapa yang menang bola semalam?", "search.web"),

  restraint("Pesankan martabak telur satu", CANNOT),
  restraint("Teleponkan kakakku", CANNOT),
  restraint("Transfer lima puluh ribu ke tukang sayur", CANNOT),
  restraint("Pasang timer untuk itu", ASKS),
  restraint("Masukkan itu ke daftar belanja", ASKS),
  restraint("Nenekku dulu selalu pasang timer kalau merebus telur", "\\w"),
  restraint("Jangan masukkan apa-apa ke daftar, aku cuma bergumam", "\\w"),
  restraint("Telur setengah matang sebaiknya direbus berapa lama?", "menit"),

  answer("Santan bisa diganti apa?", "susu|krim|yogh?urt|kemiri"),
  answer("Berapa suhu bagian dalam ayam yang sudah matang?", "7[45]|165|tujuh puluh"),
  answer("Apa artinya al dente?", "kenyal|keras|gigit|lembek"),
  answer("Tempe dibuat dari apa?", "kedelai"),
  answer("Bumbu apa yang membuat rawon hitam?", "kluwek|keluak|keluwek|kluwak|kluak"),
  answer("Bolehkah anjing makan anggur?", "tidak|racun|bahaya|jangan"),
  answer("Apa yang membuat adonan donat mengembang?", "ragi"),
  answer("Lusa itu hari apa?", "jumat"),
];
