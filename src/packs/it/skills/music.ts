import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";

export const text: SkillText = {
  rules: {
    musicPlay: `(${verbs("riprodurre")}|${verbs("fare")} (sentire|ascoltare)|ascoltare|ascoltiamo|ho voglia di (ascoltare|sentire)|play)`,
    musicPut: `(${verbs("mettere")} [su]|mettiamo|sentiamo|sentire|${verbs("suonare")}|${verbs("fare")} partire|${verbs("avviare")})`,
    musicStart: "(<musicPlay>|<musicPut>)",
    song: "(canzone|brano|pezzo|traccia)",
    songs: "(musica|canzoni|brani|pezzi|musichetta)",
    musicIt: "([<the>|<this>] (musica|<song>|radio|stazione|album|disco|playlist|riproduzione))",
    // These say of themselves that they are music.
    musicNamed: `([la|il] <song> {query:anyTitle} {kind=song}|[l'|il] (album|disco) {query:anyTitle} {kind=album}
      |(([un po' di|della|delle|le|qualche|una|un] (<songs>|<song>)|qualcosa) <of> {query:anyTitle}) {kind=artist}
      |[<my>|una] playlist [<of>|per] {query:anyTitle} {kind=playlist}|[un po' di|della|la] (musica|canzoni) {query})`,
    musicWhat: "(<musicNamed>|[un po' di|del|della|dell'|i|gli] {query})",
    musicAny:
      "([un po' di|della|la|la mia|qualche|tutta la] (musica|musichetta)|(una|qualche) canzone|qualcosa) [a caso]",
    musicNext: "(successiva|successivo|dopo|seguente|prossima|prossimo)",
    musicBefore: "(precedente|prima|di prima)",
    station: "(stazione [radio]|emittente)",
  },
  sentences: {
    "music.play": lines(`
      [<musicStart>|${verbs("accendere")}] <musicAny>
      (<musicPlay> <musicWhat>|<musicPut> (<musicNamed>|[un po' di|del|della|dell'|i|gli] {query:plainTitle})) [(in ordine casuale|a caso|in shuffle) {shuffle=true}|in loop {repeat=all}]
      (un po' di musica {query}|musica {query:plainTitle}|hai qualcosa <of> {query:anyTitle} {kind=artist})
      (mescola (la musica|le canzoni|i brani|la coda)|[attiva|metti] [la|lo] (riproduzione casuale|shuffle)) {shuffle=true}
      (disattiva|togli) [la|lo] (riproduzione casuale|shuffle) {shuffle=false}
      (ripeti (questa|questo|la|il) <song> {repeat=song}|ripeti (l'album|la playlist) {repeat=all}|(disattiva|togli) la ripetizione {repeat=off})
      dopo [<this> [<song>]] <musicStart> <musicNamed> {placing=next}
      (${verbs("mettere, aggiungere")} (in coda <musicWhat>|<musicWhat> (in|alla) coda)|accoda <musicWhat>) {placing=last}
      (<musicStart>|${verbs("accendere")}) [la|un po' di] radio {kind=station}
      (<musicStart>|${verbs("accendere")}|passa a) [su] {query:evidentStation} {kind=station}
      (<musicStart> ([la] <station> {query:station}|la radio (su|di) {query:station})|(sintonizzati|sintonizza [la radio]) su {query:station}) {kind=station}`),
    "music.pause": lines(`
      ([${verbs("mettere")} [un attimo] in] pausa [<musicIt>]|${verbs("sospendere")} <musicIt>|[${verbs("mettere")}] <musicIt> in pausa|mettila in pausa)
      ${verbs("fermare")} un (attimo|momento|secondo) <musicIt>`),
    "music.resume": lines(`
      (${verbs("riprendere")} [[con] <musicIt>|a suonare]|riparti|play|togli la pausa)
      (${verbs("continuare")} ([con] <musicIt>|a suonare)|${verbs("fare")} (ripartire|riprendere) <musicIt>|${verbs("rimettere, riattivare")} la (musica|radio))`),
    "music.next": lines(`
      [<musicStart>|(passa|vai|salta|passare|andare) [<to>]] [<the>] ((prossima|prossimo) (<song>|stazione)|(<song>|stazione) <musicNext>)
      ([passa|vai] [alla|al|la] (prossima|successiva|successivo)|metti la prossima|avanti|vai avanti di una canzone|skip)
      (${verbs("saltare, skippare")} [[<the>|<this>] <song>|questa|questo]|${verbs("cambiare")} [<the>|<this>] (<song>|stazione|musica)|saltala)
      [<musicStart>] (un'altra|un altro) (<song>|stazione)
      (salta|[vai] avanti di) ({count} <songs>|{seconds})
      (<musicStart>|vai alla) [la] traccia [numero] {track}`),
    "music.previous": lines(`
      [<musicStart>|${verbs("rimettere")}|(torna|tornare|vai|passa) [indietro] [<to>]] [<the>] (<song>|stazione|quella) <musicBefore>
      (torna indietro [di (una|un) <song>]|[torna alla] precedente)
      [torna] indietro di ({count} <songs>|{seconds})
      (${verbs("rimettere, ricominciare, riavviare")} (<this>|<the>) <song> [da capo|dall'inizio]|rimettila [da capo]) {count=0}`),
    "music.stop": lines(`
      (<turnOff>|${verbs("togliere, staccare, chiudere, levare")}|stop [alla]|basta [con]|via) <musicIt>
      (musica stop|niente più musica|svuota la coda|spegnila)`),
    "music.status": lines(`
      (che|quale|qual è (la|il)) (<song>|musica|album|stazione|radio|gruppo) (è [questa|questo]|[che] (sta suonando|stiamo ascoltando|sto ascoltando|stai (suonando|riproducendo)|c'è))
      <what> (sta (suonando|andando)|stiamo (ascoltando|sentendo)|sto ascoltando|stai (suonando|riproducendo)|c'è in riproduzione|è <this> (<song>|musica))
      (come si (chiama|intitola)|di chi è|chi (canta|suona)|[qual è] il (titolo|nome) <of>) [<this>|<the>] <song>
      (chi (canta|sta cantando) [questa]|chi è (che canta|il cantante|la cantante|l'artista))
      (<what> (viene|c'è) in coda|qual è la prossima canzone|che canzone viene dopo) {upcoming=true}`),
    "radio.save": lines(`
      ${verbs("salvare, memorizzare")} (questa|la) (<station>|radio) [come {name:station}|(tra le|nelle) preferite|nei preferiti]
      ${verbs("aggiungere")} questa (<station>|radio) (alle preferite|ai preferiti)
      ${verbs("salvare, aggiungere")} la <station> {name:station} (con indirizzo|all'indirizzo) {url}`),
    "radio.list": lines(`
      (<readMe>|quali sono) <my> (stazioni [radio]|radio) [salvate|preferite]
      (quali|che) (stazioni [radio]|radio) (ho|abbiamo|hai|sono) [salvato|salvate]`),
    "radio.forget": lines(`
      (<drop>|dimentica) (questa <station>|la <station> {name:station})
      <drop> {name:station} dalle (stazioni|radio) [salvate|preferite]
      dimentica {name:evidentStation}`),
  },
  followOns: {
    music: {
      "music.play": ["(prova|cerca) (con la|alla|in) radio {kind=station}"],
      "music.previous": ["indietro"],
      "music.status": ["<what> viene dopo {upcoming=true}"],
      "music.resume": ["(continua|falla ripartire)"],
      "radio.save": ["salvala [come {name:station}]"],
    },
  },
  answers: { "music.play.station": ["[metti] {query:station}"] },
  examples: {
    "music.play": lines(`
      mi andrebbe un po' di Nina Simone
      ci starebbe della musica di sottofondo
      sono in vena di reggae
      trova la canzone Azzurro e falla partire
      attacca con la playlist della cena
      spara qualcosa degli anni settanta
      cercami una radio di musica classica
      rallegraci con un po' di musica`),
    "music.pause": lines(`
      tieni ferma la musica un momento
      pausa a quello che sta suonando
      fai una pausa con la musica che rispondo al telefono
      lascia in sospeso la canzone
      premi pausa`),
    "music.resume": lines(`
      vai avanti con l'album
      ridammi la musica
      riprendi la canzone da dove era rimasta
      premi play
      la musica può ripartire`),
    "music.next": lines(`
      questa canzone non mi piace
      andiamo oltre con i brani
      questa no, saltala
      sono stufo di questo pezzo
      manda avanti la canzone
      proviamo una stazione diversa`),
    "music.previous": lines(`
      rivoglio il pezzo di prima
      fammi risentire la canzone appena finita
      un brano indietro
      ritorna alla canzone che c'era prima
      manda indietro di una traccia`),
    "music.stop": lines(`
      di musica ne ho abbastanza
      ho finito di ascoltare
      non voglio più la radio
      smetti con le canzoni
      fai tacere la musica`),
    "music.status": lines(`
      che cantante è questo
      da che disco viene questo pezzo
      bella questa, di chi è
      riconosci questo brano
      su che stazione siamo`),
    "radio.save": lines(`
      tieni questa stazione per dopo
      questa stazione va tra le preferite
      conserva questa emittente
      voglio ricordarmi questa stazione
      segna questa radio come preferita`),
    "radio.list": lines(`
      che emittenti preferite ci sono
      nomina le mie stazioni preferite
      ho delle stazioni salvate
      quante stazioni sono memorizzate
      fammi l'elenco delle radio salvate`),
    "radio.forget": lines(`
      questa stazione va tolta dalle preferite
      non voglio più salvata questa stazione
      sbarazzati di questa emittente salvata
      smetti di ricordare questa stazione
      scarta la stazione attuale dai preferiti`),
  },
  fragments: {
    "music.play": [
      "(<musicPlay>|vena di|voglia di|andrebbe) <musicWhat>",
      "<musicNamed>",
      "(radio|stazione) {kind=station}",
      "(casuale|a caso) {shuffle=true}",
      "in coda {placing=last}",
    ],
    "music.next": ["{count} <songs>"],
    "music.previous": ["{count} <songs>"],
    "music.status": ["prossima {upcoming=true}"],
    "radio.save": ["col nome {name:station}"],
    "radio.forget": ["chiamata {name:station}"],
  },
  replies: {
    "music.play.meant": "mettere [{query}|{kind:music.any}|un po' di musica]",
    "music.pause.meant": "mettere in pausa la musica",
    "music.resume.meant": "riprendere la musica",
    "music.next.meant": "andare avanti con la musica",
    "music.previous.meant": "tornare indietro con la musica",
    "music.stop.meant": "fermare la musica",
    "music.status.meant": "dire che cosa sta suonando",
    "radio.save.meant": "salvare questa stazione",
    "radio.list.meant": "elencare le tue stazioni",
    "radio.forget.meant": "dimenticare [{name}|questa stazione]",
    "music.any": "un po' di musica",
    "music.any.station": "la radio",
    "music.track": "{title}[ di {artist}]",
    "music.found": "[{album}l'album {name}|{playlist}la playlist {name}|{name}|la tua musica][ di {artist}]",
    "music.playing": "Metto {:music.found}[{shuffled}, in ordine casuale].[ {muted}L'audio è spento.]",
    "music.queued": "[{next}Dopo metto {:music.found}.|Ho aggiunto {:music.found} alla coda.]",
    "music.queued.undo": "Annullato. Ho tolto {:music.found} dalla coda.",
    "music.queueFull": "La coda è piena, con {most} brani.",
    "music.shuffle": "Riproduzione casuale [{on}attiva|disattivata].",
    "music.repeat": "{repeat:music.repeat}",
    "music.repeat.off": "Ripetizione disattivata.",
    "music.repeat.song": "Ripeto questo brano.",
    "music.repeat.all": "Ripeto tutta la coda.",
    "music.noSpeaker":
      "Nessun altoparlante è in funzione, quindi non può suonare niente. Avviane uno con: skillet run.",
    "music.empty": "La cartella della musica è ancora vuota. Puoi copiarci qualcosa, o chiedere una stazione radio.",
    "music.missing": "Non ho trovato {query} nella tua musica. Per cercare una stazione, di': prova con la radio.",
    "music.indexing":
      "Sto ancora leggendo la cartella della musica[, e non ho ancora trovato {query}]. Riprova tra poco.",
    "music.nothing": "Non sta suonando niente.",
    "music.nothingPaused": "Non c'è niente da riprendere.",
    "music.last": "È l'ultimo brano della coda.",
    "music.noTrack": "La coda ha solo {count:songs}.",
    "music.live": "Con la radio in diretta non posso farlo.",
    "music.status": "[{paused}In pausa su|È] {:music.track}[, dall'album {album}].",
    "music.upcoming": "Dopo c'è {:music.track}.",
    "music.noDecoder": "Per la musica mi serve ffmpeg, che non è installato.",
    "music.noSound": "Non ne ho ricavato alcun suono.",
    "music.segmented": "Quella stazione usa HLS, un tipo di flusso che non so riprodurre.",
    "music.overtaken": "",
    "radio.status": "[{lost}Mi sto ricollegando a {name}|{paused}In pausa su {name}|È {title}, su {name}|È {name}].",
    "radio.which": "Quale stazione[: {names:or}]?",
    "radio.notFound": "Non ho trovato una stazione per {query}.",
    "radio.noOther": "Non ci sono altre stazioni salvate.",
    "radio.notOn": "Non sta suonando nessuna stazione.",
    "radio.saved": "Ho salvato {name}.",
    "radio.saved.undo": "Annullato. {name} non è più tra le stazioni salvate.",
    "radio.already": "Quella stazione è già salvata come {name}.",
    "radio.taken": "Un'altra stazione è già salvata come {name}.",
    "radio.badAddress": "A una stazione serve un indirizzo che inizi con http o https.",
    "radio.full": "Ci sono già {most} stazioni. Prima eliminane una.",
    "radio.list": "Hai {count:stations}: {names}[, e altre {more}].",
    "radio.none": "Non ci sono stazioni salvate. Mentre ne ascolti una, di': salva questa stazione.",
    "radio.forgot": "Ho dimenticato {name}.",
    "radio.forgot.undo": "Annullato. {name} è di nuovo tra le stazioni salvate.",
    "radio.unsaved": "{name} non è tra le tue stazioni salvate.",
    "radio.inSettings": "{name} è nell'impostazione radio.stations, quindi va tolta da lì.",
    "consent.directory":
      "Per trovare quella stazione manderei le parole {query} a Radio Browser, su internet. {:consent.search.okay}",
    "consent.radio":
      "Per mettere {name} mi collegherei a {host}, che vedrebbe il tuo indirizzo internet. {:consent.search.okay}",
  },
  nouns: { songs: { one: "un brano", other: "# brani" }, stations: { one: "una stazione", other: "# stazioni" } },
};
