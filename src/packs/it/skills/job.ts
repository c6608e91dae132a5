import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    inBackground: "in (background|secondo piano)",
    jobOne: "((il|quel) lavoro <inBackground>)",
    jobThink: "(pensa (bene|a fondo|con calma) <to>|rifletti (bene|a fondo|con calma) <on>)",
    jobBack: "[e|poi] (fammi sapere|avvisami|dimmi) [dopo|più tardi|quando hai finito]",
    jobVerb:
      "pensa|pianifica|scrivi|prepara|confronta|progetta|analizza|traduci|spiega|inventa|proponi|componi|organizza|elabora|crea|fammi",
    // Matched by the skill, like `wsRequest`. A `task` begins with a `jobVerb`.
    jobRequest: `((<inBackground>|con calma) {about:task} [<jobBack>]
        |{about:task} (<inBackground> [<jobBack>]|[e|poi] fammi sapere (dopo|più tardi|quando hai finito))
        |(<jobThink>|avvia un lavoro <inBackground> [per|su]) {about} [<jobBack>]) [<wsSave>] [<please>] {do=job.start}
      |(leggi|leggimi) il risultato (<of>|<on>) {about} {do=job.result}
      |(annulla|ferma) il lavoro (<of>|<on>) {about} {do=job.cancel}`,
  },
  sentences: {
    "job.start": ["<jobThink> {about} [<jobBack>]"],
    "job.status": [
      "((come va|a che punto è|è finito) (<jobOne>|il lavoro che ti ho dato)|a cosa stai lavorando|ci sono lavori <inBackground>)",
    ],
    "job.cancel": [
      "(annulla|ferma|interrompi|cancella) (<jobOne>|(il|quel) lavoro|tutti i lavori [<inBackground>] {all=true})",
    ],
    "job.result": [
      "(leggi|leggimi) il risultato [del lavoro [<inBackground>]]",
      "salva (il risultato|la modifica) {save=true}",
    ],
  },
  followOns: { resultBegun: { "job.result": ["<goOn>"] } },
  examples: {
    "job.start": lines(`
      rimugina su come far sedere dodici ospiti e riferisci più tardi
      senza fretta, medita su un menù per la festa in background
      ho un lavoro lungo da farti fare in background
      usa il modello grande per ragionarci su
      comincia un lavoro in secondo piano`),
    "job.status": lines(`
      stai ancora lavorando a quel compito in background
      hai finito di pensarci
      novità sul lavoro in background
      c'è qualcosa che gira in secondo piano
      aggiornami sul compito in background`),
    "job.cancel": lines(`
      lascia perdere il lavoro in background
      rinuncia a quel lavoro lungo
      abbandona il compito in secondo piano
      il lavoro in background ormai è inutile
      molla il compito che ti ho dato`),
    "job.result": lines(`
      sentiamo che cosa è uscito dal lavoro in background
      qual è stato l'esito di quel compito in background
      a che conclusione sei arrivato in background
      esponi il lavoro finito
      che risposta ha dato il lavoro in secondo piano`),
  },
  fragments: { "job.start": ["(rimugina|medita|ragiona) <on> {about} [<jobBack>|<inBackground>]"] },
  answers: { "job.start.about": ["{about}"] },
  replies: {
    "job.start.meant": "lavorare a [{about}|qualcosa] in background",
    "job.status.meant": "dire come va il lavoro in background",
    "job.cancel.meant": "annullare il lavoro in background",
    "job.result.meant": "[{save}salvare|leggere] il risultato del lavoro in background",
    "job.start.about": "A che cosa devo lavorare?",
    "job.title":
      '[{think}"{about}"|{edit}la modifica a {file}|{compose}il file {file}|il riassunto di {file}|il riassunto]',
    "job.set": "Preparo {:job.title}[ dopo {ahead:otherJobs}], e ti faccio sapere.",
    "job.set.undo": "Ho annullato quel lavoro.",
    "job.handedOver": "Ci vuole un po', quindi lo faccio in background e ti faccio sapere.",
    "job.unattended":
      "Ho messo da parte {:job.title}, ma nessun altoparlante è in funzione. Il lavoro partirà con lui.",
    "job.full": "Ci sono già {most} lavori in attesa. Prima annullane uno.",
    "job.ready":
      "Ho finito {:job.title}. [{text}|{forFile}Per scriverlo in un file, di': salva il risultato.|Per sentirlo, di': leggi il risultato.]",
    "job.failed": "Non ho potuto finire {:job.title}.",
    "job.broke": "Qualcosa è andato storto.",
    "job.none": "Non ci sono lavori in background.",
    "job.working": "Sto preparando {:job.title}[, con {more:otherJobs} in attesa].",
    "job.stalled":
      "Nessun altoparlante è in funzione, quindi non ho ancora iniziato {:job.title}[ né {more:otherJobs}].",
    "job.noneGoing": "Non c'è un lavoro in background[ su {about}] da annullare.",
    "job.cancelled": "Ho annullato {:job.title}.",
    "job.cancelled.undo": "Annullato. Quel lavoro è tornato.",
    "job.cancelledAll.confirm": "Annullo tutti e {count} i lavori in background?",
    "job.cancelledAll": "Ho annullato {count} lavori in background.",
    "job.cancelledAll.undo": "Annullato. Quei lavori sono tornati.",
    "job.notYet": "Non ho ancora finito {:job.title}.",
    "job.noResult": "Non ho il risultato di un lavoro in background[ su {about}].",
  },
  nouns: { otherJobs: { one: "un altro lavoro", other: "altri # lavori" } },
};
