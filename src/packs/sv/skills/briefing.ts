import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "briefing.give": lines(`
      (god morgon|godmorgon)
      hur ser ((min|vår) dag|dagen) ut [{when}]
      [<ge> mig|<läs> [upp]|höra|ha] [min|en|dagens] (genomgång|morgongenomgång|morgonrapport|översikt|briefing) [[för] {when}]
      vad är planen för {when}
      (berätta om|<gå> igenom|sammanfatta) (min dag|dagen) [{when}]`),
  },
  followOns: { briefing: { "briefing.give": ["(och {when} [då]|{when} då)"] } },
  examples: {
    "briefing.give": lines(`
      dra dagen för mig
      vad har jag framför mig i dag
      vad väntar mig i dag
      jag vill ha min dagliga sammanfattning
      ge mig en överblick över dagen
      vad är det för sorts dag jag har`),
  },
  fragments: { "briefing.give": ["{when}"] },
  replies: {
    "briefing.give.meant": "gå igenom din dag",
    "briefing.greeting": "God {part:briefing.hour}. Det är {day:weekday} den {day:monthDay}.",
    "briefing.hour.morning": "morgon",
    "briefing.hour.afternoon": "eftermiddag",
    "briefing.hour.evening": "kväll",
    "briefing.for": "Så här ser det ut {day:day}.",
    "briefing.oneDay": "Jag kan gå igenom en dag i taget, från i dag och framåt.",
    "briefing.time": "[{often}{repeat:recurrence}|klockan {localMs:localTime}]",
    "briefing.reminder": "{:briefing.time}: {label:turned}.",
    "briefing.reminders": "[{several}Påminnelser|En påminnelse]. {told:briefing.reminder:sentences}[ Och {more} till.]",
    "briefing.alarms": "[{several}Larmen ringer|Ett larm ringer] {told:briefing.time}[, och {more} till efter det].",
    "briefing.noReminders": "Du har inga påminnelser {:calendar.on}.",
    "briefing.tasks": "Att göra: {tasks}[, och {more} till].",
    "briefing.shopping": "Det står {count:briefingThings} på inköpslistan.",
    "briefing.part": "{value}",
    "briefing.part.weather": "vädret",
    "briefing.part.calendar": "kalendern",
    "briefing.missing": "Jag kunde inte hämta {missing:briefing.part:or} just nu.",
    "briefing.unasked": "Fråga mig om du vill höra {unasked:briefing.part:or}.",
  },
  nouns: { briefingThings: { one: "# sak", other: "# saker" } },
};
