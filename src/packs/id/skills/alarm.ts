import type { SkillText } from "../../../core/pack.ts";
import { lines, lists, under } from "../../writing.ts";
import { orders } from "../orders.ts";

const aboutAlarm = {
  "alarm.cancel": ["<dropThat>", "<skipOne> [itu|[yang] {when}] {skip=true}"],
  "alarm.change": [
    "<makeThat> {at:looseMoment}",
    "(<putBack> {seconds}|<bringForward> {seconds:lessDuration})",
    "(namai|namain|(kasih|beri) nama) {newName}",
  ],
  "alarm.set": ["satu lagi [<for>] {at}"],
};

export const text: SkillText = {
  rules: {
    alarmWord: "(alarm|alaram|[jam] weker|[jam] beker)",
    newAlarm: "(<startTimer>|<add>|jadwalkan|bunyikan)",
    alarmAt: "([[supaya|biar|yang] (bunyi|berbunyi)] [<for>|ke] {at}|(<for>|di|pada) {at:looseMoment})",
    alarmCalled: "([<for>|bernama|namanya|dengan (nama|label)] {name})",
    secondAlarm: "((dan|sama) [satu lagi] {also:timeFirst})",
    wake: "(bangunkan|bangunin|banguni|membangunkan|ngebangunin|dibangunkan|dibangunin)",
    forWhen: "([yang] [<for>] {when:looseMoment})",
    oneAlarm:
      "<alarmWord> <mine> [[yang] ((berikutnya|selanjutnya) {position=1}|{position})] [[yang] <alarmCalled>] [<forWhen>] <mine>",
    allAlarms:
      "((semua|seluruh|kedua) <alarmWord> <mine> [<forWhen>]|<alarmWord> <mine> [<forWhen>] (semua|semuanya)) {all=true}",
    theAlarm: "(<oneAlarm>|<allAlarms>)",
    moveIt: "(<change>|pindah|pindahkan|pindahin|geser|geserin|diganti|diubah|digeser|dipindah|(jadwalkan|atur) ulang)",
    putBack: "(mundurkan|mundurin|undur|undurkan|undurin|dimundurkan|dimundurin)",
    bringForward: "(majukan|majuin|dimajukan|dimajuin)",
    skipOne: "(lewati|lewatkan|lewatin|skip|liburkan)",
    dropThat: "((hapus|buang|cancel) [yang] [itu]|(batalkan|batalin) yang itu)",
    makeThat: "[bukan|salah] (<moveIt> [jadi|ke]|jadikan|jadiin|maksud [<me>]|bukan)",
    recount: "<makeThat> {count}",
    isSet:
      "[yang] [<already>|sedang|masih|lagi] [<me>] (aktif|nyala|menyala|terpasang|dipasang|disetel|diset|diatur|pasang|setel|ada|dibuat|buat|punya)",
    whatHour: "(jam|pukul) berapa [saja|aja]",
  },
  sentences: {
    "alarm.set": [
      ...orders(`
        [{at}] [tolong] <newAlarm> <alarmWord> [nya|baru|lagi] [<me>] [<alarmCalled>] [<alarmAt> [<secondAlarm>|<alarmCalled> [{at}]]]
        <newAlarm> <alarmWord> {at:timeFirst}
        <alarmWord> [baru] [<alarmCalled>] [<for>] {at:timeFirst} [<for> {name}]
        <alarmWord> (baru|[<for>] {at}|[nya] [tolong] (<setTo>|dipasang|disetel|diset) <alarmAt>)
        [nanti] [{at}] [tolong] [<me> [minta]] <wake> [<me>] {waking=true} [ya] [{at:looseMoment} [<secondAlarm>|<for> {name}]]
        [{at}] <newAlarm> <alarmWord> [<alarmAt>] [<for>|biar|supaya] (bangun [tidur]|<wake> [<me>]) {waking=true} [<alarmAt>]
        <startTimer> <timer> [{name}] (sampai|sampe|hingga) {at:timeFirst}
        <tellMe> (kalau|kalo) <already> {at:timeFirst}`),
      "[{at}] [<me>] (harus|perlu|mesti|mau|ingin) bangun {waking=true} {at}",
    ],
    "alarm.cancel": orders(`
      (<cancel>|nonaktifkan|nonaktifin) [saja|aja] <theAlarm>
      (matikan|matiin|mematikan|<halt>|diamkan) <theAlarm> {silence=true}
      <theAlarm> [tolong] (<cancel>|<not> jadi|(<turnOff>|<halt>|off) {silence=true})
      [<me>] <not> (usah|perlu|butuh|jadi) <theAlarm> [lagi]
      <skipOne> <theAlarm> [sekali|kali ini] {skip=true}
      ((jangan|<not> (usah|perlu)) <wake> [<me>] {when}|{when} (jangan|<not> (usah|perlu)) <wake> [<me>]) {all=true}`),
    "alarm.list": lines(`
      (<showMe> [daftar]|daftar) <theAlarm> [<isSet>]
      [{when}] <theAlarm> [<isSet>] [<for>|di] [ada] (<whatHour>|kapan|<whatAll>|ada berapa|mana saja) [<isSet>] [{when}]
      (<whatHour>|kapan|<whatAll>) <theAlarm> [<isSet>|bunyi|berbunyi] [{when}]
      <oneAlarm> (bunyi|berbunyi) (<whatHour>|kapan)
      [{when}] [<whether>] ([<me>] (punya|ada) [berapa]|adakah|berapa [banyak]|[<me>] <already> (pasang|setel|set)) <alarmWord> [<whatAll>|<not>|<whatHour>] [<isSet>] [<forWhen>] [<yet>]
      ([<whether>] <oneAlarm> (<already>|masih) <isSet> [<yet>]|<whether> <oneAlarm> <isSet>)
      (berapa (lama|jam|menit) lagi [sampai] <oneAlarm> [bunyi|berbunyi]|<oneAlarm> [bunyi] berapa (lama|jam|menit) lagi) {left=true}`),
    "alarm.snooze": orders(`
      (snooze|snuz|tunda|tundain) [dulu] [(<alarmWord>|pengingat) <mine>] [dulu] [lagi|<briefly>|[selama] {seconds:looseDuration} [lagi]]
      <alarmWord> [tolong] (snooze|di snooze|tunda|ditunda) [dulu] [[selama] {seconds} [lagi]]
      [biarkan <me>] tidur {seconds} lagi
      (<wake>|ingatkan|ingetin|bunyi|bunyikan) [<me>] lagi ([dalam] {seconds} [lagi]|nanti)`),
    "alarm.change": orders(`
      <moveIt> [jam|waktu] <oneAlarm> [dari {when:looseMoment}] [(jadi|menjadi|ke) {at:looseMoment}]
      (<oneAlarm> [tolong] (<moveIt>|<putBack>|<bringForward>)|(<putBack>|<bringForward>) <oneAlarm>) (jadi|menjadi|ke) {at:looseMoment}
      (<putBack> <oneAlarm>|<oneAlarm> <putBack>) {seconds}
      (<bringForward> <oneAlarm>|<oneAlarm> <bringForward>) {seconds:lessDuration}
      <moveIt> <oneAlarm> ({seconds} lebih (lambat|siang)|{seconds:lessDuration} lebih (awal|cepat|pagi))
      <change> nama <oneAlarm> (jadi|menjadi) {newName}`),
  },
  followOns: {
    alarm: aboutAlarm,
    alarmSoon: { ...aboutAlarm, "alarm.change": ["<recount>", ...aboutAlarm["alarm.change"]] },
  },
  answers: {
    "alarm.set.at": ["[<for>] {at:looseMoment}"],
    "alarm.change.at": ["[ke|jadi|<for>] {at:looseMoment}"],
    "alarm.whichDate": ["{when:looseMoment}"],
    "alarm.which": [
      "[<alarmWord>] [yang] ({position}|berikutnya {position=1}|{narrowed:looseMoment}|[<for>] {name})",
      "(<everyOne>|keduanya|dua duanya) {all=true}",
    ],
  },
  examples: lists({
    "alarm.set": `besok aku harus sudah bangun jam lima, pastikan saya bangun jam enam, alarmnya dibunyikan jam tujuh ya, aku ada pesawat pagi bangunin jam empat,
      tolong alarmin jam setengah enam, pakai alarm jam sembilan malam, bunyikan bel jam dua belas siang, besok kerja pagi pasang alarm jam lima, gugah aku jam tiga buat sahur`,
    "alarm.cancel": `alarm besok sudah tidak diperlukan, singkirkan alarm jam tujuh, bersihkan semua alarm, besok libur alarmnya dimatikan saja, cabut alarm pagi,
      aku nggak butuh alarm lagi, alarm yang hari Jumat tiadakan, alarmnya berisik matiin`,
    "alarm.list": `besok aku dibangunkan jam berapa, tadi aku sudah pasang alarm belum, alarm mana saja yang hidup, aku mau tahu alarm yang aktif, info alarm dong,
      alarm terdekat kapan bunyinya, alarmku disetel untuk jam berapa, ada alarm buat akhir pekan`,
    "alarm.snooze": `aku mau tidur sebentar lagi, masih ngantuk lima menit lagi, bunyi lagi sepuluh menit ya, tunda dulu bunyinya, alarmnya nanti lagi,
      kasih aku tidur sepuluh menit, snooze dulu alarmnya bentar, belum mau bangun tunda sebentar`,
    "alarm.change": `alarmnya jadi jam delapan saja, bangunnya ganti jam tujuh, alarm pagi dibuat lebih awal, jam alarmnya salah, koreksi alarm ke jam enam,
      tukar alarm jam lima dengan jam enam, edit alarm saya, alarm besok digeser ke jam sembilan`,
  }),
  fragments: {
    "alarm.set": ["{at}", "(bernama|namanya|<for>) {name}", "(<wake>|bangun|gugah) {waking=true}"],
    "alarm.cancel": [
      "{when}",
      "<theAlarm>",
      "<everyOne> {all=true}",
      "<skipOne> {skip=true}",
      "(<turnOff>|<halt>) {silence=true}",
    ],
    "alarm.list": ["{when}", "<whatHour>", "(berikutnya|terdekat) {position=1}", "berapa lama {left=true}"],
    "alarm.snooze": ["{seconds}"],
    "alarm.change": [
      "(jadi|menjadi|ke|ganti|dengan) {at:looseMoment}",
      "(dari|bukan) {when:looseMoment}",
      "<oneAlarm>",
      "(<putBack> {seconds}|{seconds:lessDuration} lebih (awal|cepat))",
    ],
  },
  replies: {
    "alarm.set.meant": "pasang alarm",
    "alarm.cancel.meant": "[{skip}lewati|batalkan] [{all}semua alarm itu|alarm {name}|alarm]",
    "alarm.list.meant": "sebutkan alarm Anda",
    "alarm.snooze.meant": "tunda[ {seconds:duration}]",
    "alarm.change.meant": "ubah alarm[ {name}]",
    "day.said":
      "[{today}hari ini|{tomorrow}besok|{yesterday}kemarin|{thisWeek}hari {day:weekday}|{otherYear}{day:fullDate}|{day:weekday}, {day:monthDay}]",
    moment: "[{midnight}tengah malam nanti|{day:day} pukul {atMs:time}]",
    recurrence:
      "[{daily}setiap hari|{workdays}setiap hari kerja|{weekends}setiap Sabtu dan Minggu|setiap {seconds:duration}|{weekly}{each}setiap hari {weekdays:weekday}|{weekly}{:recurrence.gap} pada hari {weekdays:weekday}|{monthly}{:recurrence.gap} pada {:recurrence.day}|{:recurrence.gap} pada {:recurrence.day} bulan {month:monthName}|{:recurrence.gap}{easter} sekitar Paskah|{:recurrence.gap}]",
    "recurrence.gap": "setiap [{each}|{other}dua |{interval} ]{unit:recurrence.unit}",
    ...under("recurrence.unit", { minute: "menit", day: "hari", week: "minggu", month: "bulan", year: "tahun" }),
    "recurrence.day":
      "[{lastDay}hari terakhir|tanggal {day:nth}|{lastOne}{weekdays:weekday} terakhir|{weekdays:weekday} {nth:ordinal}]",
    "nth.other": "{value}",
    schedule:
      "[{timeOnly}pukul {localMs:localTime}|{often}{repeat:recurrence}|{repeat:recurrence} pukul {localMs:localTime}|{atMs:moment}][ sampai {until:day}][{starts}, berikutnya {day:day}]",
    "schedule.past": "{atMs:moment} sudah lewat.",
    "schedule.tooFar": "Itu terlalu jauh. Paling jauh {most} tahun ke depan.",
    "schedule.unclear": "Waktunya kurang jelas. Tolong minta satu per satu.",
    "schedule.noHours": "Pengulangan tidak bisa dibatasi pada jam tertentu, jadi belum dipasang.",
    "schedule.ended": "Itu akan berakhir sebelum sempat berbunyi.",
    "schedule.toWhen": "Jadi kapan?",
    unclearDay:
      "[Maksudnya {either:monthDay:or}?|{noSuchDay}Tanggal itu tidak ada. Hari apa?|{otherWeekday:monthDay} jatuh pada hari {otherWeekday:weekday}. Hari apa maksudnya?|Hari apa?]",

    alarm: "alarm [{label:turned} ]{:schedule}",
    "alarm.the": "{:alarm}",
    "alarm.item": "[{label:turned}, ]{:schedule}",
    "alarm.set": "Alarm [{label:turned} ]dipasang untuk [{seconds:duration} lagi, pukul {atMs:time}|{:schedule}].",
    "alarm.set.undo": "Baik, alarm itu dibatalkan.",
    "alarm.set.at": "[{trouble:unclearDay}|Jam berapa?]",
    "alarm.already": "Alarm [{label:turned} ]untuk {:schedule} sudah ada.",
    "alarm.tooMany": "Sudah ada {most} alarm. Batalkan satu dulu.",
    "alarm.none": "Tidak ada alarm.",
    "alarm.noneSuch": "Tidak ada alarm [untuk {day:day}|seperti itu].",
    "alarm.missing": "Alarm itu tidak ada. Yang ada [{others:alarm.the}|{count} alarm lain].",
    "alarm.which": "Yang mana: {choices:alarm.item:or}?",
    "alarm.whichOfMany": "Ada {choices:count} alarm. Yang mana?",
    "alarm.cancelled": "{:alarm.the} dibatalkan.",
    "alarm.cancelled.undo": "Baik, {:alarm} dikembalikan.",
    "alarm.cancelled.all": "{count} alarm dibatalkan.[{kept} Yang berulang tetap berjalan sesudahnya.]",
    "alarm.cancelled.all.confirm": "Batalkan [{some}{count} alarm itu|semua alarm, {count} buah]?",
    "alarm.cancelled.all.undo": "Baik, {count} alarm dikembalikan.",
    "alarm.skipped":
      "Alarm [{label:turned} ]tidak akan berbunyi [{days:day}|pada {count} hari itu|kali ini]. Berikutnya {atMs:moment}.",
    "alarm.skipped.undo": "Baik, alarm akan berbunyi seperti biasa.",
    "alarm.one": "Alarm [{label:turned} ][{timeOnly}{day:day} ]terpasang untuk {:schedule}.",
    "alarm.list": "Ada {count} alarm[ untuk {day:day}]. {told:alarm.line:sentences}[ Masih ada {more} lagi.]",
    "alarm.line": "{:alarm.item}.",
    "alarm.left": "Alarm [{label:turned} ]berbunyi {seconds:duration} lagi, pukul {atMs:time}.",
    "alarm.changed": "Alarm [{label:turned} ]diubah ke {:schedule}[{once}, sekali itu saja].",
    "alarm.changed.undo": "Baik, alarm kembali seperti tadi.",
    "alarm.snoozed": "Ditunda {seconds:duration}.",
    "alarm.snoozed.undo": "Baik, tidak jadi ditunda.",
    "alarm.snooze.nothing": "Tidak ada yang sedang berbunyi.",
    "alarm.snooze.range": "Saya bisa menunda dari satu detik sampai satu hari.",
    "alarm.ringing": "Sekarang pukul {atMs:time}. Ini alarm [{label:turned}|Anda].",
    "alarm.missed": "Alarm [{label:turned} ]{atMs:moment} terlewat[, juga {others} alarm sebelumnya].",
  },
};
