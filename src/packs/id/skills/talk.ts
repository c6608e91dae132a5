import type { SkillText } from "../../../core/pack.ts";
import { lines, list, lists } from "../../writing.ts";
import { orders } from "../orders.ts";
import { serviceReplies } from "./talk/services.ts";

export const text: SkillText = {
  rules: {
    me: "(saya|aku|gue|gua|gw|kami|kita)",
    you: "(kamu|anda|kau|lu|lo)",
    /** What may follow a noun and change nothing. */
    mine: "[nya|saya|aku|gue|ku|kami|kita] [itu|ini|[yang] tadi]",
    not: "(nggak|gak|ga|tidak|enggak|ngga|tak|ndak|engga)",
    orNot: "[bisa] (nggak|gak|ga|tidak)",
    yet: "[atau|apa] (<not>|belum|belom|kan)",
    whether: "(apa|apakah)",
    already: "(sudah|udah|dah|telah)",
    for: "(untuk|buat|utk|bwt)",
    about: "(tentang|soal|mengenai|perihal)",
    become: "(jadi|menjadi|ke|di|pada|sampai)",
    whatAll: "apa [saja|aja]",
    how: "(bagaimana|gimana|gmn|(kayak|seperti) (apa|gimana))",
    howAbout: "(kalau|kalo|(bagaimana|gimana) (dengan|kalau|kalo))",
    aBit: "(sedikit|dikit|sedikit lagi|dikit lagi|lagi)",
    percent: "(persen|%)",
    make: "(buat|buatkan|buatin|bikin|bikinin|bikinkan|membuat)",
    setTo:
      "(atur|aturin|aturkan|setel|setelin|setelkan|stel|set|setting|seting|pasang|pasangin|pasangkan|mengatur|menyetel|memasang)",
    add: "(tambah|tambahkan|tambahin|tambahi|nambah|nambahin|menambahkan|menambah)",
    change: "(ubah|ubahin|rubah|ganti|gantiin|mengubah|mengganti)",
    turnOn:
      "(nyalakan|nyalain|hidupkan|hidupin|idupin|aktifkan|aktifin|menyalakan|menghidupkan|dinyalakan|dinyalain|dihidupkan)",
    turnOff: "(matikan|matiin|padamkan|nonaktifkan|mematikan|dimatikan|dimatiin)",
    halt: "(hentikan|hentiin|berhentikan|berhentiin|berhenti|stop|setop|stopin|menghentikan|dihentikan|sudahi|udahin|akhiri)",
    erase: "(hapus|hapuskan|hapusin|apus|menghapus|dihapus|buang|hilangkan|hilangin|ilangin|delete)",
    cancel: "(batalkan|batalin|batal|membatalkan|dibatalkan|dibatalin|cancel|<erase>)",
    pause: "(jeda|jedakan|jedain|dijeda|menjeda|pause|[di] pause|dipause|paus|tahan)",
    resume: "(lanjutkan|lanjutin|lanjut|dilanjutkan|dilanjut|melanjutkan|teruskan|terusin|resume)",
    again: "(lagi|kembali)",
    briefly: "[dulu] (sebentar|bentar|sementara|sejenak)",
    tellMe: "((kasih|beri) (tahu|tau)|beritahu|beritahukan) [<me>]",
    showMe:
      "((baca|bacakan|bacain|membacakan|sebutkan|sebutin|tampilkan|tunjukkan|tunjukin|lihat|liat|liatin|cek|cekin|periksa) [<me>]|<tellMe>)",
    everyOne: "(semua|seluruh|semuanya)",
    goOn: "[ya|iya] (lanjut|lanjutkan|lanjutin|terus|teruskan|terusin|berikutnya|selanjutnya|apa lagi)",
    yes: `((ya|iya|iyah|yap|yup|oke|ok|boleh|betul|benar|bener|baik|sip|yakin|setuju|tentu|silakan) [boleh|betul|benar|silakan|lanjut|lanjutkan|yakin|lakukan]|lakukan)`,
    no: "([ya] (<not>|bukan|jangan) [usah|perlu|jadi|mau|boleh|itu]|gausah|biarkan|biarin|nanti saja|nanti aja|salah)",
  },
  sentences: {
    stop: lines(`
      (stop|setop|berhenti|hentikan) [stop|berhenti] [bicara|ngomong|bunyi|itu]
      [<already>] (diam|diem|cukup|berisik|ssst)
      (sudah|udah) [sudah|udah|stop|berhenti]
      (batal|lupakan|lupain|<not> jadi|matikan|matiin|jangan berisik|<turnOff> bunyinya)`),
    repeat: lines(`
      (ulangi|ulang|ulangin|diulang|diulangi) [[yang] (tadi|barusan)|jawaban|pertanyaan|ucapan|perkataan] [lagi|sekali lagi]
      ((katakan|bilang|ucapkan|ngomong|sebutkan) (lagi|sekali lagi)|sekali lagi|apa (tadi|katamu)|(tadi|barusan) apa)
      [tadi|barusan] [<you>] [tadi|barusan] (bilang|ngomong) apa [tadi|barusan]
      apa yang [tadi|barusan] <you> (bilang|katakan) [tadi|barusan]
      [<me>] (<not>|kurang) (dengar|denger|jelas) [[yang] tadi]`),
    help: lines(`
      (bantuan|help|bantu <me>|[<me>] (butuh|perlu) bantuan)
      [<you>] bisa (apa|ngapain|(bantu|melakukan|ngelakuin) apa) [saja|aja|lagi]
      <whatAll> yang (bisa|dapat) <you> (lakukan|bantu|kerjakan|lakuin)
      <whatAll> yang (<you> bisa [lakukan]|bisa <me> (tanyakan|minta|katakan))
      (<whatAll> (kemampuan|fitur) [<you>]|(kemampuan|fitur) [<you>] <whatAll>|<how> cara (pakai|pake|memakai|menggunakan) <you>)`),
    undo: orders(`
      [salah] (undo|urungkan|batalkan|batalin) [itu|[yang|perintah [yang]|perubahan [yang]] (tadi|barusan|terakhir)]
      (kembalikan|balikin) [lagi] ((seperti|kayak|ke) (semula|tadi|sebelumnya)|yang (tadi|barusan))
      yang (tadi|barusan) (batalkan|batalin|batal|dibatalkan)`),
  },
  examples: lists({
    stop: "iya iya aku dengar, sudah cukup bunyinya, berhenti bunyi dong, diam dulu sebentar, udah jangan bunyi terus, stop ngomongnya, cukup sampai situ, berisik banget diam",
    repeat:
      "maaf tadi bilang apa, nggak kedengaran coba ulang, bisa diulang lagi, ulangi kalimat terakhir, katakan yang tadi sekali lagi, ulang dong aku nggak nangkap, tolong ulangi jawabanmu",
    help: "kasih tahu kamu bisa apa, perintah apa saja yang kamu mengerti, aku bisa minta apa saja, bagaimana cara kerja speaker ini, kasih contoh perintah, kamu gunanya apa, aku bingung harus bilang apa",
    undo: "salah tuh batalkan yang barusan, balikin kayak sebelumnya, urungkan perubahan terakhir, aku salah ngomong batalin, tarik lagi perintah tadi, kembalikan ke keadaan semula, undo perintah terakhir",
  }),
  answers: {
    confirm: ["<yes> {yes=true}", "<no> {yes=false}"],
    decline: ["<no> {yes=false}"],
    consent: [
      "<yes> {yes=true}",
      "<no> {yes=false}",
      "[ya|iya] selalu [boleh|izinkan] {yes=true} {standing=always}",
      "(jangan|<not>) pernah {yes=false} {standing=never}",
    ],
  },
  replies: {
    ...serviceReplies,
    repeat: "{text}",
    "repeat.nothing": "Saya belum bilang apa-apa.",
    help: "Saya bisa mengurus timer, alarm, pengingat, daftar, catatan, takaran dapur, musik, dan cuaca. Coba bilang: pasang timer telur tujuh menit. Atau: tambahkan susu ke daftar belanja. Kalau saya salah, bilang: batalkan yang tadi.",
    "undo.done": "Dibatalkan.",
    "undo.lasting": "Itu tidak bisa ditarik kembali.",
    "undo.nothing": "Tidak ada yang bisa dibatalkan.",
    "undo.tooLate": "Sudah terlambat untuk membatalkannya.",
    declined: "Baik, tidak ada yang saya ubah.",
    unknown: "Maaf, saya belum bisa membantu soal itu.",
    noQuestion: "Pertanyaan itu sudah lewat, jadi tidak ada yang saya ubah.",
    notPermitted: "Itu tidak bisa diminta dari sini.",
    unclear: "Maaf, kurang jelas.",
    doubt: "Maksudnya[ {seconds:duration}|: {said}]?",
    leftAlone: "Baik, tidak akan.",
    notLater: "Itu hanya bisa dilakukan sekarang, jadi belum saya lakukan.",
    welcome: "Sama-sama.",
    goodbye: "Sampai jumpa.",
    hello: "Halo. Ada yang bisa dibantu?",
    guess: "Maksudnya: {meant}?",
    checkFirst: "Saya pastikan dulu: {meant}?",
    askAgain: "Maaf, saya belum paham. {question}",
    "stop.meant": "berhenti",
    "repeat.meant": "ulangi yang tadi",
    "help.meant": "sebutkan yang bisa saya lakukan",
    "undo.meant": "batalkan perubahan terakhir",
    tooLong: "Itu terlalu panjang. Coba yang lebih singkat.",
    invalid: "{type:refusal}",
    refusal: "Itu tidak bisa dipakai: terlalu panjang, atau di luar batas.",
    "refusal.name": "Nama itu terlalu panjang.",
    "refusal.items": "Terlalu banyak sekaligus. Paling banyak seratus barang, masing-masing beberapa kata.",
    "declined.always": "Baik, tidak akan, dan saya tidak akan bertanya lagi.",
    trouble: "Maaf, ada masalah. Tolong ulangi.",
    "damage.mended.missed": "Penyimpanan saya sempat rusak. Sudah diperbaiki, dan tidak ada yang hilang.",
    "damage.salvaged.missed":
      "Penyimpanan saya rusak, dan yang masih terbaca sudah diselamatkan. Tolong periksa timer, alarm, dan daftar.",
    "damage.settings.missed": "Pengaturan saya rusak, dan yang masih terbaca sudah diselamatkan. Tolong periksa lagi.",
    notSaved: "Itu gagal disimpan, jadi tidak ada yang berubah. Mungkin penyimpanannya penuh.",
    "notSaved.rest": "Sisanya gagal disimpan. Mungkin penyimpanannya penuh.",
    ...Object.fromEntries(list("pertama, kedua, ketiga, keempat").map((word, n) => [`ordinal.${n + 1}`, word])),
  },
  nouns: {
    days: { other: "# hari" },
    hours: { other: "# jam" },
    minutes: { other: "# menit" },
    seconds: { other: "# detik" },
  },
};
