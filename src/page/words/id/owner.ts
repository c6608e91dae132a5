import type { owner as english } from "../en/owner.ts";
import { grammarOf } from "../grammar.ts";

const { number, listed } = grammarOf("id");
const times = (what: string) => (count: number) => `${number(count)} ${what}`;

export const owner: typeof english = {
  wake: {
    try: (phrase) => (phrase ? `Coba “${phrase}”` : "Coba"),
    stop: "Selesai mencoba",
    starting: "Bersiap…",
    say: (phrase) => `Ucapkan “${phrase}” dari tempat Anda biasa berdiri.`,
    heard: (count) => `Terdengar ${number(count)} kali`,
  },
  telegram: {
    chats: "Obrolan tersambung",
    none: "Belum ada obrolan yang tersambung.",
    noBot: "Simpan token bot di atas, lalu sambungkan ponsel Anda.",
    pair: "Sambungkan ponsel",
    pairGroup: "Sambungkan grup",
    unpair: "Putuskan",
    blocked: "Bot diblokir atau dikeluarkan di sini",
    agree: "Setuju dan lanjutkan",
    code: "Kode QR tautan penyambungan",
    open: "Buka di Telegram",
    scan: (until) => `Pindai dengan ponsel, lalu ketuk Start. Berlaku sekali, sampai ${until}.`,
  },
  access: {
    browsers: "Browser tersambung",
    noBrowsers: "Belum ada. Browser di mesin speaker sendiri tidak perlu disambungkan.",
    pair: "Sambungkan ponsel atau tablet",
    certificate: "Sertifikat",
    thisOne: "yang ini",
    goTo: (address) => `Di perangkat lain, pindai ini atau buka ${address}. Pilih “Saya sudah punya kode”, lalu ketik:`,
    lanOff:
      "Perangkat lain baru bisa membuka halaman ini setelah jaringan rumah diaktifkan di bawah. Setelah itu, pakai kode ini:",
    lasts: (length) => `Berlaku sekali, dalam ${length}.`,
    added: (day) => `Ditambahkan ${day}`,
    seen: (day) => `terakhir dipakai ${day}`,
    revoke: "Cabut",
    revokeThing: (name) => `Cabut ${name}?`,
    revokeHint: "Aksesnya langsung hilang.",
    tokens: "Token untuk skrip",
    tokensHint: "Skrip mengirimnya sebagai bearer token. Rutenya ada di",
    makeToken: "Token baru",
    once: "Salin sekarang. Token ini tidak ditampilkan lagi.",
  },
  privacy: {
    title: "Yang keluar dari rumah",
    empty: "Belum ada yang keluar dari rumah Anda",
    hint: "Setiap kontak speaker dengan server di luar jaringan Anda tercatat di sini.",
    kinds: {
      lookup: times("pencarian nama"),
      request: times("permintaan"),
      connection: times("sambungan"),
      relayed: times("permintaan yang diteruskan"),
    },
  },
  health: {
    level: "Level mikrofon",
    noMicrophone:
      "Speaker tidak punya mikrofon. Dengan Tanpa sentuh aktif di tampilan dapur, mikrofon browser ini yang dipakai.",
    checking: "Memeriksa…",
    unchecked: "Belum diperiksa",
    again: "Periksa lagi",
    verdict: (count) => (count ? `${number(count)} hal perlu dilihat` : "Semua baik"),
    statuses: { ok: "berfungsi", warn: "peringatan", fail: "tidak berfungsi" },
  },
  backup: {
    save: "Cadangkan",
    saveHint:
      "Satu file berisi daftar, catatan, alarm, timer, dan pengaturan Anda. Tanpa sandi atau token, dan tanpa file musik, resep, atau folder kerja.",
    download: "Unduh cadangan",
    restore: "Pulihkan",
    restoreHint: "Menambahkan isi cadangan yang belum ada di speaker. Tidak ada yang dihapus atau digandakan.",
    choose: "Pilih cadangan",
    added: (count) => (count ? `${number(count)} hal dipulihkan.` : "Semuanya sudah ada di speaker."),
    restored: (names) => `Pengaturan yang dipulihkan: ${listed(names)}.`,
    left: (names) => `Dibiarkan seperti sekarang: ${listed(names)}.`,
    byHand: (names) => `Tidak dipulihkan, jadi atur sendiri: ${listed(names)}.`,
  },
  update: {
    title: "Pembaruan",
    hint: "Hanya rilis yang lebih baru dan bertanda tangan yang diterima. Jika gagal, speaker kembali sendiri ke versi lama.",
    choose: "Pilih file pembaruan",
    taken: (version) => `Versi ${version} akan dipasang begitu tidak ada yang hampir berbunyi.`,
  },
};
