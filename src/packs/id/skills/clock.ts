import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    inPlace: "(di [kota|negara] {place}|waktu {place:knownPlace} {form=ofZone})",
    now: "(sekarang [ini]|saat ini|skrg)",
    whichDay: "(hari apa [[dan] tanggal berapa]|(tanggal|tgl) berapa|bulan apa|tahun berapa)",
    untilWord: "(sampai|sampe|hingga|menuju|ke|menjelang|sebelum)",
    howManyDays: "berapa (hari|lama|jam|menit|minggu {inWeeks=true}) lagi",
  },
  sentences: {
    "clock.time": lines(`
      [<tellMe>|[<you>] (tahu|tau) [<not>]] [<now>|ini] [<inPlace>] [<now>] [<already>] (jam|pukul) (berapa|brp) [ya] [<now>|ini] [<inPlace> [<now>]]
      (<showMe>|berapa) (jam|waktu) (<now> [<inPlace>]|<inPlace> [<now>])
      ((cek|lihat|liat) jam|(jam|waktu) [<now>] <inPlace> [<now>] [berapa]|(jam|waktu) <now> [berapa])
      {seconds} lagi (jam|pukul) berapa`),
    "clock.date": lines(`
      [<tellMe>] [<now>|ini] [<inPlace>] [<already>] <whichDay> [ya] [<now>|ini] [<inPlace>]
      [<tellMe>] ({when:dayOnly} [itu] [jatuh] [pada|di] <whichDay>|<whichDay> {when:dayOnly})
      (<showMe>|berapa|apa) tanggal (<now>|{when:dayOnly})
      tanggal (<now>|hari ini) [berapa]
      (kapan {when:dayOnly}|{when:dayOnly} kapan)
      ([tinggal|masih] <howManyDays> [<untilWord>] {when:looseMoment}|{when:looseMoment} [tinggal|masih] <howManyDays>) {until=true}`),
  },
  followOns: { time: { "clock.time": ["[<howAbout>] <inPlace>", "<howAbout> {place:knownPlace}"] } },
  answers: { "clock.date.when": ["{when:looseMoment}"] },
  examples: lists({
    "clock.time": `aku mau tahu sekarang pukul berapa, jamnya menunjukkan berapa, info waktu sekarang, sudah jam lima belum, waktu setempat di Jepang berapa,
      sebutkan jamnya, kira-kira jam berapa ya sekarang, bilang jam berapa ini`,
    "clock.date": `aku lupa ini hari apa, apakah hari ini Selasa, info tanggal hari ini, hari dan tanggal sekarang, Sabtu depan tanggalnya berapa, masih berapa hari menuju Natal,
      kita sekarang di tanggal berapa, sebutkan hari ini hari apa`,
  }),
  fragments: {
    "clock.time": ["<inPlace>", "(jam|pukul) berapa"],
    "clock.date": ["{when}", "<untilWord> {when:looseMoment} {until=true}", "<whichDay>"],
  },
  replies: {
    "clock.time.meant": "sebutkan jam[ di {place}]",
    "clock.date.meant": "sebutkan tanggal",
    "clock.time": "Sekarang pukul {nowMs:time}.",
    "clock.time.there":
      "Sekarang pukul {localMs:localTime}[{otherDay} hari {day:weekday}] [di {city}. Bagian lain {:clock.place} berbeda|{ofZone}waktu {place}|di {:clock.place}].",
    "clock.place": "{place}",
    "clock.time.then": "Saat itu pukul {atMs:time}.",
    "clock.date": "Hari ini {nowMs:date} {nowMs:year}.",
    "clock.date.there": "Di [{city}|{:clock.place}] sekarang {day:fullDate}.",
    "clock.day": "[{today}Hari ini|{past}Waktu itu hari|Itu hari] {day:fullDate}.",
    "clock.days": "Itu dari {first:monthDay} sampai {last:monthDay}.",
    "clock.until":
      "[{today}Itu hari ini|{past}Itu {:clock.span} yang lalu, {day:fullDate}|{:clock.span} lagi, {day:fullDate}].",
    "clock.span": "[{weeks:weeks} {days:days}|{weeks:weeks}|{days:days}]",
    "clock.timeUntil": "{seconds:duration} lagi, {atMs:moment}.",
    "clock.noSuchDay": "Tanggal itu tidak ada.",
    "clock.unknownPlace":
      "Saya tidak tahu zona waktu {:clock.place}. Coba sebut negaranya, atau kota besar di dekatnya.",
  },
  nouns: { weeks: { other: "# minggu" } },
};
