import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";

export const text: SkillText = {
  rules: {
    timer: "(timer|conto alla rovescia|contaminuti|countdown|cronometro)",
    startTimer: `(${verbs("mettere, impostare, avviare, attivare, creare, fare, puntare, programmare, settare, iniziare, lanciare, dare, aggiungere, accendere, preparare")} [su|un po']
      |${verbs("fare")} partire|parte|parti con|vai (con|col)|(serve|servirebbe)|ho bisogno di|avere)`,
    newTimer: "[un|il|un altro|un nuovo|nuovo|un secondo|un bel] <timer>",
    called:
      "((per|<of>|<on>|<to>) [<the>|<of>] {name}|[e] (chiamato|chiamalo|che si chiama|di nome|(con|col) [il] nome) {name}|{name})",
    forLength:
      "((di|da|per|a|d'|su|tra|fra) [circa] {seconds:looseDuration}|[che (suoni|suona|scada|duri) [tra|fra|dopo]] {seconds})",
    oneTimer:
      "[<my>|<this>] [{position}] <timer> [attivo|in corso] [(di|da|dei) {length}] [(per|<of>|chiamato) [<the>] {name}|{name}]",
    allTimers: `(((tutti [e due|quanti]|entrambi) [i|i miei]|i|i miei) timer [attivi|in corso]|ogni timer) {all=true}
      [(tranne|eccetto|a parte) [quello] [<of>|per] [<the>] {except}]`,
    theTimer: "(<oneTimer>|<allTimers>)",
    toTimer:
      "((al|sul|nel|del|dal|per il|a questo|al mio|del mio) [{position}] <timer> [(di|da) {length}] [(per|<of>) [<the>] {name}|{name}])",
    toTimed: "(<toTimer>|(<to>|<from>|per <the>) {name})",
    isLeft: "(manca|mancano|resta|restano|rimane|rimangono|è rimasto|ci vuole|ci vogliono|c'è|ho) [ancora]",
    howLong: "(quanto [tempo]|quanti (minuti|secondi)) [ancora] [mi|ci]",
    alertMe:
      "(avvisami|avvertimi|avvisarmi|avvertirmi|avvisi|avverti|chiamami|suona|fammi un fischio|dammi un segnale)",
  },
  sentences: {
    "timer.start": lines(`
      [<startTimer>] <newTimer> <forLength> [<called>]
      [<startTimer>] <newTimer> <called> <forLength>
      (<startTimer> <newTimer>|(un|un altro|[un] nuovo) <timer>) [<called>]
      per [<the>] {name} [<startTimer>] <newTimer> <forLength>
      [<startTimer>] {seconds:freshDuration} di timer [<called>]
      ${verbs("mettere, impostare")} {seconds:freshDuration} [sul timer|per [<the>] {name}]
      (${verbs("contare, cronometrare, calcolare")}|dammi) {seconds:freshDuration} [per [<the>] {name}]
      ${verbs("cronometrare")} <the> {name} per {seconds}
      {seconds:freshDuration} per <the> {name}
      (<the> {name:dish} ((deve|devono) (cuocere|bollire|riposare|lievitare|stare)|cuoce|cuociono|va|vanno) [in forno]|(ho|abbiamo) (buttato|messo [su]|infornato) <the> {name:dish}) ([per|in] {seconds} (<startTimer> <newTimer>|<alertMe>)|[<startTimer>] <newTimer> <forLength>|(<alertMe> (tra|fra)|conta) {seconds})
      <alertMe> ((tra|fra|dopo) {seconds}|quando (sono passati|è passata|è passato|passano) {seconds}) [per <the> {name:dish}]
      ((tra|fra) {seconds} <alertMe>|quando sono passati {seconds}|un altro (di|da) {seconds})`),
    "timer.cancel": lines(`
      (<drop>|<turnOff>|${verbs("chiudere, terminare")}|stop|basta [con]|lascia (perdere|stare)) <theTimer>
      (stop al|basta col) <timer> [<called>]
      (non [mi|ci] (serve|servono) [più] <theTimer>|<theTimer> non [mi|ci] (serve|servono) più)
      <theTimer> [puoi] (stop|${withIt("cancellare, annullare, togliere, fermare, spegnere")})`),
    "timer.status": lines(`
      <howLong> <isLeft> [<toTimer>|(alla fine|allo scadere) <toTimer>|(<to>|per <the>) {name:dish}|alla fine]
      <howLong> <isLeft> (prima che|perché) ((suoni|finisca|scada) <oneTimer>|(sia|siano) (pronta|pronto|pronte|pronti) <the> {name})
      (quanto ancora|tempo (rimanente|rimasto|residuo)) [<toTimer>]
      (<readMe>|a che punto (è|sono|sta)|come (va|vanno|sta andando)|a quanto (è|sta)|quali sono) <theTimer>
      (a che punto siamo|come siamo messi) (con <theTimer>|col timer [<called>])
      a che punto (è|sono) <the> {name:dish}
      [lo] stato (del|dei) timer [<called>]
      (quando|(tra|fra) quanto [tempo]|a che ora) ((suona|finisce|scade|termina) <oneTimer>|(è|sono) (pronta|pronto|pronte|pronti) <the> {name:dish})
      <oneTimer> (<howLong> <isLeft>|a che punto è|quando (suona|finisce|scade)|è (finito|ancora attivo|scaduto))
      (quanti|quali|che) timer (ci sono|ho|abbiamo|sono|hai) [attivi|impostato|impostati|in corso|messo|accesi]
      [se] (ci sono|c'è|ho|abbiamo) [ancora] [dei|un|qualche] timer [attivi|attivo|in corso|impostati|accesi]`),
    "timer.pause": lines(`
      (${verbs("mettere")} [un attimo] in pausa|pausa|${verbs("sospendere, congelare")} [un attimo]|${verbs("fermare, bloccare")} (un (attimo|momento|secondo)|temporaneamente)) <theTimer>
      (${verbs("mettere")} <theTimer>|<theTimer>) in pausa
      pausa <toTimer>`),
    "timer.resume": lines(`
      (${verbs("riprendere, continuare, riattivare, sbloccare, proseguire")} [con]|${verbs("fare")} (ripartire|riprendere|continuare)|riparti con|togli dalla pausa) <theTimer>
      (togli la pausa <toTimer>|(riparti|continua|vai avanti) col timer [<called>])`),
    "timer.restart": lines(`
      ${verbs("riavviare, azzerare, resettare, ricominciare, reimpostare, rimettere")} <theTimer> [da (capo|zero)|daccapo|(a|da|per) {seconds:looseDuration}]
      ${verbs("fare")} (ripartire|ricominciare) (<theTimer> (da (capo|zero)|daccapo|dall'inizio)|(da (capo|zero)|daccapo) <theTimer>)
      ${verbs("cambiare, modificare, portare")} <oneTimer> (a|in) {seconds:looseDuration}`),
    "timer.adjust": lines(`
      ${verbs("aggiungere")} [ancora] {seconds} [in più] [<toTimed>]
      ${verbs("aggiungere")} <toTimer> [ancora] {seconds}
      [${verbs("mettere, dare")}] (ancora {seconds}|{seconds} in più|{seconds:lessDuration} in meno) <toTimed>
      [${verbs("mettere, dare")}] ({seconds} <toTimer>|(altri|un altro) {seconds} <toTimed>|un altro minuto {seconds=60} <toTimed>)
      ${verbs("allungare, prolungare, aumentare, estendere")} (<theTimer> (di|d') {seconds:looseDuration}|di {seconds} <theTimer>|il timer [(per|<of>) [<the>] {name}])
      ${verbs("togliere, levare, sottrarre, scalare, rimuovere")} {seconds:lessDuration} [<toTimed>]
      ${verbs("accorciare, ridurre, diminuire, abbassare")} (<theTimer> (di|d') {seconds:lessDuration}|di {seconds:lessDuration} <theTimer>)
      ${verbs("aggiungere")} [un po' di|del] tempo <toTimer>`),
    "timer.rename": lines(`
      ${verbs("rinominare")} <oneTimer> [(in|come) {newName}]
      ${verbs("cambiare")} [il] nome <toTimer> [in {newName}]
      ${verbs("chiamare")} (il|questo) timer {newName}`),
  },
  followOns: {
    timer: {
      "timer.cancel": [withIt("cancellare, annullare, togliere, eliminare")],
      "timer.pause": [`(${withIt("mettere")} in pausa|${withIt("sospendere")})`],
      "timer.resume": [`(riprendi|continua|${withIt("riprendere")}|fallo ripartire)`],
      "timer.restart": [
        `(${withIt("riavviare, azzerare")}|da capo)`,
        "(no [anzi|aspetta|scusa]|anzi|[no|anzi] (facciamo|fai|fallo di|mettilo a|ho detto|volevo dire)) {seconds:looseDuration}",
      ],
      "timer.adjust": [
        "((aggiungine|aggiungici|ancora|altri) {seconds:looseDuration}|un altro minuto {seconds=60}|{seconds} in più)",
      ],
      "timer.status": ["(quando|a che ora) (suona|finisce|scade)"],
      "timer.rename": ["(chiamalo|rinominalo [in]) {newName}"],
    },
  },
  examples: {
    "timer.start": lines(`
      ho buttato la pasta, conta nove minuti
      il riso deve andare dodici minuti, tieni il tempo
      la torta va in forno per quaranta minuti, fai partire il tempo
      fai bip dopo tre minuti
      dammi una voce fra dieci minuti
      tienimi il tempo per otto minuti
      mi occorre un timer lungo due ore
      sparami un timer da quattro minuti per il tè
      fai scattare il timer tra un quarto d'ora
      comincia a contare novanta secondi
      cuocio le uova, sette minuti di conto alla rovescia`),
    "timer.cancel": lines(`
      ho finito con il timer della pasta
      quel timer alla fine è inutile
      sbarazzati del timer delle uova
      puoi mollare il conto alla rovescia
      niente più timer
      fai fuori tutti i timer
      smetti di cronometrare le patate
      il pane è pronto, il timer si può togliere`),
    "timer.status": lines(`
      quanto ne ha ancora la pasta
      il riso è quasi pronto
      com'è messo il timer
      sta per suonare il timer
      che cosa dice il timer
      aggiornami sui timer
      quanto devono cuocere ancora le patate
      manca molto alla fine del timer
      ho messo un timer prima`),
    "timer.pause": lines(`
      tieni fermo il timer per un momento
      ferma il timer un secondo che poi riprendo
      fai una pausa con il timer della pasta
      aspetta, pausa per quel timer
      il timer va messo in pausa
      lascia in sospeso il conto alla rovescia`),
    "timer.resume": lines(`
      rimetti in moto il timer
      riprendi a cronometrare il riso
      riparti da dove era rimasto il timer
      il timer può ripartire
      eccomi, manda avanti il timer
      continua a contare`),
    "timer.restart": lines(`
      rifai il timer delle uova
      riporta il timer all'inizio
      il timer della pasta deve ricominciare da zero
      lo stesso timer un'altra volta
      ripeti il conto alla rovescia da capo
      il timer doveva essere di venti minuti`),
    "timer.adjust": lines(`
      alla pasta servono altri due minuti
      mi serve un minuto in più per le uova
      lascia andare il timer del riso tre minuti in più
      due minuti di meno sul timer
      posticipa il timer di dieci minuti
      il timer deve durare un minuto in meno
      il pollo ha bisogno di altri cinque minuti`),
    "timer.rename": lines(`
      dai un altro nome al timer
      il timer del riso deve chiamarsi risotto
      voglio un nome diverso per quel timer
      ribattezza il timer delle uova
      il timer ha il nome sbagliato`),
  },
  fragments: {
    "timer.start": lines(`
      [di|da|per|tra|fra|dopo] {seconds}
      (chiamato|chiamalo|per [<the>|<of>]|timer <of>|(cuocio|cronometra|buttato|messo [su]|infornato) <the>) {name}
      [<the>] {name:dish}`),
    "timer.cancel": ["<theTimer>", "[<the>|<of>] {name:dish}"],
    "timer.status": ["<theTimer>", "<toTimer>", "[<the>|<of>|<to>] {name:dish}"],
    "timer.pause": ["<theTimer>", "<toTimer>", "[per] un (secondo|minuto|momento|attimo)"],
    "timer.resume": ["<theTimer>", "<toTimer>", "<the> {name:dish}"],
    "timer.restart": ["<theTimer>", "(a|di|da|per) {seconds}"],
    "timer.adjust": lines(`
      (<theTimer>|<toTimer>|[<the>|<to>|per <the>] {name:dish})
      [di] {seconds} [(in|di) più]
      ({seconds:lessDuration} (in|di) meno|(togli|leva|meno|scala) {seconds:lessDuration})
      (accorcia|riduci|diminuisci|anticipa) <theTimer> di {seconds:lessDuration}`),
    "timer.rename": ["<oneTimer>", "(in|come|chiamarsi) {newName}"],
  },
  answers: {
    "timer.rename.newName": ["[chiamalo] {newName}"],
    "timer.start.seconds": ["[no] [per|di|da|facciamo|fai|ho detto] {seconds:looseDuration}"],
    "timer.adjust.seconds": [
      "[aggiungi|di] {seconds:looseDuration} [in più]",
      "(togli {seconds:lessDuration}|{seconds:lessDuration} in meno)",
    ],
    "timer.which": [
      "[<the>|quello|il timer] [<of>|per [<the>]|da] ({name}|{length})",
      "[il|l'] {position} [timer]",
      "(entrambi|tutti [e due|quanti]) {all=true}",
    ],
  },
  replies: {
    timer: "timer [{name}|di {askedSeconds:duration}]",
    "timer.named":
      "[{all}tutti i timer tranne {except}|{all}tutti i timer|il timer {name}|il timer di {length:duration}|il timer]",
    "timer.start.meant": "avviare un timer[ di {seconds:duration}][, chiamato {name}]",
    "timer.cancel.meant": "annullare {:timer.named}",
    "timer.status.meant": "controllare {:timer.named}",
    "timer.pause.meant": "mettere in pausa {:timer.named}",
    "timer.resume.meant": "riprendere {:timer.named}",
    "timer.restart.meant": "riavviare {:timer.named}[ per {seconds:duration}]",
    "timer.adjust.meant": "cambiare {:timer.named}[ di {seconds:duration}]",
    "timer.rename.meant": "rinominare {:timer.named}",
    "timer.rename.newName": "Come lo chiamo?",
    "timer.renamed": "Il {:timer} ora si chiama {newName}.",
    "timer.renamed.undo": "Annullato. È di nuovo il {:timer}.",
    "timer.started": "Timer [{name} ]di {seconds:duration} avviato.",
    "timer.started.undo": "Ho annullato il {:timer}.",
    "timer.start.seconds": "Per quanto tempo?",
    "timer.adjust.seconds": "Quanto tempo aggiungo, o tolgo?",
    "timer.tooShort": "Un timer deve durare almeno un secondo.",
    "timer.tooLong": "Un timer può durare al massimo {most:duration}.",
    "timer.tooMany": "Ci sono già {most} timer. Prima annullane uno.",
    "timer.none": "Non ci sono timer.",
    "timer.missing": "Non c'è un timer [{name}|di {length:duration}|così]. Hai {others:timer.the}.",
    "timer.noOther": "Non ci sono altri timer.",
    "timer.the": "il {:timer}",
    "timer.which": "Quale: {choices:timer.the:or}?",
    "timer.whichAlike": "Quale: {choices:timer.placed:or}?",
    "timer.placed": "il {position:ordinal}[, {name},] con ancora {left:duration}",
    "timer.whichOfMany": "Ci sono {choices:count} timer. Quale?",
    "timer.cancelled": "Ho annullato il {:timer}.",
    "timer.cancelled.undo": "Annullato. Il {:timer} è tornato.",
    "timer.cancelled.all": "Ho annullato {count} timer.",
    "timer.cancelled.all.undo": "Annullato. I {count} timer sono tornati.",
    "timer.status": "[Hai {count} timer. ]{soonest:timer.state:sentences}[ E poi altri {more}.]",
    "timer.state":
      "[{over}il {:timer} è finito.|{paused}il {:timer} è in pausa, con ancora {left:duration}.|ancora {left:duration} per il {:timer}.]",
    "timer.paused": "Ho messo in pausa il {:timer}, con ancora {left:duration}.",
    "timer.paused.undo": "Annullato. Il {:timer} va avanti, come se non si fosse mai fermato.",
    "timer.paused.all": "Ho messo in pausa {count} timer.",
    "timer.paused.already": "Il {:timer} è già in pausa.",
    "timer.paused.already.all": "Sono già in pausa.",
    "timer.resumed": "Il {:timer} è ripartito, con ancora {left:duration}.",
    "timer.resumed.undo": "Annullato. Il {:timer} è di nuovo in pausa.",
    "timer.resumed.all": "Sono ripartiti {count} timer.",
    "timer.resumed.already": "Il {:timer} sta già andando.",
    "timer.resumed.already.all": "Stanno già andando.",
    "timer.restarted": "Ho riavviato il timer [{name} ]per {askedSeconds:duration}.",
    "timer.restarted.undo": "Annullato. Il timer [{name} ]è com'era.",
    "timer.restarted.all": "Ho riavviato {count} timer.",
    "timer.lengthened": "Ho aggiunto {seconds:duration}. {:timer.left}",
    "timer.lengthened.undo": "Annullato. Ho tolto di nuovo {seconds:duration}.",
    "timer.lengthened.all": "Ho aggiunto {seconds:duration} a {count} timer.",
    "timer.shortened": "Ho tolto {seconds:duration}. {:timer.left}",
    "timer.shortened.undo": "Annullato. Ho rimesso {seconds:duration}.",
    "timer.shortened.all": "Ho tolto {seconds:duration} a {count} timer.",
    "timer.left": "Il timer [{name} ]ha ancora {left:duration}.",
    "timer.notThatMuch": "Il {:timer} ha solo {left:duration}, quindi non l'ho cambiato.",
    "timer.ringing": "Il {:timer} è finito.",
    "timer.missed": "Il {:timer} è finito {ago:duration} fa.",
  },
};
