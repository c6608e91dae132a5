import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { thisMachine: "(dig [själv]|högtalaren|systemet|raspberry pi)" },
  sentences: {
    "system.restart": ["(<starta> om|boota om) [<thisMachine>]"],
    "system.shutdown": ["<stäng> (av|ner) (dig själv|systemet|raspberry pi|högtalaren helt)"],
    "command.list": ["(<showMe> mina [egna] kommandon|vilka egna kommandon (finns [det]|har (jag|vi)))"],
  },
  examples: {
    "system.restart": lines(`
      högtalaren behöver en omstart
      gör en fullständig omstart av systemet
      starta om ditt operativsystem
      jag tror att du behöver startas om
      dags för en systemomstart`),
    "system.shutdown": lines(`
      gör en fullständig avstängning av systemet
      stäng ner ditt operativsystem
      jag ska dra ur sladden så stäng ner säkert
      dags för en systemavstängning
      gör dig redo att kopplas ur`),
    "command.list": lines(`
      vilka egna kommandon har jag lagt in
      berätta vilka egna fraser jag har definierat
      vilka av mina skript kan du köra
      finns det några egna kommandon
      räkna upp ägarens kommandon`),
  },
  replies: {
    "command.run.meant": "köra [{phrase}|ett kommando]",
    "command.list.meant": "räkna upp dina egna kommandon",
    "command.done.confirm": "Ska jag köra ”{phrase}”?",
    "command.done": "[{reply} {output}|{reply}|{output}|Klart: {phrase}.]",
    "command.failed": "Kommandot ”{phrase}” misslyckades med kod {code}.[ Det svarade: {output}]",
    "command.missing": "Jag hittar inte programmet för ”{phrase}”.",
    "command.denied": "Jag kunde inte starta programmet för ”{phrase}”. Det kanske inte är körbart.",
    "command.killed": "Kommandot ”{phrase}” stoppades innan det var klart.",
    "command.late": "Kommandot ”{phrase}” drog över tiden, så jag stoppade det.",
    "command.running": "Jag har startat ”{phrase}” och säger till hur det går.",
    "command.already": "Kommandot ”{phrase}” körs fortfarande.",
    "command.unknown": "Det finns inget sådant kommando.",
    "command.none": "Du har inga egna kommandon. De läggs in i inställningen commands.",
    "command.listed": "Du kan säga: {phrases:or}.[ Det finns {more} till.]",

    "system.restart.meant": "starta om högtalaren",
    "system.shutdown.meant": "stänga av högtalaren",
    "system.off":
      "Jag är inte inställd för att starta om eller stänga av den här datorn. Inställningen system.power tillåter det.",
    "system.restart.going.confirm":
      "[Du har {timers:runningTimers}, som inte kan ringa förrän jag är tillbaka. ]Ska jag starta om högtalaren?",
    "system.shutdown.going.confirm":
      "[Du har {timers:runningTimers}, som inte ringer medan jag är avstängd. ]Ska jag stänga av högtalaren?",
    "system.restart.going": "Nu startar jag om.",
    "system.shutdown.going": "Nu stänger jag av.",
    "system.restart.refused": "Systemet lät mig inte starta om, så jag är fortfarande på.",
    "system.shutdown.refused": "Systemet lät mig inte stänga av, så jag är fortfarande på.",
  },
  nouns: { runningTimers: { one: "en timer igång", other: "# timrar igång" } },
};
