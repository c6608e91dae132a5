import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";

export const text: SkillText = {
  rules: {
    musicPlay: "(putar|putarkan|putarin|puter|puterin|memutar|muter|mainkan|mainin|memainkan|play) [<me>]",
    musicHear: "(dengar|denger|dengarkan|dengerin|mendengarkan)",
    musicPutOn: "(<musicPlay>|<musicHear>|setel|setelin|setelkan|stel|nyetel|pasang|pasangin|<turnOn>)",
    musicWord: "(musik|lagu|lagu lagu|tembang|music)",
    musicSong: "(lagu|trek|track|musik)",
    musicIt: "(<musicWord>|radio|album|playlist|pemutaran|siaran) <mine>",
    musicNamed: `(<musicWord> [nya] [yang] {query}|lagu [yang] (berjudul|judulnya) {query:anyTitle} {kind=song}|album {query:anyTitle} {kind=album}
      |(<musicWord>|sesuatu) (dari|oleh|milik|punya) {query:anyTitle} {kind=artist}|(playlist|daftar (putar|lagu)) {query:anyTitle} {kind=playlist})`,
    musicWhat: "({query}|<musicNamed>)",
    musicAny: "([semua] <musicWord> [<me>] [apa (saja|aja)]|sesuatu|apa (saja|aja))",
    musicStation: "(stasiun [radio]|saluran [radio]|radio)",
    following: "(berikutnya|selanjutnya|berikut|setelah ini|sesudah ini)",
    preceding: "(sebelumnya|sebelum ini)",
    playingNow: "yang [sedang|lagi|sekarang] (diputar|diputer|dimainkan|main|disetel) [ini]",
  },
  sentences: {
    "music.play": orders(`
      <musicPutOn> (<musicAny>|<musicNamed>) [[secara] acak {shuffle=true}|berulang [ulang] {repeat=all}]
      <musicPlay> {query} [secara acak {shuffle=true}]
      (musik|<musicWord> (nyalakan|nyalain|putar|puter))
      <musicPutOn> (dangdut {query=dangdut}|jazz {query=jazz}|pop {query=pop}|rock {query=rock}|keroncong {query=keroncong})
      (acak|acakin|shuffle) [<musicAny>|<musicNamed>|playlist|antrean] {shuffle=true}
      (<turnOn> {shuffle=true}|<turnOff> {shuffle=false}) [mode] (acak|shuffle)
      (<turnOn> {repeat=all}|<turnOff> {repeat=off}) [mode] (ulang|repeat|pengulangan)
      ((ulang ulang|ulangi terus|repeat) lagu ini|(ulang|ulangi|putar) lagu ini terus) {repeat=song}
      (ulangi|ulang|repeat) (semua lagu|(album|playlist) ini) {repeat=all}
      (<musicPlay> <musicWhat> (setelah|habis) [lagu] ini|(setelah|habis) [lagu] ini <musicPlay> <musicWhat>) {placing=next}
      ((antrekan|antrikan) <musicWhat>|<putOn> <musicWhat> ke (antrean|antrian)) {placing=last}
      (<musicPutOn>|buka) [siaran] radio {kind=station}
      (<musicPutOn>|(ganti|pindah) ke) (<musicStation> {query:station}|{query:station} di radio) {kind=station}
      <musicPutOn> {query:evidentStation} {kind=station}`),
    "music.pause": orders(`
      (jeda|jedakan|jedain|pause|paus) [dulu|<briefly>] [<musicIt>] [<briefly>]
      ((tahan|tunda) [dulu] <musicIt> [<briefly>]|<halt> (<briefly> <musicIt>|<musicIt> <briefly>))
      <musicIt> [tolong] (<pause> [<briefly>]|<halt> <briefly>)`),
    "music.resume": orders(`
      <resume> [<again>] [putar|memutar] <musicIt> [<again>]
      (resume|unpause|play|putar|mainkan|lanjutkan)
      (<musicPlay>|<turnOn>|setel) (<again> (musik|lagu|radio) [nya]|(musik|lagu|radio) [nya] <again>)
      <musicIt> [tolong] (<resume> [<again>]|(<turnOn>|putar|puter) <again>)`),
    "music.next": orders(`
      [<musicPlay>|(ganti|pindah|lanjut|lompat|skip|langsung) [ke]|ke] (<musicSong>|stasiun) [yang] (<following>|lain [nya])
      [<musicPlay>|(ganti|pindah|lanjut) [ke]] [yang] (berikutnya|selanjutnya)
      ((next|skip|lewati|lewatin|lewatkan) [<musicSong> <mine>|yang ini|song]|(ganti|gantiin) (<musicSong>|stasiun) <mine>|<musicSong> [ini] (ganti|diganti|skip|lewati|next))
      (lewati|skip|maju) {count} lagu
      (<musicPlay>|lompat ke) (trek|track|lagu) nomor {track}
      ((maju|majukan|majuin) [lagu] {seconds}|percepat lagu {seconds=30})`),
    "music.previous": orders(`
      [<musicPlay> [<again>]|(kembali|balik|balikin|kembalikan|mundur|ganti|pindah) [lagi] [ke]|ke|ulangi|ulang] (<musicSong>|stasiun) [yang] (<preceding>|tadi|barusan) [lagi]
      ((kembali|balik) ke yang <preceding>|<musicPlay> yang <preceding>|sebelumnya|previous)
      (mundur|kembali|balik) {count} lagu
      ((ulangi|ulang|ulangin|<musicPlay> ulang) lagu [ini] [<fromStart>]|<musicPlay> [lagu [ini]] <fromStart>) {count=0}
      ((mundur|mundurkan lagu|mundurin lagu) {seconds}|putar mundur {seconds=15})`),
    "music.stop": orders(`
      (<halt>|<turnOff>|tutup) [putar|memutar] <musicIt>
      <musicIt> [tolong] (<halt>|<turnOff>|off|udahan|cukup)
      ((sudah|udah|udahan|cukup) <musicIt>|berhenti (memutar|putar)|(kosongkan|hapus) (antrean|antrian))`),
    "music.status": lines(`
      [ini|sekarang] [lagi|sedang] [putar|muter|memutar] [judul] (<musicSong>|album|radio|stasiun) (apa|siapa) [ini|itu|<playingNow>|yang ini]
      (apa (judul|nama) (<musicSong>|album|stasiun) [ini|itu|<playingNow>]|[judul|nama] <musicSong> (ini|<playingNow>) [judul] apa|apa <playingNow>|[ini] judulnya apa|apa judulnya)
      ([ini] siapa (penyanyi|artis|yang (nyanyi|menyanyikan|nyanyiin)) [lagu] [ini|itu]|[ini|lagu ini] (penyanyi|yang nyanyi) [lagu ini] siapa)
      (lagu <following> apa|apa lagu <following>|(setelah|habis) ini lagu apa) {upcoming=true}`),
    "radio.save": orders(`
      (simpan|simpen|favoritkan) <musicStation> ini [(sebagai|dengan nama) {name:station}]
      (simpan|<add>) <musicStation> {name:station} (dari|dengan alamat) {url}`),
    "radio.list": lines(`
      (<showMe> [daftar]|daftar) <musicStation> [<me>|favorit|[yang] tersimpan]
      <musicStation> <whatAll> yang (tersimpan|disimpan|ada|<me> simpan)`),
    "radio.forget": orders("(lupakan|hapus) <musicStation> (ini|{name:station}) [dari favorit]"),
  },
  followOns: {
    music: {
      "music.play": ["(cari|coba) [di] radio {kind=station}"],
      "music.previous": ["(kembali|balik|mundur)"],
      "music.status": ["(berikutnya|selanjutnya|habis ini) apa {upcoming=true}"],
      "music.resume": ["(lanjut|lanjutin|teruskan|terusin|putar lagi)"],
      "radio.save": ["simpan [ini] [sebagai {name:station}]"],
    },
  },
  answers: { "music.play.station": ["[<musicPlay>] {query:station}"] },
  examples: lists({
    "music.play": `lagi pengen dengerin Chrisye, kasih musik buat masak, setel dangdut dong, carikan lagu Bengawan Solo lalu putar, ada lagu Iwan Fals nggak putarin, temani aku dengan musik jazz,
      sepi nih musiknya dong, request lagu Tulus, aku mau dengar keroncong, hibur aku pakai lagu, cari siaran radio berita`,
    "music.pause":
      "musiknya ditahan sebentar, ada telepon jeda dulu lagunya, istirahatkan musiknya dulu, tekan pause, pause yang lagi diputar, tunggu lagunya jeda dulu, radionya pause bentar",
    "music.resume":
      "musiknya boleh jalan lagi, sambung lagi lagunya, terusin yang tadi diputar, tekan play, jalankan lagi musiknya, lanjut dengerin musik, mulai lagi lagunya",
    "music.next":
      "aku nggak suka lagu ini ganti, bosan lagu ini yang lain dong, bukan yang ini lewati, kasih lagu yang lain, loncat ke lagu sesudahnya, coba stasiun lain, tukar lagunya",
    "music.previous":
      "aku mau lagu yang barusan lagi, mundurin satu lagu, balik ke trek yang tadi dong, putar lagi yang sebelum ini, kembali ke lagu terakhir, yang tadi enak putar lagi",
    "music.stop":
      "sudah cukup dengar musiknya, aku sudah selesai mendengarkan, musiknya sudahan saja, hentikan yang sedang diputar, radionya tolong dimatikan saja, stop semua musik",
    "music.status":
      "penyanyinya siapa ini, lagu ini namanya apa ya, ini dari album mana, kita lagi dengar apa, enak nih lagunya siapa, kasih tahu judul lagu ini, band apa yang lagi main",
    "radio.save":
      "jadikan stasiun ini favorit, ingat stasiun radio ini, masukkan radio ini ke favorit, tandai saluran ini, simpan stasiun yang sedang diputar",
    "radio.list":
      "radio favoritku apa saja, stasiun mana yang pernah kusimpan, ada berapa stasiun tersimpan, kamu tahu stasiun radio apa saja, sebut semua radio favorit",
    "radio.forget":
      "keluarkan stasiun ini dari favorit, stasiun ini tidak usah disimpan, buang radio ini dari simpanan, cabut saluran ini dari favorit, hilangkan stasiun tersimpan ini",
  }),
  fragments: {
    "music.play": [
      "(<musicPlay>|<musicHear>|setel|setelin) <musicWhat>",
      "<musicNamed>",
      "(radio|stasiun|fm) {kind=station}",
      "(acak|shuffle) {shuffle=true}",
    ],
    "music.next": ["{count} lagu"],
    "music.previous": ["{count} lagu"],
    "music.status": ["<following> {upcoming=true}"],
    "radio.save": ["sebagai {name:station}"],
    "radio.forget": ["bernama {name:station}"],
  },
  replies: {
    "music.play.meant": "putar [{query}|{kind:music.any}|musik]",
    "music.pause.meant": "jeda musik",
    "music.resume.meant": "lanjutkan musik",
    "music.next.meant": "lagu berikutnya",
    "music.previous.meant": "lagu sebelumnya",
    "music.stop.meant": "hentikan musik",
    "music.status.meant": "sebutkan yang sedang diputar",
    "radio.save.meant": "simpan stasiun ini",
    "radio.list.meant": "sebutkan stasiun Anda",
    "radio.forget.meant": "hapus [{name}|stasiun ini]",
    "music.any": "musik",
    "music.any.station": "radio",
    "music.track": "{title}[ dari {artist}]",
    "music.found": "[{album}album {name}|{playlist}playlist {name}|{name}|musik Anda][ dari {artist}]",
    "music.playing": "Memutar {:music.found}[{shuffled} secara acak].[ {muted}Suara sedang dimatikan.]",
    "music.queued": "[{next}{:music.found} diputar setelah ini.|{:music.found} masuk antrean.]",
    "music.queued.undo": "Baik, {:music.found} dikeluarkan dari antrean.",
    "music.queueFull": "Antreannya penuh, {most} lagu.",
    "music.shuffle": "Mode acak [{on}aktif|mati].",
    "music.repeat": "{repeat:music.repeat}",
    "music.repeat.off": "Mode ulang mati.",
    "music.repeat.song": "Lagu ini akan diulang terus.",
    "music.repeat.all": "Seluruh antrean akan diulang.",
    "music.noSpeaker": "Speaker belum berjalan, jadi tidak ada yang bisa diputar. Jalankan dengan: skillet run.",
    "music.empty": "Folder musik masih kosong. Salin lagu ke sana, atau minta stasiun radio.",
    "music.missing": "{query} tidak ada di musik Anda. Untuk mencari stasiun, bilang: cari di radio.",
    "music.indexing": "Saya masih membaca folder musik[, dan belum menemukan {query}]. Coba sebentar lagi.",
    "music.nothing": "Tidak ada yang sedang diputar.",
    "music.nothingPaused": "Tidak ada yang bisa dilanjutkan.",
    "music.last": "Ini lagu terakhir di antrean.",
    "music.noTrack": "Antreannya hanya {count:songs}.",
    "music.live": "Itu tidak bisa untuk siaran langsung.",
    "music.status": "[{paused}Dijeda di|Ini] {:music.track}[, album {album}].",
    "music.upcoming": "Berikutnya {:music.track}.",
    "music.noDecoder": "Untuk memutar musik saya perlu ffmpeg, dan itu belum terpasang.",
    "music.noSound": "Tidak ada suara yang bisa saya putar dari situ.",
    "music.segmented": "Stasiun itu memakai HLS, jenis siaran yang tidak bisa saya putar.",
    "music.overtaken": "",
    "radio.status":
      "[{lost}Sedang menyambung lagi ke {name}|{paused}{name} sedang dijeda|Ini {title}, di {name}|Ini {name}].",
    "radio.which": "Stasiun yang mana[: {names:or}]?",
    "radio.notFound": "Stasiun untuk {query} tidak ditemukan.",
    "radio.noOther": "Tidak ada stasiun lain yang tersimpan.",
    "radio.notOn": "Tidak ada stasiun yang sedang diputar.",
    "radio.saved": "{name} disimpan.",
    "radio.saved.undo": "Baik, {name} tidak jadi disimpan.",
    "radio.already": "Stasiun itu sudah tersimpan sebagai {name}.",
    "radio.taken": "Nama {name} sudah dipakai stasiun lain.",
    "radio.badAddress": "Alamat stasiun harus diawali http atau https.",
    "radio.full": "Sudah ada {most} stasiun. Hapus satu dulu.",
    "radio.list": "Ada {count:stations}: {names}[, dan {more} lagi].",
    "radio.none": "Belum ada stasiun tersimpan. Saat radio diputar, bilang: simpan stasiun ini.",
    "radio.forgot": "{name} dihapus.",
    "radio.forgot.undo": "Baik, {name} tersimpan lagi.",
    "radio.unsaved": "{name} tidak ada di stasiun tersimpan.",
    "radio.inSettings": "{name} ada di pengaturan radio.stations, jadi harus dihapus dari sana.",
    "consent.directory":
      "Untuk mencari stasiun itu, saya perlu mengirim kata {query} ke Radio Browser di internet. {:consent.search.okay}",
    "consent.radio":
      "Untuk memutar {name}, saya perlu tersambung ke {host}, yang akan melihat alamat internet Anda. {:consent.search.okay}",
  },
  nouns: { songs: { other: "# lagu" }, stations: { other: "# stasiun" } },
};
