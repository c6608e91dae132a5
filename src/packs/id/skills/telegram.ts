import type { SkillText } from "../../../core/pack.ts";
import { lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    noteToSend:
      "(<noteWord> [<me>] ([yang] {position}|<about> {about})|([semua] <noteWord> <me>|semua <noteWord>) {all=true})",
    fileToSend: "<wsFile> [itu|ini|[bernama] {file}]",
  },
  sentences: { "telegram.note": ["<send> <noteToSend> <toPhone>"], "telegram.file": ["<send> <fileToSend> <toPhone>"] },
  followOns: {
    note: { "telegram.note": ["<send> [itu] <toPhone>"] },
    notesRead: { "telegram.note": ["<send> [semuanya] <toPhone> {all=true}"] },
  },
  examples: lists({
    "telegram.note":
      "taruh catatan itu di hp, teruskan catatan soal pompa ke ponselku, aku mau catatanku di Telegram, oper memo terakhir ke hp, chat catatan tentang parkir ke suami",
    "telegram.file":
      "taruh file menu di hp, teruskan berkas anggaran ke ponselku, aku mau file rencana di Telegram, oper dokumen ide ke hp, chat file tamu ke grup keluarga",
  }),
  fragments: {
    "telegram.note": ["<noteToSend>", "<toPhone>"],
    "telegram.file": ["<wsFile> {file} (di|ke) <myPhone>", "<toPhone>"],
  },
  answers: { "telegram.chat": ["[<send>] [ke] <whom>"], "telegram.file": ["[<wsFile>] {file}"] },
  replies: {
    "network.service.telegram": "Telegram",
    "telegram.pair.meant": "sambungkan obrolan Telegram",
    "telegram.chats.meant": "sebutkan obrolan Telegram",
    "telegram.unpair.meant": "putuskan obrolan Telegram",
    "telegram.note.meant": "kirim [{all}semua catatan|catatan tentang {about}|catatan] ke [{to}|ponsel Anda]",
    "telegram.file.meant": "kirim file[ {file}] ke [{to}|ponsel Anda]",

    "telegram.noToken":
      "Buat dulu bot untuk speaker ini: tulis /newbot ke @BotFather di Telegram. Lalu jalankan: skillet config set telegram.token TOKEN",
    "telegram.meaning":
      "Dengan Telegram, speaker terus tersambung ke server Telegram. Server itu membawa, dan bisa membaca, obrolan Anda dengan bot serta daftar, catatan, dan file yang Anda kirim. Semua orang di obrolan yang tersambung bisa memberi perintah. Suara dari mikrofon tidak dikirim ke sana. Untuk mengakhirinya, jalankan: skillet config set consent.telegram never",
    "telegram.invited":
      "Buka tautannya di ponsel, lalu [{group}pilih grupnya|tekan Start]. Berlaku sekali, sampai pukul {expiresMs:time}.",
    "telegram.shared":
      "Pesan bot ini diambil program lain. Buat bot khusus untuk speaker lewat @BotFather, lalu isi telegram.token.",
    "telegram.chatName": "{name}",
    "telegram.chats":
      "[Telegram tersambung dengan {chats:telegram.chatName}.|Belum ada obrolan Telegram yang tersambung.]",
    "telegram.notOne": "Sebutkan salah satu: {chats:telegram.chatName:or}.",
    "telegram.forgotten": "{name} sudah diputus.",
    "telegram.nameless": "Ponsel",

    "telegram.unpaired":
      "Itu tidak bisa dikirim, karena Telegram belum tersambung. Untuk menyambungkannya, jalankan: skillet telegram pair.",
    "telegram.noChat": "Tidak ada obrolan [bernama {to}|grup]. Saya bisa mengirim ke {names:or}.",
    "telegram.whichChat": "Kirim ke siapa: {names:or}?",
    "telegram.whichFile": "File yang mana?",
    "telegram.emptyFile": "{path} kosong, jadi tidak saya kirim.",
    "telegram.tooMuch": "Itu terlalu banyak untuk dikirim sekaligus.",
    "telegram.what": "[{title:list.title}|{path}|{notes:notes}|{latest}catatan terakhir|catatan itu]",
    "telegram.delivery.sent": "{:telegram.what} terkirim ke {name}.[{empty} Isinya masih kosong.]",
    "telegram.delivery.queued": "{:telegram.what} akan dikirim ke {name} begitu Telegram menerimanya.",
    "telegram.delivery.parked":
      "Telegram belum menerimanya. Saya kirim {:telegram.what} ke {name} saat speaker berjalan.",
    "telegram.delivery.full": "Antrean untuk {name} sudah terlalu panjang, jadi itu tidak saya kirim.",
    "telegram.delivery.blocked": "{:telegram.what} gagal dikirim. Bot saya diblokir atau dikeluarkan oleh {name}.",
    "telegram.delivery.badToken": "Telegram menolak token bot saya. Cek pengaturan telegram.token.",
    "telegram.delivery.rejected": "Telegram menolaknya, jadi tidak terkirim.",

    "telegram.board.title": "Daftar [{builtIn:list.builtIn}|{name}]",
    "telegram.board": "{title}: [sisa {left:items}|semua beres][ (halaman {page} dari {pages})]",
    "telegram.board.empty": "{title}: masih kosong. Yang Anda tambahkan akan muncul di sini.",
    "telegram.board.gone": "{title}: sudah dihapus atau berganti nama.",
    "telegram.board.back": "‹ Halaman {page}",
    "telegram.board.on": "Halaman {page} ›",
    "telegram.board.old": "Salinan daftar ini sudah usang. Kirim /list untuk yang baru.",

    "telegram.welcome": "Tersambung. Di speaker, obrolan ini bernama {name}.\n\n{:telegram.help}",
    "telegram.help":
      "[{group}Balas pesan saya dengan teks atau pesan suara, atau awali dengan /ask|Tulis pesan, atau kirim pesan suara], seperti bicara ke speaker: tambahkan susu ke daftar belanja.\n/list menampilkan daftar belanja untuk dicentang, dan /list NAMA untuk daftar lain.",
    "telegram.forwarded": "Pesan terusan tidak saya jalankan. Tulis sendiri, ya.",
    "telegram.unsupported": "Saya hanya menerima teks dan pesan suara.",
    "telegram.heard": "“{text}”",
    "telegram.done": "Oke.",
    "telegram.late": "Pesan ini sampai terlalu lambat untuk dijalankan. Minta lagi kalau masih perlu.",
    "telegram.interrupted": "Saya terputus saat mengerjakan ini, jadi mungkin belum terlaksana. Tolong dicek.",
    "telegram.unanswered": "Pengingat ini tidak ada yang menjawab[, pukul {atMs:time}]: {label}",
    "telegram.button.yes": "Ya",
    "telegram.button.no": "Tidak",
    "telegram.button.always": "Selalu",
    "telegram.button.never": "Jangan pernah",

    "transcriber.tooBig": "Rekaman paling besar {megabytes} MB.",
    "transcriber.tooLong": "Rekaman paling lama {seconds} detik.",
    "transcriber.unreadable": "Saya tidak menemukan suara di situ.",
    "transcriber.busy": "Rekaman yang harus saya dengar sedang banyak. Coba sebentar lagi.",
    "transcriber.down": "Itu sedang tidak bisa saya dengarkan. Coba lagi, atau ketik saja.",
  },
};
