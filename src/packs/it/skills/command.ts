import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { thisMachine: "(il (sistema|raspberry [pi]|dispositivo)|l'altoparlante)" },
  sentences: {
    "system.restart": ["(riavviati|riavviarti|riavvia|(riavvia|riavviare) <thisMachine>)"],
    "system.shutdown": ["(spegniti|spegnerti|(spegni|spegnere|arresta) il (sistema|raspberry [pi]))"],
    "command.list": [
      "((<readMe>|quali sono) i (miei comandi [personalizzati]|comandi personalizzati)|(quali|che) comandi personalizzati (ho|ci sono))",
    ],
  },
  examples: {
    "system.restart": lines(`
      fatti un riavvio
      l'altoparlante ha bisogno di un riavvio
      esegui un riavvio completo del sistema
      fai ripartire il tuo sistema operativo
      è ora di un reboot`),
    "system.shutdown": lines(`
      esegui un arresto completo del sistema
      sto per staccarti la spina, arrestati
      fai uno spegnimento pulito
      è ora dello shutdown
      arresta il tuo sistema operativo`),
    "command.list": lines(`
      quali frasi personalizzate ho definito
      ho configurato dei comandi miei
      quali dei miei script sai eseguire
      ripassiamo i comandi personalizzati
      che programmi personalizzati puoi lanciare`),
  },
  replies: {
    "command.run.meant": "[{phrase}|eseguire un comando]",
    "command.list.meant": "elencare i tuoi comandi",
    "command.done.confirm": 'Eseguo "{phrase}"?',
    "command.done": "[{reply} {output}|{reply}|{output}|Fatto: {phrase}.]",
    "command.failed": 'Il comando "{phrase}" è fallito con il codice {code}.[ Ha detto: {output}]',
    "command.missing": 'Non trovo il programma di "{phrase}".',
    "command.denied": 'Non ho potuto avviare il programma di "{phrase}". Forse non è eseguibile.',
    "command.killed": 'Il comando "{phrase}" è stato fermato prima della fine.',
    "command.late": 'Il comando "{phrase}" ha superato il tempo massimo ed è stato fermato.',
    "command.running": 'Ho avviato "{phrase}", e ti dirò come va a finire.',
    "command.already": 'Il comando "{phrase}" è ancora in esecuzione.',
    "command.unknown": "Quel comando non esiste.",
    "command.none": "Non hai comandi tuoi. Vanno nell'impostazione commands.",
    "command.listed": "Puoi dire: {phrases:or}.[ Ce ne sono altri {more}.]",
    "system.restart.meant": "riavviare l'altoparlante",
    "system.shutdown.meant": "spegnere l'altoparlante",
    "system.off": "Non ho il permesso di riavviare o spegnere questo computer. Lo dà l'impostazione system.power.",
    "system.restart.going.confirm":
      "[Hai {timers:runningTimers}, e finché non torno non suona niente. ]Riavvio l'altoparlante?",
    "system.shutdown.going.confirm":
      "[Hai {timers:runningTimers}, e da spento non suona niente. ]Spengo l'altoparlante?",
    "system.restart.going": "Ora mi riavvio.",
    "system.shutdown.going": "Ora mi spengo.",
    "system.restart.refused": "Il sistema non mi ha lasciato riavviare, quindi sono ancora in funzione.",
    "system.shutdown.refused": "Il sistema non mi ha lasciato spegnere, quindi sono ancora in funzione.",
  },
  nouns: { runningTimers: { one: "un timer in corso", other: "# timer in corso" } },
};
