import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";

const aboutReminder = {
  "reminder.cancel": ["<dropThat>", "<skipOne> [itu|[yang] {when}] {skip=true}"],
  "reminder.change": [
    "<makeThat> {at:looseMoment}",
    "(<putBack> {seconds}|<bringForward> {seconds:lessDuration})",
    "<change> (isi|tulisan|teks) (jadi|menjadi) {newText}",
  ],
};

export const text: SkillText = {
  rules: {
    remind: "(ingatkan|ingetin|ingatin|ingetkan|mengingatkan|ngingetin|diingatkan|diingetin|remind)",
    reminderWord: "(pengingat|reminder|peringatan)",
    remindOf: "(<for>|<about>|bahwa|kalau|kalo|supaya|agar|biar|akan|[<me>] harus)",
    aboutText: "([yang] [<for>|<about>] {text})",
    oneReminder:
      "<reminderWord> <mine> [[yang] ((berikutnya|selanjutnya) {position=1}|{position})] [[yang] [<for>] {when}] [<aboutText> [[yang] {when}]]",
    allReminders: "(semua|seluruh) <reminderWord> <mine> {all=true} [<forWhen>] [(<for>|<about>) {text}]",
    theReminder: "(<oneReminder>|<allReminders>)",
    someReminders: "[semua] <reminderWord> <mine> [(berikutnya|selanjutnya) {position=1}] [<isSet>] [<forWhen>]",
  },
  sentences: {
    "reminder.set": [
      ...orders(`
        [nanti] [{at}] [tolong|jangan lupa] <remind> [<me>] [ya] [nanti] [{at}] [ya] [[<remindOf>] {text} [{at}]]
        [{at}] (<startTimer>|<add>|jadwalkan) <reminderWord> [baru] [<for> <me>] [[<for>] {at}] [[<remindOf>] {text} [[<for>] {at}]]`),
      ...lines(`
        <reminderWord> (baru|[baru] ([<for>] {at} [<remindOf>] {text}|[<remindOf>] {text} {at}))
        jangan (sampai|sampe|biarkan) <me> lupa [{at}] [<remindOf>] {text} [{at}]
        (<tellMe>|kabari <me>|kabarin <me>) {at} (<for>|supaya|agar) {text}`),
    ],
    "reminder.cancel": orders(`
      (<cancel>|<turnOff>|<halt>|coret) <theReminder>
      <reminderWord> <mine> [[yang] {when}|[yang] [<for>|<about>] {text:name}] (<cancel>|<turnOff>|<not> jadi)
      <skipOne> <theReminder> {skip=true}
      (berhenti|jangan|<not> (usah|perlu)) <remind> [<me>] [lagi] [<remindOf>] {text} [{when}] lagi
      (berhenti <remind> [<me>]|(jangan|<not> (usah|perlu)) <remind> [<me>] lagi) [<remindOf>] {text} [{when}]`),
    "reminder.list": lines(`
      (<showMe> [daftar]|daftar|<whatAll> [isi]) <someReminders> [(<for>|<about>) {text}]
      [{when}] <someReminders> [ada] (<whatAll>|ada (berapa|<not>)) [<isSet>] [<forWhen>]
      [{when}] [<whether>] ([<me>] (punya|ada) [berapa]|adakah|berapa [banyak]) <reminderWord> [<whatAll>|<not>] [<isSet>] [<forWhen>|(<for>|<about>) {text}] [<yet>]
      ((kapan|<whatHour>) <oneReminder>|<reminderWord> [<for>|<about>] {text:name} (kapan|<whatHour>))
      [<me>] [minta] <remind> [<me>] [<about>] <whatAll> [{when}]
      berapa lama lagi [sampai] <oneReminder> {left=true}`),
    "reminder.change": orders(`
      <moveIt> [jam|waktu] <oneReminder> [dari {when:looseMoment}] [(jadi|menjadi|ke) {at:looseMoment}]
      (<putBack>|<bringForward>|tunda) <oneReminder> (jadi|menjadi|ke|sampai) {at:looseMoment}
      (<putBack> <oneReminder> {seconds}|<bringForward> <oneReminder> {seconds:lessDuration})
      <reminderWord> [{text:name}] ([<moveIt>] (jadi|menjadi)|<moveIt> ke) {at:looseMoment}
      <change> (isi|tulisan|teks) <oneReminder> (jadi|menjadi) {newText}`),
  },
  followOns: {
    reminder: aboutReminder,
    reminderSoon: { ...aboutReminder, "reminder.change": ["<recount>", ...aboutReminder["reminder.change"]] },
  },
  answers: {
    "reminder.set.at": ["[<for>] {at:looseMoment}"],
    "reminder.set.text": ["[<remind> [<me>]] [<remindOf>] {text} [{at}]"],
    "reminder.change.at": ["[ke|jadi|<for>] {at:looseMoment}"],
    "reminder.whichDate": ["{when:looseMoment}"],
    "reminder.which": [
      "[<reminderWord>] [yang] ({position}|berikutnya {position=1}|{narrowed:looseMoment}|[<for>|<about>] {text:name})",
      "(<everyOne>|keduanya|dua duanya) {all=true}",
    ],
  },
  examples: lists({
    "reminder.set": `pastikan aku ingat kunci pagar nanti malam, colek aku jam empat buat masak nasi, aku harus jemput anak jam tiga tolong ingatkan, bantu aku ingat siram tanaman hari Minggu,
      besok ada rapat jam sembilan ingetin ya, kasih notifikasi besok untuk buang sampah, aku perlu diingatkan soal obat, takut lupa bayar listrik tanggal lima ingetin`,
    "reminder.cancel": `pengingat soal sampah sudah tidak perlu, singkirkan pengingat dokter gigi, bersihkan pengingat besok, listrik sudah dibayar hapus pengingatnya,
      cabut reminder hari Jumat, semua pengingat dihapus saja, aku nggak butuh pengingat itu lagi, coret pengingat rapat`,
    "reminder.list": `aku minta diingatkan apa saja, hari ini aku harus ingat apa, apa yang perlu kamu ingatkan, aku mau dengar pengingatku, info pengingat minggu ini,
      kapan kamu mengingatkan soal listrik, reminder yang masih aktif mana saja, pengingat untuk besok ada nggak`,
    "reminder.change": `pengingat sampahnya jadi hari Kamis saja, jam pengingatnya salah, pengingat obat dibuat lebih awal, edit pengingat saya, koreksi hari pengingat dokter, pengingatnya digeser ke besok`,
  }),
  fragments: {
    "reminder.set": [
      "{at}",
      "(<remind>|<reminderWord>|ingat|lupa|notifikasi|colek) [<me>] [{at}] [<remindOf>] {text} [{at}]",
      "{at} (<for>|<about>) {text}",
      "(harus|perlu|mau|ada) {text} [{at}] [tolong] <remind> [<me>]",
    ],
    "reminder.cancel": [
      "{when}",
      "<reminderWord> [<for>|<about>] {text:name}",
      "<everyOne> {all=true}",
      "<skipOne> {skip=true}",
    ],
    "reminder.list": ["{when}", "<about> {text}", "berikutnya {position=1}"],
    "reminder.change": [
      "(jadi|menjadi|ke) {at:looseMoment}",
      "dari {when:looseMoment}",
      "<reminderWord> [<for>|<about>] {text:name}",
    ],
  },
  replies: {
    "reminder.set.meant": "buat pengingat[, {text:turned}]",
    "reminder.cancel.meant": "[{skip}lewati|batalkan] [pengingat {text:turned}|{all}semua pengingat itu|pengingat]",
    "reminder.list.meant": "bacakan pengingat Anda",
    "reminder.change.meant": "ubah pengingat[ {text:turned}]",
    "reminder.item": "{label:turned}, {:schedule}",
    "reminder.line": "{:schedule}: {label:turned}.",
    "reminder.set": "Saya ingatkan [{seconds:duration} lagi|{:schedule}]: {label:turned}.",
    "reminder.set.undo": "Baik, pengingat itu dibatalkan.",
    "reminder.set.text": "Mau diingatkan soal apa?",
    "reminder.set.at": "[{trouble:unclearDay}|{said:reminder.timeOnly}|Kapan mau diingatkan?]",
    "reminder.timeOnly": "Jam berapa?",
    "reminder.already": "Pengingat itu sudah ada untuk {:schedule}.",
    "reminder.tooMany": "Sudah ada {most} pengingat. Batalkan satu dulu.",
    "reminder.none": "Tidak ada pengingat.",
    "reminder.noneSuch": "Tidak ada pengingat [untuk {day:day}|seperti itu].",
    "reminder.missing": "Pengingat itu tidak ada. Yang ada[: {others:reminder.item}| {count} pengingat lain].",
    "reminder.which": "Yang mana: {choices:reminder.item:or}?",
    "reminder.whichOfMany": "Ada {choices:count} pengingat. Yang mana?",
    "reminder.cancelled": "Saya batalkan pengingat {:reminder.line}",
    "reminder.cancelled.undo": "Baik, pengingatnya dikembalikan: {label:turned}.",
    "reminder.cancelled.all": "{count} pengingat dibatalkan.[{kept} Yang berulang tetap berjalan sesudahnya.]",
    "reminder.cancelled.all.confirm": "Batalkan [{some}{count} pengingat itu|semua pengingat, {count} buah]?",
    "reminder.cancelled.all.undo": "Baik, {count} pengingat dikembalikan.",
    "reminder.skipped":
      "Saya tidak akan mengingatkan [{days:day}|pada {count} hari itu|kali ini]. Berikutnya {atMs:moment}: {label:turned}.",
    "reminder.skipped.undo": "Baik, saya ingatkan seperti biasa.",
    "reminder.one": "Ada pengingat untuk [{timeOnly}{day:day} ]{:reminder.line}",
    "reminder.list": "Ada {count} pengingat[ untuk {day:day}]. {told:reminder.line:sentences}[ Masih ada {more} lagi.]",
    "reminder.left": "{seconds:duration} lagi, pukul {atMs:time}: {label:turned}.",
    "reminder.changed": "Pengingat diubah ke {:schedule}[{once}, sekali itu saja]: {label:turned}.",
    "reminder.changed.undo": "Baik, pengingat kembali seperti tadi.",
    "reminder.ringing": "Pengingat: {label:turned}.",
    "reminder.missed": "Ada pengingat yang terlewat, {atMs:moment}: {label:turned}.",
  },
};
