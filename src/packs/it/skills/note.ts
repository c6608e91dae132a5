import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";

const dropIt = withIt("cancellare, eliminare");

export const text: SkillText = {
  rules: {
    myNotes: "[tutte|tutti] <my> (note|appunti)",
    inNotes: "(<in>|<to>|(tra|fra) <the>) [mie|miei] (note|appunti)",
    onTopic: "((<on>|<of>|riguardo [<to>]|a proposito <of>|che parla <of>|per) [<the>] {about})",
    noted: "(annotato|appuntato|segnato|scritto)",
  },
  sentences: {
    "note.add": lines(`
      (${verbs("prendere, scrivere, creare, aggiungere, fare, salvare, lasciare, segnare, mettere")} [una|un|una nuova|questa|questo]|nuova) (nota|appunto) [[che [dice [che]]|con scritto|<of>] {text}]
      (${verbs("annotare, appuntare")}|annotati|appuntati) [che] {text}
      (${verbs("segnare, scrivere")}|segnati|scriviti|nota) che {text}
      nota {text}
      (ricorda|ricordati|ricordare|ricordarti) che {text} {remember=true}
      ${verbs("aggiungere, mettere, scrivere, salvare, segnare")} ({text} <inNotes>|<inNotes> [che] {text})`),
    "note.read": lines(`
      ((<readMe>|quali sono|${verbs("aprire")}) <myNotes>|<what> (c'è|ho) [scritto] <inNotes>|le mie note)
      ((quali|che|quante|quanti) (note|appunti) (ho|abbiamo|ci sono) [salvato|preso|salvate]|(ho|ci sono) (delle note|degli appunti|qualche nota|note))
      (<readMe>|qual è|<what> dice) [<my>] {position} (nota|appunto)
      (<readMe>|${verbs("trovare, cercare")}|<what> (dice|dicono)|c'è|ho) [<my>|una] (nota|note|appunto|appunti) [<onTopic>]
      ${verbs("cercare, guardare, controllare, trovare")} (<inNotes> [<onTopic>|{about}]|{about} <inNotes>)
      <what> [mi] (ho|avevo|abbiamo|sono|ero) <noted> [<onTopic>]
      secondo <myNotes> {about}`),
    "note.delete": lines(`
      <drop> ([<my>|una] (nota|appunto) [<onTopic>]|<my> {position} (nota|appunto))
      (<drop>|${verbs("svuotare")}) <myNotes> {all=true}`),
  },
  followOns: {
    note: { "note.delete": [dropIt] },
    noteOffered: { "note.delete": ["sì", `[sì] ${dropIt}`] },
    notesBegun: { "note.read": ["<goOn>"] },
    notesRead: { "note.delete": ["(cancellale|eliminale) [tutte] {all=true}"] },
  },
  examples: {
    "note.add": lines(`
      tieni nota che la caldaia è stata revisionata a maggio
      avrei un appunto da lasciare
      butta giù una nota: l'idraulico prende sessanta all'ora
      metti per iscritto che il contatore segna 4512
      registra che abbiamo parcheggiato al terzo piano
      conserva questa nota: il codice del cancello è cambiato`),
    "note.read": lines(`
      ripassiamo i miei appunti
      avevo preso qualche appunto sulla caldaia
      com'era quella nota sulla macchina
      recupera la nota della password
      riascoltiamo la nota più recente`),
    "note.delete": lines(`
      la nota sull'idraulico ormai è inutile
      cestina l'appunto sul parcheggio
      fai sparire ogni nota
      la nota del cancello si può buttare
      sbarazzati dell'ultima nota`),
  },
  fragments: {
    "note.add": ["(nota|note|appunto|iscritto|registra) [che] {text}"],
    "note.read": ["<on> {about}", "nota <onTopic>", "{position} nota"],
    "note.delete": ["(nota|appunto) <onTopic>", "{position} nota", "(tutte le note|ogni nota) {all=true}"],
  },
  answers: {
    "note.add.text": ["[che] {text}"],
    "note.which": ["[la|l'] {position} [nota]", "[quella|la nota] <onTopic>", "tutte {all=true}"],
  },
  replies: {
    "note.add.meant": "prendere una nota[, {text}]",
    "note.read.meant": "leggere le tue note[ su {about}]",
    "note.delete.meant": "eliminare [{all}tutte le tue note|la nota su {about}|una nota]",
    "note.edit.meant": "correggere una nota",
    "note.text": "{text}[{ended}|.]",
    "note.add.text": "Che cosa scrivo nella nota?",
    "note.added": "Annotato: {:note.text}",
    "note.added.undo": "Annullato. Ho eliminato quella nota.",
    "note.already": "Hai già quella nota.",
    "note.full": "Ci sono già {most} note. Prima eliminane qualcuna.",
    "note.none":
      "[{folder}Non hai note dettate. Per cercare nella tua cartella, di': cerca nelle note, e un argomento.|Non hai note.]",
    "note.fewer": "Non trovo quella nota. Hai {count:notes}.",
    "note.one": "Hai annotato {:list.moment}: {:note.text}",
    "note.read":
      "[Hai {count:notes}, dalla più recente. ]{notes:note.text:sentences}[ Di' continua per le altre {more}.]",
    "note.found":
      "[{loose}Non ho niente di preciso, ma questo si avvicina.|Ho trovato {count:notes}. Ecco le più vicine.{best}|Ho trovato {count:notes}.]",
    "note.source":
      "[{file}|{today}la nota di oggi|{yesterday}la nota di ieri|{longAgo}la nota di {atMs:date} {atMs:year}|la nota di {atMs:date}]",
    "note.from": "Secondo {:note.source}[, alla voce {heading}]: {:note.text}",
    "note.credit": "Fonte: {sources:note.source}.",
    "note.folderMissing": "In questo momento non riesco a leggere la cartella delle note.",
    "note.nothing":
      "Non ho trovato niente [su {topic} ]nelle tue note.[{partial} In alcune ho potuto cercare solo le parole esatte.]",
    "note.which": "Quale nota? Di' l'ultima, o di che cosa parla.",
    "note.closest": "La nota più vicina dice: {:note.text} Per eliminarla, di': eliminala.",
    "note.deleted": "Ho eliminato la nota: {:note.text}",
    "note.deleted.undo": "Annullato. La nota è tornata.",
    "note.deletedAll.confirm": "Elimino {count:notes}[, tra cui {memories:memories} che mi hai chiesto di ricordare]?",
    "note.deletedAll": "Ho eliminato {count:notes}.",
    "note.deletedAll.undo": "Annullato. Ho ripristinato {count:notes}.",
    "note.edited": "L'ho cambiata.",
    "note.edited.undo": "Annullato. Dice quello che diceva prima.",
    "note.edit.gone": "Non c'è più.",
    "note.edit.blank": "Una nota deve avere qualche parola.",
  },
  nouns: { notes: { one: "una nota", other: "# note" } },
};
