import type { SkillText } from "../../../core/pack.ts";
import { lists } from "../../writing.ts";

export const text: SkillText = {
  rules: { thisMachine: "(dirimu|(speaker|sistem|raspberry pi) [ini])" },
  sentences: {
    "system.restart": ["((restart|reboot) [<thisMachine>]|(mulai|nyalakan|hidupkan) ulang <thisMachine>)"],
    "system.shutdown": ["((shutdown|shut down) [<thisMachine>]|matikan (dirimu|sistem|raspberry pi))"],
    "command.list": ["((<showMe>|daftar|<whatAll>) perintah (khusus [<me>]|<me>)|perintah khusus [<me>] <whatAll>)"],
  },
  examples: lists({
    "system.restart":
      "speakernya perlu reboot, lakukan reboot sistem, booting ulang dirimu, waktunya reboot sistem, reboot sistem operasimu",
    "system.shutdown":
      "lakukan shutdown sistem, mau kucabut jadi shutdown dulu, hentikan sistem operasimu, waktunya shutdown sistem, bersiaplah untuk dicabut",
    "command.list":
      "perintah khusus mana yang sudah kubuat, skrip apa yang bisa kamu jalankan, sebut frasa khusus buatanku, ada perintah khusus yang terpasang, rinci perintah buatan pemilik",
  }),
  replies: {
    "command.run.meant": "[{phrase}|jalankan perintah]",
    "command.list.meant": "sebutkan perintah buatan Anda",
    "command.done.confirm": 'Jalankan "{phrase}"?',
    "command.done": "[{reply} {output}|{reply}|{output}|Selesai: {phrase}.]",
    "command.failed": 'Perintah "{phrase}" gagal dengan kode {code}.[ Pesannya: {output}]',
    "command.missing": 'Program untuk "{phrase}" tidak ditemukan.',
    "command.denied": 'Program untuk "{phrase}" gagal dimulai. Mungkin belum punya izin eksekusi.',
    "command.killed": 'Perintah "{phrase}" dihentikan sebelum selesai.',
    "command.late": 'Perintah "{phrase}" melewati batas waktu, jadi saya hentikan.',
    "command.running": '"{phrase}" sudah dimulai. Hasilnya nanti saya kabari.',
    "command.already": 'Perintah "{phrase}" masih berjalan.',
    "command.unknown": "Perintah itu tidak ada.",
    "command.none": "Anda belum membuat perintah sendiri. Tempatnya di pengaturan commands.",
    "command.listed": "Anda bisa bilang: {phrases:or}.[ Masih ada {more} lagi.]",

    "system.restart.meant": "mulai ulang speaker",
    "system.shutdown.meant": "matikan speaker",
    "system.off":
      "Saya tidak diatur untuk memulai ulang atau mematikan komputer ini. Izinnya ada di pengaturan system.power.",
    "system.restart.going.confirm":
      "[Ada {timers:runningTimers}, dan tidak bisa berbunyi sampai saya menyala lagi. ]Mulai ulang speaker?",
    "system.shutdown.going.confirm":
      "[Ada {timers:runningTimers}, dan tidak akan berbunyi selama saya mati. ]Matikan speaker?",
    "system.restart.going": "Saya mulai ulang sekarang.",
    "system.shutdown.going": "Saya matikan sekarang.",
    "system.restart.refused": "Sistem tidak mengizinkan mulai ulang, jadi saya masih menyala.",
    "system.shutdown.refused": "Sistem tidak mengizinkan saya mati, jadi saya masih menyala.",
  },
  nouns: { runningTimers: { other: "# timer yang berjalan" } },
};
