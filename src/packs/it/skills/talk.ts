import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";
import { serviceReplies } from "./talk/services.ts";

export const text: SkillText = {
  rules: {
    the: "(il|lo|la|l'|i|gli|le)",
    my: "[<the>] [mio|mia|miei|mie|nostro|nostra|nostri|nostre]",
    this: "(questo|questa|quest'|quel|quello|quella|quell')",
    of: "(di|d'|del|dello|della|dell'|dei|degli|delle)",
    to: "(a|ad|al|allo|alla|all'|ai|agli|alle)",
    from: "(da|dal|dallo|dalla|dall'|dai|dagli|dalle)",
    in: "(in|nel|nello|nella|nell'|nei|negli|nelle)",
    on: "(su|sul|sullo|sulla|sull'|sui|sugli|sulle)",
    please: "(per (favore|piacere|cortesia)|gentilmente|cortesemente|ti prego)",
    what: "(cosa|che cosa|che|cos'|che cos')",
    whatIs: "((qual|quale) è|quali sono)",
    bit: "[un po'|un pochino|un pochetto|un poco|un attimo|un filo|un tantino|leggermente|di poco|di un po'|ancora [un po']]",
    percent: "(per cento|percento|%)",
    put: verbs("mettere, impostare, portare, regolare, settare"),
    drop: `(${verbs("cancellare, annullare, eliminare, togliere, rimuovere, levare, disdire")} [pure|via]|butta [via]|via)`,
    turnOff: verbs("spegnere, fermare, disattivare, stoppare, interrompere, bloccare"),
    readMe: `(${verbs("leggere, mostrare, elencare, controllare, ripetere, rileggere, dare")}|${verbs("fare")} (vedere|sentire)|vedere|sentire)`,
    goOn: "[sì] (continua|vai avanti|avanti|prosegui|ancora|e poi|che altro|[leggi|leggimi] il resto)",
    yes: `((sì|certo|certamente|ok|okay|va bene|d'accordo) [sì|grazie|certo|vai|fallo|procedi|esatto|va bene|confermo]
      |vai|fallo|procedi|esatto|giusto|confermo|conferma|assolutamente [sì]|perfetto|volentieri|proprio così)`,
    no: "(no [no] [grazie|lascia stare|lascia perdere|non farlo|annulla]|non farlo|lascia (stare|perdere|così)|non (ora|adesso)|meglio di no|per niente|sbagliato)",
  },
  sentences: {
    stop: lines(`
      (stop|basta|fermati|ferma|smettila|smetti|finiscila|piantala) [stop|basta] [così|tutto|di (suonare|parlare)]
      ([stai|sta'] (zitto|zitta)|[fai] silenzio|taci|annulla|lascia (stare|perdere)|non importa|niente|fa niente)`),
    repeat: lines(`
      (ripeti|ripetere|ripetimi|ripetilo|ripetimelo|ripeterlo|ridillo|ridimmelo|dillo) [(quello|ciò) che hai [appena] detto|l'ultima (cosa|frase|risposta)|la (domanda|risposta)] [ancora|di nuovo|un'altra volta]
      (<what> hai [appena] detto|come hai detto|come scusa|non ho (capito|sentito) [bene] [[puoi] (ripeti|ripetere)]|un'altra volta)`),
    help: lines(`
      (aiuto|aiutami|aiutarmi|aiuto|<what> (sai|puoi|riesci a) fare|<what> [ti] posso (chiedere|chiederti|dire|dirti)|come funzioni|a cosa servi)
      ((come|in cosa) [mi] puoi (aiutare|aiutarmi)|quali sono (i tuoi comandi|le tue funzioni)|(che|quali) comandi (conosci|capisci|ci sono))`),
    undo: lines(`
      [no] [ho sbagliato] (annulla|annullare) (l'ultima (cosa|azione|modifica|operazione) [che (hai fatto|ho detto)]|l'ultimo comando|quello che hai [appena] fatto|questo|l'operazione)
      (ho sbagliato annulla|disfa|come non detto|(rimetti|torna) [tutto] (com'era|come prima))`),
  },
  examples: {
    stop: lines(`
      va bene, ho sentito
      adesso basta davvero
      fallo smettere
      basta con questo baccano
      puoi stare zitto ora
      smettila con questo suono`),
    repeat: lines(`
      scusa, cos'è che hai detto
      non ti ho sentito, ripeti
      dimmelo di nuovo
      scorreva l'acqua, ripeti un po'
      com'era l'ultima parte
      ti spiace ridirlo`),
    help: lines(`
      spiegami cosa sai fare
      che genere di cose posso chiederti
      fammi un elenco dei tuoi comandi
      non so cosa chiederti
      di cosa sei capace
      che funzioni hai`),
    undo: lines(`
      è stato un errore, torna com'era
      ops, disfa quello che hai fatto
      rimetti le cose come stavano
      ripristina com'era prima
      ho sbagliato, annulla tutto quanto
      revoca l'ultima modifica`),
  },
  answers: {
    confirm: ["<yes> {yes=true}", "<no> {yes=false}"],
    decline: ["<no> {yes=false}"],
    consent: [
      "<yes> {yes=true}",
      "<no> {yes=false}",
      "[sì] sempre {yes=true} {standing=always}",
      "[no] mai {yes=false} {standing=never}",
    ],
  },
  replies: {
    ...serviceReplies,
    repeat: "{text}",
    "repeat.nothing": "Non ho ancora detto niente.",
    help: "Mi occupo di timer, sveglie e promemoria, liste e note, conti di cucina, musica e meteo. Prova: metti un timer di nove minuti per la pasta. Oppure: aggiungi il latte alla lista. Se sbaglio, di': annulla l'ultima cosa.",
    "undo.done": "Annullato.",
    "undo.lasting": "Questo non si può annullare.",
    "undo.nothing": "Non c'è niente da annullare.",
    "undo.tooLate": "È troppo tardi per annullarlo.",
    declined: "Va bene, non ho cambiato niente.",
    unknown: "Scusa, non so come aiutarti.",
    noQuestion: "Quella domanda non è più aperta, quindi non ho cambiato niente.",
    notPermitted: "Da qui non si può chiedere.",
    unclear: "Scusa, non ho capito.",
    doubt: "Hai detto[ {seconds:duration}|: {said}]?",
    leftAlone: "Va bene, non lo faccio.",
    notLater: "Posso farlo solo subito, quindi non l'ho fatto.",
    welcome: "Prego.",
    goodbye: "A presto.",
    hello: "Ciao. Che cosa posso fare per te?",
    guess: "Intendevi: {meant}?",
    checkFirst: "Per sicurezza: devo {meant}?",
    askAgain: "Scusa, non ho capito. {question}",
    "stop.meant": "smettere",
    "repeat.meant": "ripetere",
    "help.meant": "dire che cosa so fare",
    "undo.meant": "annullare l'ultima modifica",
    tooLong: "È troppo lungo per me. Prova con qualcosa di più breve.",
    invalid: "{type:refusal}",
    refusal: "Non posso usarlo: è troppo lungo o fuori dai limiti.",
    "refusal.name": "Quel nome è troppo lungo per me.",
    "refusal.items": "È troppo in una volta. Posso prendere cento voci di poche parole.",
    "declined.always": "Va bene, non lo faccio e non te lo chiedo più.",
    trouble: "Scusa, qualcosa è andato storto. Ripeti, per favore.",
    "damage.mended.missed": "La mia memoria si era danneggiata. L'ho riparata, e non è andato perso niente.",
    "damage.salvaged.missed":
      "La mia memoria si è danneggiata, e ho salvato quello che potevo. Controlla i timer, le sveglie e le liste.",
    "damage.settings.missed":
      "Le mie impostazioni si sono danneggiate, e ho salvato quello che potevo. Controllale, per favore.",
    notSaved: "Non ho potuto salvare, quindi non è cambiato niente. Forse la memoria è piena.",
    "notSaved.rest": "Non ho potuto salvare il resto. Forse la memoria è piena.",
    "ordinal.1": "primo",
    "ordinal.2": "secondo",
    "ordinal.3": "terzo",
    "ordinal.4": "quarto",
  },
  nouns: {
    days: { one: "un giorno", other: "# giorni" },
    hours: { one: "un'ora", other: "# ore" },
    minutes: { one: "un minuto", other: "# minuti" },
    seconds: { one: "un secondo", other: "# secondi" },
  },
};
