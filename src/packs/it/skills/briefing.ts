import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "briefing.give": lines(`
      (buongiorno|buon giorno)
      [{when}] (com'è|come sarà|come si presenta|raccontami|riassumimi) la (mia|nostra) giornata [[di] {when}]
      [dammi|fammi|leggimi|qual è] il [mio] (riepilogo|briefing|programma|punto) (della giornata|del giorno|del mattino|[di|per] {when})
      ([dammi|fammi] il [mio] briefing|<what> mi aspetta {when})`),
  },
  followOns: { briefing: { "briefing.give": ["e {when}"] } },
  examples: {
    "briefing.give": lines(`
      illustrami la giornata
      che cosa mi riserva oggi
      aggiornami sulla giornata che mi attende
      vai con il resoconto del mattino
      che giornata mi tocca domani`),
  },
  fragments: { "briefing.give": ["[di] {when}"] },
  replies: {
    "briefing.give.meant": "fare il riepilogo della giornata",
    "briefing.greeting": "{part:briefing.hello}. È {day:weekday} {day:monthDay}.",
    "briefing.hello": "Buonasera",
    "briefing.hello.morning": "Buongiorno",
    "briefing.hello.afternoon": "Buon pomeriggio",
    "briefing.for": "Ecco il riepilogo per {day:day}.",
    "briefing.oneDay": "Posso fare il riepilogo di un giorno alla volta, da oggi in poi.",
    "briefing.time": "[{often}{repeat:recurrence}|alle {localMs:localTime}]",
    "briefing.reminder": "{:briefing.time}, {label:turned}.",
    "briefing.reminders": "[{several}Promemoria|Un promemoria]. {told:briefing.reminder:sentences}[ E altri {more}.]",
    "briefing.alarms": "[{several}Le sveglie suonano|La sveglia suona] {told:briefing.time}[, e poi altre {more}].",
    "briefing.noReminders": "Non hai promemoria per {:calendar.on}.",
    "briefing.tasks": "Da fare: {tasks}[, più altre {more} cose].",
    "briefing.shopping": "La lista della spesa ha {count:briefingThings}.",
    "briefing.part": "{value}",
    ...under("briefing.part", { weather: "il meteo", calendar: "il calendario" }),
    "briefing.missing": "In questo momento non ho potuto avere {missing:briefing.part:or}.",
    "briefing.unasked": "Chiedimelo, se vuoi {unasked:briefing.part:or}.",
  },
  nouns: { briefingThings: { one: "una cosa", other: "# cose" } },
};
