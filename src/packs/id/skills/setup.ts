import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "setup.directions": lines(`
      (atur|siapkan|setel|setting|sambungkan [ke]) (wifi|wi fi)
      <how> cara (menyiapkan|menyambung ke) <you>
      ((apa|berapa) (alamat (ip|web) [<you>]|[kata] sandi hotspot)|alamat (ip|web) [<you>] (apa|berapa))`),
  },
  examples: lists({
    "setup.directions":
      "halaman webmu ada di alamat mana, di mana halaman pengaturanmu, ulangi petunjuk penyiapan, apa nama hotspot penyiapanmu, kamu sudah tersambung ke jaringan rumah belum",
  }),
  replies: {
    "setup.directions.meant": "jelaskan cara tersambung ke saya",
    "setup.welcome": "Halo, saya Skillet. Mari kita siapkan.",
    "setup.join":
      "Di ponsel Anda, sambungkan ke Wi-Fi bernama {hotspot}. Sandinya: {digits}. Sekali lagi: {digits}. Kalau tidak ada halaman yang terbuka, buka 1 9 2 titik 0 titik 2 titik 1.",
    "setup.opening": "Saya buka Wi-Fi penyiapan. Sebentar.",
    "setup.joining": "Saya coba tersambung ke {ssid}. Bisa sampai satu menit.",
    "setup.failed": "Saya gagal tersambung ke {ssid}. {reason:setup.reason}",
    "setup.reason.password": "Sepertinya sandinya salah.",
    "setup.reason.notFound": "Jaringannya tidak terjangkau dari sini.",
    "setup.reason.address": "Router menerima saya, tapi tidak memberi alamat.",
    "setup.reason.other": "Tidak ada jawaban. Cek sandinya, atau dekatkan saya ke router.",
    "setup.saved": "Jawaban Anda sudah disimpan. Untuk memanggil saya, bilang: {phrase}.",
    "setup.place": "{name}[ strip {number}] titik local, atau {a} titik {b} titik {c} titik {d}",
    "setup.connected": "Saya sudah tersambung[{cable} lewat kabel]. Dari Wi-Fi rumah, buka {place:setup.place}.",
    "setup.unanswered":
      "Halo, saya Skillet, dan sudah tersambung[{cable} lewat kabel]. Untuk menyelesaikan penyiapan, buka {place:setup.place}.",
    "setup.closed":
      "Wi-Fi penyiapan sudah saya tutup. Untuk membukanya lagi, tahan tombol saya[{fresh}, atau bilang: {phrase}, atur Wi-Fi].",
    "setup.noHotspot":
      "Wi-Fi penyiapan gagal dibuka. Mulai ulang saya, atau colokkan kabel jaringan. Timer dan daftar tetap bisa dipakai tanpa jaringan.",
    "setup.offline":
      "Saya belum tersambung[{known}, dan masih mencoba]. Untuk memilih Wi-Fi, tahan tombol saya, atau colokkan kabel jaringan.",
    "setup.unavailable":
      "Jaringan komputer ini bukan saya yang mengatur. Perintah skillet doctor menunjukkan alamat halaman saya.",
    "setup.resetting": "Semuanya saya hapus sekarang, lalu saya mulai dari awal.",
    "setup.notResettable": "Saya tidak bisa direset dari sini, jadi tidak ada yang dihapus.",
    "setup.notReset": "Penyimpanan tidak bisa ditulisi, jadi tidak ada yang dihapus.",
  },
};
