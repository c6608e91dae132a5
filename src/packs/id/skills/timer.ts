import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";

const NAMED = "(<for>|masak|rebus|rebusan) {name}";

export const text: SkillText = {
  rules: {
    timer: "(timer|taimer|pewaktu|(pengatur|penghitung|pengukur) waktu|(hitung|hitungan|itung) mundur|countdown)",
    startTimer:
      "(<setTo>|<make>|<turnOn>|mulai|mulaikan|memulai|jalankan|jalanin|kasih|beri|berikan|start|siapkan|[<me>] (butuh|perlu)) [<me>] [sebuah|satu]",
    cooking:
      "(masak|memasak|rebus|merebus|ngerebus|kukus|mengukus|ngukus|goreng|menggoreng|panggang|memanggang|manggang|seduh|menyeduh|nyeduh|bikin)",
    called: "((<for> [<cooking>]|<cooking>|bernama|namanya|[dengan|kasih|beri] nama|namai|namain) {name})",
    timerName: "({name}|<called>) [setengah matang]",
    forLength:
      "([selama|<for>|ke|di|dalam|[dengan] (durasi|waktu)|yang] [sekitar|kira kira] {seconds} [lagi|ke depan]|(selama|<for>) {seconds:looseDuration})",
    oneTimer: `<timer> [nya] [[yang] (<timerName> [[yang] {length}]|{length} [<timerName>]|{position})] <mine> [yang [sedang|lagi|masih] (jalan|berjalan|aktif|dijeda)]`,
    allTimers:
      "((semua|seluruh|kedua) <timer> [{length}|{name}] <mine> [yang (ada|aktif|jalan)]|<timer> <mine> (semua|semuanya)) {all=true} [(kecuali|selain) [<timer>|yang] {except}]",
    theTimer: "(<oneTimer>|<allTimers>)",
    howLong: "(berapa [lama|menit|detik|banyak]|brp [lama|menit])",
    isLeft: "(sisa|tersisa|tinggal|masih|kurang)",
    addTime: "(<add>|ditambah|ditambahin|perpanjang|diperpanjang|panjangin|lamain|lebihin)",
    takeTime:
      "(kurangi|kurangin|kurangkan|dikurangi|dikurangin|mengurangi|potong|pangkas|perpendek|percepat|dipercepat)",
    restart: "(ulang|ulangi|ulangin|diulang|mengulang|reset|direset|restart|(mulai|setel|atur|set) ulang)",
    fromStart: "(dari (awal|nol))",
  },
  sentences: {
    "timer.start": orders(`
      [<startTimer>] <timer> [nya] [baru|lagi|satu lagi] <forLength> [<timerName>]
      [<startTimer>] <timer> [nya] [baru|lagi|satu lagi] <timerName> <forLength>
      (<startTimer> <timer> [baru|lagi] [<timerName>]|<timer> baru)
      <add> [satu] <timer> (baru|lagi) [<timerName>] [<forLength> [<called>]]
      [<startTimer>] {seconds} <timer> [<timerName>]
      (hitung|hitungin|hitungkan|itung|itungin|<setTo>) [waktu|mundur dari] [selama] {seconds} [<called>]
      <remind> [<me>] (dengan|pakai|pake) <timer> <forLength> [<timerName>]
      (kasih|beri|mulai) [<me>] waktu {seconds} [<called>]
      {seconds:freshDuration} <for> [<cooking>] {name:dish}
      <for> [<cooking>] {name} [<startTimer>] <timer> <forLength>
      [<me>] [lagi|sedang] <cooking> {name} [tolong] [<startTimer>] <timer> <forLength>
      (<tellMe>|kabari [<me>]|kabarin [<me>]|bunyikan|bunyiin|bunyi) ((kalau|kalo|jika) <already> [lewat]|setelah|dalam) {seconds}`),
    "timer.cancel": orders(`
      (<cancel>|<turnOff>|<halt>|lupakan|lupain) [saja|aja] <theTimer>
      <theTimer> [tolong] (<cancel>|<turnOff>|<halt>|off|<not> jadi|[<already>] <not> (perlu|dipakai|usah) [lagi])
      [<me>] [<already>] <not> (jadi [pakai|pake|pasang]|butuh|usah|perlu) <theTimer> [lagi]`),
    "timer.status": lines(`
      [<isLeft>] [waktu] [<isLeft>] <howLong> [lagi] [sisa] [waktu] [[yang] tersisa] [di|pada|<for>|dari] <theTimer> [selesai|bunyi|berbunyi|habis|tersisa]
      [(sisa [waktu]|waktu) [di|<for>]] <theTimer> [masih] [<isLeft>] [waktu] <howLong> [lagi]
      (<isLeft> [waktu]|waktu [<isLeft>]) [<isLeft>] <howLong> [lagi] [[<for>] {name:dish}]
      berapa ((lama|menit) lagi [waktu]|[lama|menit] [lagi] sisa [waktu]|[lama|banyak] waktu [yang] tersisa) [[<for>|sampai] {name:dish} [matang|mateng|selesai|siap]]
      [sisa waktu] {name:dish} (<isLeft> <howLong> [lagi]|<howLong> lagi) [matang|mateng|selesai]
      (<showMe> [sisa [waktu]|status]|status|sisa [waktu]|daftar|<how> [status]) [di] <theTimer>
      <theTimer> (<how>|<already> (sampai mana|[jalan] <howLong>)|kapan (bunyi|selesai|habis))
      kapan <oneTimer> (bunyi|berbunyi|selesai|habis)
      [<whether>] <oneTimer> (masih (jalan|berjalan|nyala|aktif|lama|ada)|<already> (selesai|habis|bunyi|jalan)) [<yet>]
      ([<whether>] [masih] ada [berapa]|adakah|[<me>] punya berapa|berapa [banyak]) <timer> [<whatAll>] [[yang] [sedang|lagi|masih] (jalan|berjalan|aktif|nyala|menyala)] [<yet>]
      <timer> (<whatAll>|mana [saja|aja]|ada berapa) [yang [sedang|lagi|masih] (jalan|berjalan|aktif|nyala|ada)]`),
    "timer.pause": orders(`
      (<pause>|tunda|bekukan) [dulu|<briefly>] <theTimer> [<briefly>]
      <halt> (<briefly> <theTimer>|<theTimer> <briefly>)
      <theTimer> [tolong] (<pause> [<briefly>]|<halt> <briefly>)`),
    "timer.resume": orders(`
      <resume> [<again>] <theTimer> [<again>]
      (jalankan|jalanin|<turnOn>) (<again> <theTimer>|<theTimer> <again>)
      <theTimer> [tolong] (<resume> [<again>]|(jalankan|jalanin|jalan) <again>)`),
    "timer.restart": orders(`
      <restart> [lagi] <theTimer> [lagi] [<fromStart>|(<become>|selama) {seconds:looseDuration}]
      mulai ([lagi] <theTimer> [lagi] <fromStart>|<fromStart> <theTimer>|lagi <theTimer>)
      <theTimer> [tolong] (<restart> [lagi] [<fromStart>]|mulai [lagi] <fromStart>)
      (<change> <oneTimer> [dari {length:looseDuration}]|<oneTimer> <change>) (jadi|menjadi|ke) {seconds:looseDuration}
      ((jadikan|jadiin) <oneTimer>|<oneTimer> (harusnya|seharusnya|jadi|(diganti|diubah) [jadi|ke])) {seconds}`),
    "timer.adjust": orders(`
      <addTime> [waktu] [lagi] {seconds} [lagi] [[ke|di|pada|<for>] <theTimer>|(ke|<for>) {name}]
      <addTime> [waktu] [ke|di|pada|<for>] (<theTimer> [selama|sebanyak] {seconds} [lagi]|<timer> [{name}])
      <addTime> waktu [[<for>] {name:dish}] {seconds} [lagi]
      (<theTimer>|waktu|{name:dish}) [tolong] (<addTime> [waktu] {seconds} [lagi]|<takeTime> {seconds:lessDuration})
      (kasih|beri) (<theTimer>|{name:dish}) {seconds} lagi
      <takeTime> [waktu] {seconds:lessDuration} [[dari|di|pada|<for>] [waktu] <theTimer>|(dari|<for>) {name}]
      <takeTime> [waktu] <theTimer> [sebanyak] {seconds:lessDuration}`),
    "timer.rename": orders(`
      <change> nama <oneTimer> [(jadi|menjadi|ke) {newName}]
      (namai|namain|(beri|kasih) nama) <timer> [{length}] <mine> [dengan|jadi] {newName}`),
  },
  followOns: {
    timer: {
      "timer.cancel": ["(hapus|buang|cancel) [yang] [itu]", "(batalkan|batalin) yang itu"],
      "timer.pause": ["<pause> [itu] [<briefly>]"],
      "timer.resume": ["(<resume> [itu] [lagi]|(jalankan|jalanin) lagi)"],
      "timer.restart": [
        "(reset|mulai ulang|(ulang|ulangi|mulai) [lagi] <fromStart>)",
        "[bukan|salah] (<change> [jadi|ke]|jadikan|jadiin|jadi|maksud [<me>]|bukan) {seconds:looseDuration}",
      ],
      "timer.adjust": ["<addTime> [lagi] {seconds} [lagi]", "{seconds} lagi", "<takeTime> {seconds:lessDuration}"],
      "timer.status": ["(<isLeft> <howLong> [lagi]|<howLong> lagi|kapan (bunyi|selesai))"],
      "timer.rename": ["(namai|namain|(beri|kasih) nama|<change> nama (jadi|menjadi)) {newName}"],
    },
  },
  examples: lists({
    "timer.start": `aku lagi rebus telur kasih waktu tujuh menit, nasinya butuh dua puluh menit tolong hitung, bunyikan tiga menit lagi, panggil aku sepuluh menit lagi,
      kuenya dipanggang empat puluh menit pasang timernya, tolong timerin lima menit, mulai menghitung delapan menit untuk mi, jagain waktu seperempat jam,
      pakai timer dua belas menit, timernya disetel setengah jam, kabari kalau lima menit sudah lewat, aktifkan hitungan sembilan puluh detik, timer dipasang enam menit ya`,
    "timer.cancel": `timer telurnya sudah nggak kepakai, aku sudah selesai dengan timer nasi, singkirkan timer itu, timernya udahan aja, bersihkan semua timer,
      ayamnya sudah matang matikan timernya, berhenti menghitung mundur, tutup timer kue, cabut timer yang sepuluh menit, timernya gak usah diterusin`,
    "timer.status": `nasinya masih lama nggak, timernya sudah mau habis belum, kapan ayamnya matang, masih ada sisa berapa menit, aku tadi pasang timer nggak,
      info timer dong, telurnya sudah selesai belum, berapa menit lagi sampai timernya bunyi, waktu yang tersisa untuk kue berapa, timer saya sekarang di menit berapa`,
    "timer.pause": `timernya ditahan dulu, setop dulu timernya nanti lanjut, istirahatkan timer sebentar, tunggu jeda timer nasi, tolong timernya ditunda sebentar,
      pending dulu timernya, hold timer telur, bekukan hitungan mundurnya`,
    "timer.resume": `timernya boleh jalan lagi, sambung lagi timer nasi, lepas jeda timernya, terusin hitungannya, aku sudah balik lanjutkan timer,
      lanjut menghitung mundur, timer yang dijeda jalankan, unpause timer telur`,
    "timer.restart": `timernya balikin ke awal, hitung ulang dari awal timernya, putar ulang timer telur, pasang timer yang sama sekali lagi, timernya mulai dari nol lagi,
      kembalikan timer nasi ke awal, timernya harusnya dua puluh menit, riset timernya`,
    "timer.adjust": `nasinya perlu dua menit lagi, kasih tambahan lima menit di timer, timernya kurang lama tambah semenit, bikin timer lebih lama tiga menit,
      timernya dipercepat dua menit, ambil tiga puluh detik dari timer teh, mundurkan timer sepuluh menit, ekstra lima menit buat ayam, timernya kelamaan kurangi semenit`,
    "timer.rename":
      "kasih timer ini nama lain, timer nasi ganti nama jadi ketan, nama timernya salah, sebut timer itu bolu, nama timer telur diganti jadi puding",
  }),
  fragments: {
    "timer.rename": ["<oneTimer>", "(jadi|menjadi) {newName}"],
    "timer.start": ["[selama|dalam] {seconds} [lagi]", "<timer> {name}", "<called>", "{name:dish}"],
    "timer.cancel": ["<theTimer>", NAMED, "{name:dish}"],
    "timer.status": ["<theTimer>", NAMED, "{name:dish}", "<howLong>"],
    "timer.pause": ["<theTimer>", NAMED],
    "timer.resume": ["<theTimer>", NAMED],
    "timer.restart": ["<theTimer>", "(jadi|menjadi|ke|harusnya) {seconds}", NAMED],
    "timer.adjust": [
      "<theTimer>",
      NAMED,
      "{name:dish}",
      "(<addTime>|ekstra|perlu|butuh|lebih lama) [waktu] {seconds} [lagi]",
      "{seconds} (lagi|lebih lama)",
      "(mundurkan|mundurin) <theTimer> {seconds}",
      "(<takeTime>|dipercepat|ambil|lebih cepat) {seconds:lessDuration}",
      "{seconds:lessDuration} lebih (cepat|singkat|pendek)",
    ],
  },
  answers: {
    "timer.rename.newName": ["[namai|namanya|kasih nama] {newName}"],
    "timer.start.seconds": ["[selama|<for>] {seconds:looseDuration}"],
    "timer.adjust.seconds": ["[<addTime>] {seconds:looseDuration} [lagi]", "<takeTime> {seconds:lessDuration}"],
    "timer.which": [
      "[<timer>] [yang] ([<for>] {name}|{length}|{position})",
      "(<everyOne>|keduanya|dua duanya) {all=true}",
      "[yang] [nomor] (satu {position=1}|dua {position=2}|tiga {position=3}|empat {position=4})",
    ],
  },
  replies: {
    timer: "timer [{name}|{askedSeconds:length}]",
    "timer.named": "[{all}semua timer kecuali {except}|{all}semua timer|timer {name}|timer {length:length}|timer]",
    "timer.start.meant": "pasang timer[ {name}][ {seconds:duration}]",
    "timer.cancel.meant": "batalkan {:timer.named}",
    "timer.status.meant": "cek {:timer.named}",
    "timer.pause.meant": "jeda {:timer.named}",
    "timer.resume.meant": "lanjutkan {:timer.named}",
    "timer.restart.meant": "mulai ulang {:timer.named}[ selama {seconds:duration}]",
    "timer.adjust.meant": "ubah {:timer.named}[ sebanyak {seconds:duration}]",
    "timer.rename.meant": "ganti nama {:timer.named}",
    "timer.rename.newName": "Mau diberi nama apa?",
    "timer.renamed": "{:timer} sekarang bernama {newName}.",
    "timer.renamed.undo": "Dibatalkan. Namanya kembali {:timer}.",
    "timer.started": "Timer [{name} ]{seconds:duration} dimulai.",
    "timer.started.undo": "Baik, {:timer} dibatalkan.",
    "timer.start.seconds": "Berapa lama?",
    "timer.adjust.seconds": "Mau ditambah atau dikurangi berapa lama?",
    "timer.tooShort": "Timer paling singkat satu detik.",
    "timer.tooLong": "Timer paling lama {most:duration}.",
    "timer.tooMany": "Sudah ada {most} timer. Batalkan satu dulu.",
    "timer.none": "Tidak ada timer.",
    "timer.missing": "Tidak ada timer [{name}|{length:length}|itu]. Yang ada {others:timer.the}.",
    "timer.noOther": "Tidak ada timer lain.",
    "timer.the": "{:timer}",
    "timer.which": "Yang mana: {choices:timer.the:or}?",
    "timer.whichAlike": "Yang mana: {choices:timer.placed:or}?",
    "timer.placed": "yang {position:ordinal}[, untuk {name},] dengan sisa {left:duration}",
    "timer.whichOfMany": "Ada {choices:count} timer. Yang mana?",
    "timer.cancelled": "{:timer} dibatalkan.",
    "timer.cancelled.undo": "Baik, {:timer} dikembalikan.",
    "timer.cancelled.all": "{count} timer dibatalkan.",
    "timer.cancelled.all.undo": "Baik, {count} timer dikembalikan.",
    "timer.status": "[Ada {count} timer. ]{soonest:timer.state:sentences}[ Masih ada {more} lagi.]",
    "timer.state":
      "[{over}{:timer} sudah selesai.|{paused}{:timer} sedang dijeda, sisa {left:duration}.|{:timer} tinggal {left:duration}.]",
    "timer.paused": "{:timer} dijeda, sisa {left:duration}.",
    "timer.paused.undo": "Baik, {:timer} berjalan seolah tidak pernah dijeda.",
    "timer.paused.all": "{count} timer dijeda.",
    "timer.paused.already": "{:timer} memang sedang dijeda.",
    "timer.paused.already.all": "Semuanya memang sedang dijeda.",
    "timer.resumed": "{:timer} dilanjutkan, sisa {left:duration}.",
    "timer.resumed.undo": "Baik, {:timer} dijeda lagi.",
    "timer.resumed.all": "{count} timer dilanjutkan.",
    "timer.resumed.already": "{:timer} memang sedang berjalan.",
    "timer.resumed.already.all": "Semuanya memang sedang berjalan.",
    "timer.restarted": "Timer [{name} ]dimulai ulang, {askedSeconds:duration}.",
    "timer.restarted.undo": "Baik, timer [{name} ]kembali seperti tadi.",
    "timer.restarted.all": "{count} timer dimulai ulang.",
    "timer.lengthened": "Ditambah {seconds:duration}. {:timer.left}",
    "timer.lengthened.undo": "Baik, tambahan {seconds:duration} dibatalkan.",
    "timer.lengthened.all": "{count} timer ditambah {seconds:duration}.",
    "timer.shortened": "Dikurangi {seconds:duration}. {:timer.left}",
    "timer.shortened.undo": "Baik, {seconds:duration} tadi dikembalikan.",
    "timer.shortened.all": "{count} timer dikurangi {seconds:duration}.",
    "timer.left": "Timer [{name} ]tinggal {left:duration}.",
    "timer.notThatMuch": "{:timer} tinggal {left:duration}, jadi tidak saya ubah.",
    "timer.ringing": "{:timer} sudah selesai.",
    "timer.missed": "{:timer} sudah selesai {ago:duration} yang lalu.",
  },
};
