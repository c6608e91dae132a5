import type { SkillText } from "../../../core/pack.ts";
import { lines, lists, under } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "briefing.give": lines(`
      selamat pagi
      [<showMe>|kasih|beri|berikan] (ringkasan|rangkuman|briefing) (pagi|harian|[<for>] {when})
      (<how> hari <me> [{when}]|apa rencana [<me>] {when})`),
  },
  followOns: { briefing: { "briefing.give": ["(<howAbout>|dan) {when}"] } },
  examples: lists({
    "briefing.give":
      "rangkum hariku dong, apa yang menantiku hari ini, kasih gambaran hari ini, apa yang perlu kutahu pagi ini, aku mau dengar ringkasan harian, mulai hariku",
  }),
  fragments: { "briefing.give": ["{when}"] },
  replies: {
    "briefing.give.meant": "bacakan ringkasan harian",
    "briefing.greeting": "Selamat {part:briefing.hello}. Hari ini {day:weekday}, {day:monthDay}.",
    ...under("briefing.hello", { morning: "pagi", afternoon: "siang", evening: "malam" }),
    "briefing.for": "Ini ringkasan untuk {day:day}.",
    "briefing.oneDay": "Ringkasan hanya bisa untuk satu hari, mulai hari ini.",
    "briefing.time": "[{often}{repeat:recurrence}|pukul {localMs:localTime}]",
    "briefing.reminder": "{:briefing.time}, {label:turned}.",
    "briefing.reminders": "[{several}Pengingat|Satu pengingat]. {told:briefing.reminder:sentences}[ Dan {more} lagi.]",
    "briefing.alarms": "Alarm berbunyi {told:briefing.time}[, dan {more} lagi sesudahnya].",
    "briefing.noReminders": "Tidak ada pengingat {:calendar.on}.",
    "briefing.tasks": "Tugas: {tasks}[, dan {more} lagi].",
    "briefing.shopping": "Daftar belanja berisi {count:briefingThings}.",
    "briefing.part": "{value}",
    ...under("briefing.part", { weather: "cuaca", calendar: "kalender" }),
    "briefing.missing": "Saya sedang tidak bisa mengambil {missing:briefing.part:or}.",
    "briefing.unasked": "Tanyakan saja kalau perlu {unasked:briefing.part:or}.",
  },
  nouns: { briefingThings: { other: "# barang" } },
};
