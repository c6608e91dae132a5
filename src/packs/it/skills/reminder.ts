import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";

const aboutReminder = {
  "reminder.cancel": [
    withIt("cancellare, annullare, togliere, eliminare"),
    `${withIt("saltare")} [{when}] {skip=true}`,
  ],
  "reminder.change": [
    `(<recount>|${withIt("spostare, mettere, cambiare")}) [per|a] {at:looseMoment}`,
    `(${withIt("posticipare, ritardare")} di {seconds}|${withIt("anticipare")} di {seconds:lessDuration})`,
    "cambia il testo in {newText}",
  ],
};

export const text: SkillText = {
  rules: {
    remindMe: `(ricordami|ricordaci|ricordarmi|ricordarci|rammentami|(mi|ci) (ricordi|ricorderesti|(puoi|potresti|devi) ricordare)
      |(fammi|farmi|aiutami a) ricordare|non (farmi|mi far|mi fare) (dimenticare|scordare))`,
    remindOf: "(<of>|che [devo|dobbiamo])",
    aboutText: "((<of>|per|<on>|che dice) [<the>] {text})",
    oneReminder:
      "[<my>|<this>] [prossimo {position=1}|{position}] promemoria [<forWhen>] [<aboutText> [<forWhen>]|{text:name}]",
    allReminders:
      "((tutti [quanti]|entrambi) [i] [miei]|i [miei|nostri]|ogni) promemoria {all=true} [<forWhen>] [<aboutText>]",
    theReminder: "(<oneReminder>|<allReminders>)",
  },
  sentences: {
    "reminder.set": lines(`
      [{at}] <remindMe> [{at}] [<remindOf> {text} [[per] {at}]]
      [{at}] <remindMe> ({at} {text}|<the> {text} {at}|{text:name} {at})
      {at} <remindMe> {text}
      <remindMe> che {at} [devo|dobbiamo] {text}
      [{at}] ricorda a {text:forOthers} [{at}]
      [{at}] (<alertMe>|dimmi) [{at}] (di|che [devo]) {text} [{at}]
      [{at}] [${verbs("mettere, impostare, creare, aggiungere, fare, segnare, fissare, programmare, inserire, salvare")}|serve] [un|il|un nuovo|nuovo|un altro] promemoria [[per] {at}] (di|per|che [devo]|per (ricordarmi|ricordare) [di]) {text} [[per] {at}]
      [${verbs("mettere, impostare, creare, aggiungere, fare, segnare, fissare")}] [un|un nuovo|nuovo] promemoria ([per] {at} [{text}]|{text} [per] {at})
      (${verbs("mettere, impostare, creare, aggiungere, fare")} un [nuovo]|nuovo) promemoria
      [{at}] (devo|dobbiamo|c'è da) {text} [{at}] (ricordamelo|me lo ricordi|puoi ricordarmelo|${verbs("mettere, impostare")} un promemoria) [{at}]
      [{at}] (devo ricordarmi|mi devo ricordare|non devo (dimenticare|dimenticarmi|scordarmi)) [{at}] di {text} [{at}]`),
    "reminder.cancel": lines(`
      (<drop>|<turnOff>) <theReminder>
      ${verbs("saltare")} <theReminder> {skip=true}
      (non ricordarmi [più]|non mi ricordare più|smetti di ricordarmi) <remindOf> {text} [{when}]
      (non [mi] serve più <theReminder>|<oneReminder> non [mi] serve più)`),
    "reminder.list": lines(`
      (<readMe>|<whatIs>|(quando|quand'|a che ora) è) <theReminder>
      (quali|che|quanti) promemoria (ci sono|ho|abbiamo|sono|hai) [attivi|impostato|impostati|messo|salvato] [<forWhen>|<aboutText>]
      [se] (ci sono|c'è|ho|abbiamo) [dei|un|qualche] promemoria [attivi|impostati] [<forWhen>|<aboutText>]
      (i miei|[l'] elenco [dei]|[la] lista dei) promemoria [<forWhen>]
      <what> ([mi] (devi|dovevi|devo|dovevo) (ricordare|ricordarmi)|ti ho chiesto di ricordarmi) [{when}]
      <howLong> manca al [prossimo] promemoria [<aboutText>] {left=true}`),
    "reminder.change": lines(`
      <moveIt> <oneReminder> [<from> {when:looseMoment}] ((a|al|per) {at:looseMoment}|{at})
      <moveIt> [a] {at} <oneReminder>
      ${verbs("spostare, cambiare, modificare")} [il|un] promemoria
      (${verbs("spostare")} <oneReminder> <shiftedBy>|<later> <oneReminder> di {seconds}|<sooner> <oneReminder> di {seconds:lessDuration})
      ${verbs("cambiare")} il testo del promemoria [<aboutText>] in {newText}`),
  },
  followOns: { reminder: aboutReminder, reminderSoon: aboutReminder },
  answers: {
    "reminder.set.at": ["[per|a|facciamo] {at:looseMoment}"],
    "reminder.set.text": ["[ricordami] [<remindOf>] {text} [{at}]"],
    "reminder.change.at": ["[per|a|facciamo] {at:looseMoment}"],
    "reminder.whichDate": ["{when:looseMoment}"],
    "reminder.which": [
      "[il|l'] ({position}|prossimo {position=1})",
      "[quello|il promemoria] [<of>|per] ({narrowed:looseMoment}|[<the>] {text:name})",
      "quello <aboutText>",
      "(entrambi|tutti [e due|quanti]) {all=true}",
    ],
  },
  examples: {
    "reminder.set": lines(`
      fai in modo che stasera mi ricordi di chiudere il gas
      dammi un colpetto alle quattro per mettere su il riso
      non devo dimenticare di prendere i bambini alle tre
      mi occorre un promemoria per il dentista martedì
      mandami un avviso domani per buttare la spazzatura
      devo ricordarmi di scongelare il pollo domattina
      segnalami il primo di ogni mese che scade l'affitto
      domenica c'è da annaffiare, ricordamelo`),
    "reminder.cancel": lines(`
      del promemoria della spazzatura faccio a meno
      fai sparire i promemoria di domani
      ho già pagato l'affitto, elimina quel promemoria
      lascia perdere il promemoria della banca
      sbarazzati del promemoria settimanale
      voglio i promemoria tutti cancellati`),
    "reminder.list": lines(`
      ripassiamo i miei promemoria
      c'è qualcosa che devo ricordare oggi
      il dentista è tra i promemoria
      quando mi ricorderai dell'affitto
      qualche promemoria per il weekend
      fammi il punto sui promemoria`),
    "reminder.change": lines(`
      il promemoria del dentista slitta a domani
      voglio il promemoria dell'affitto un'ora prima
      aggiorna l'orario del mio promemoria
      il promemoria doveva essere alle sei
      il promemoria del bucato spostalo alle due
      riscrivi il mio promemoria`),
  },
  fragments: {
    "reminder.set": [
      "{at}",
      "(<remindMe>|promemoria|ricordi|ricordare|dimenticare|dimenticarmi|scordarmi|avviso|<alertMe>) [{at}] (<remindOf>|per) {text} [{at}]",
      "{at} (di|per|che) {text}",
      "(devo|c'è da|bisogna) {text} [{at}] (ricordamelo|me lo ricordi)",
    ],
    "reminder.cancel": ["<forWhen>", "promemoria <aboutText> [{when}]", "tutti {all=true}", "salta {skip=true}"],
    "reminder.list": ["<forWhen>", "promemoria <aboutText> [{when}]", "prossimo promemoria {position=1}"],
    "reminder.change": [
      "[a] {at}",
      "(<from>|invece <of>) {when:looseMoment}",
      "promemoria <of> {text:name}",
      "<shiftedBy>",
    ],
  },
  replies: {
    "reminder.set.meant": "mettere un promemoria[, {text:turned}]",
    "reminder.cancel.meant":
      "[{skip}saltare|cancellare] [il promemoria, {text:turned}|{all}quei promemoria|un promemoria]",
    "reminder.list.meant": "leggere i tuoi promemoria",
    "reminder.change.meant": "cambiare [il promemoria, {text:turned}|un promemoria]",
    "reminder.item": "{label:turned}, {:schedule}",
    "reminder.line": "{:schedule}: {label:turned}.",
    "reminder.set": "Promemoria impostato [tra {seconds:duration}|per {:schedule}]: {label:turned}.",
    "reminder.set.undo": "Ho annullato quel promemoria.",
    "reminder.set.text": "Che cosa devo ricordarti?",
    "reminder.set.at": "[{trouble:unclearDay}|{said:reminder.timeOnly}|Quando te lo ricordo?]",
    "reminder.timeOnly": "A che ora?",
    "reminder.already": "Hai già quel promemoria per {:schedule}.",
    "reminder.tooMany": "Ci sono già {most} promemoria. Prima cancellane uno.",
    "reminder.none": "Non ci sono promemoria.",
    "reminder.noneSuch": "Non ci sono promemoria [per {day:day}|così].",
    "reminder.missing": "Quel promemoria non c'è. [Hai: {others:reminder.item}|Ne hai altri {count}].",
    "reminder.which": "Quale: {choices:reminder.item:or}?",
    "reminder.whichOfMany": "Ci sono {choices:count} promemoria. Quale?",
    "reminder.cancelled": "Ho cancellato il promemoria per {:reminder.line}",
    "reminder.cancelled.undo": "Annullato. Il promemoria è tornato: {label:turned}.",
    "reminder.cancelled.all": "Ho cancellato {count} promemoria.[{kept} Quelli ricorrenti poi riprendono.]",
    "reminder.cancelled.all.confirm": "Cancello [{some}quei|tutti e] {count} [{some}|i ]promemoria?",
    "reminder.cancelled.all.undo": "Annullato. I {count} promemoria sono tornati.",
    "reminder.skipped":
      "Non te lo ricorderò [{days:day}|in quei {count} giorni|la prossima volta]. Riprendo {atMs:moment}: {label:turned}.",
    "reminder.skipped.undo": "Annullato. Te lo ricorderò come sempre.",
    "reminder.one": "Hai un promemoria [{timeOnly}{day:day} ]per {:reminder.line}",
    "reminder.list": "Hai {count} promemoria[ per {day:day}]. {told:reminder.line:sentences}[ E poi altri {more}.]",
    "reminder.left": "Tra {seconds:duration}, alle {atMs:time}: {label:turned}.",
    "reminder.changed": "Ora il promemoria è per {:schedule}[{once}, solo per quella volta]: {label:turned}.",
    "reminder.changed.undo": "Annullato. Il promemoria è com'era.",
    "reminder.ringing": "Promemoria: {label:turned}.",
    "reminder.missed": "Hai perso un promemoria di {atMs:moment}: {label:turned}.",
  },
};
