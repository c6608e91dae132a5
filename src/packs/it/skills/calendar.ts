import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";

const otherDay = "(e|invece) [per] {when} [invece]";

export const text: SkillText = {
  rules: {
    calendar: "[mio|mia|nostro|nostra] (calendario|agenda) [di famiglia]",
    inCalendar: "(<in>|<on>|<to>) <calendar>",
    calendarWhen: "([per|di] {when}|(nei|per i|dei) prossimi ({days} giorni|giorni {days=3})|della settimana {days=7})",
    calendarThings: "(appuntamenti|impegni|riunioni|eventi|programmi)",
    calendarAllDay: "[per] (tutto il giorno|tutta la giornata) {allDay=true}",
    calendarTime: `([per] {at} [fino <to> {until:looseMoment}|per {seconds}|<calendarAllDay>]
      |[[per] {at}] <from> {at:looseMoment} [fino] <to> {until:looseMoment}|<calendarAllDay> {at})`,
    // The code reads these two as plain lists: words that a title may lack, and ways to ask when something is.
    calendarKind: "(appuntamento|riunione|evento|impegno|prenotazione|visita|lezione|incontro)",
    calendarWhenIs:
      "(quando è|quand'è|quando sono|quando ho|quando abbiamo|a che ora è|a che ora ho|che giorno è|dov'è|quando vedo|quando vado)",
  },
  sentences: {
    "calendar.read": lines(`
      [{when}] (<what> (c'è|ho|abbiamo|avevo)|(c'è|ho) qualcosa) [<calendarWhen>] <inCalendar> [<calendarWhen>]
      [<readMe>|com'è|<what> dice] <the> <calendar> [<calendarWhen>]
      [{when}] ([quali|che|quanti] <calendarThings> (ho|abbiamo|ci sono)|(ho|abbiamo|ci sono) [degli|delle|qualche] (<calendarThings>|impegno|appuntamento)) [<inCalendar>|in programma] [<calendarWhen>]
      (([<readMe>|quali sono] <the>) [miei|mie|nostri] <calendarThings> [<calendarWhen>]|<calendarThings> <calendarWhen>)
      (<what> (ho|abbiamo|c'è) [in programma]|(ho|abbiamo) qualcosa [in programma]) <calendarWhen> {wide=true}
      [(qual|quando|quand'|a che ora|dov') (è|ho)] <the> [mio|mia|nostro] (prossimo|prossima) (appuntamento|impegno|evento|riunione) {next=true}
      (quando|quand'|a che ora|che giorno) (è|ho) (l'appuntamento|la riunione|la visita) (<of>|<from>|con [<the>]|col) {title:name} [{when}]
      [{when}] (sono|siamo) (libero|libera|liberi|occupato|occupata|impegnato|impegnata) [<calendarWhen>] {free=true}`),
    "calendar.add": lines(`
      (<putOn>|${verbs("fissare")}) [<the>|un|una] {title} [<calendarTime>] <inCalendar> [<calendarTime>]
      (<putOn>|${verbs("fissare")}) <inCalendar> [<calendarTime>] [[<the>|un|una|che ho [<the>]] {title} [<calendarTime>]]
      ((<putOn>|${verbs("creare, fissare")}) un [nuovo]|nuovo) (evento|appuntamento|impegno) [<inCalendar>] [<calendarTime>] [[chiamato|per [<the>]|<from>] {title} [<calendarTime>]]`),
    "calendar.remove": [
      "<drop> ([<the>] {title} <from> <calendar>|<from> <calendar> [<the>] {title}|l'(evento|appuntamento) [<of>|<from>] {title})",
    ],
  },
  followOns: {
    calendar: { "calendar.read": [otherDay] },
    calendarBegun: { "calendar.read": ["<goOn>", `${otherDay} {from=0} {days=0}`] },
    calendarEvent: { "calendar.read": ["e (dopo|quello dopo)", `${otherDay} {from=0}`] },
    calendarAdded: { "calendar.remove": ["(cancellalo|eliminalo|toglilo)"] },
  },
  answers: {
    "calendar.whichDay": ["{narrowed:looseMoment}"],
    "calendar.add.title": ["[chiamalo] {title} [<calendarTime>]"],
    "calendar.add.at": ["[è] <calendarTime>", "{at:looseMoment}", "[è] <calendarAllDay>"],
  },
  examples: {
    "calendar.read": lines(`
      ripassiamo gli appuntamenti di domani
      quanto è piena l'agenda la prossima settimana
      abbiamo già dei piani per sabato sera
      lunedì il calendario è vuoto
      domani pomeriggio ho del tempo libero
      a che ora è la mia prima riunione domani`),
    "calendar.add": lines(`
      piazza la recita in calendario venerdì alle sei
      mi serve un nuovo evento in agenda
      blocca giovedì pomeriggio in agenda per il trasloco
      organizza una riunione con l'idraulico domani alle nove
      registra nel calendario il veterinario lunedì alle dieci`),
    "calendar.remove": lines(`
      sbarazzati dell'evento che ho appena messo in calendario
      fai sparire il dentista dall'agenda
      la festa è saltata, va tolta dal calendario
      non voglio più il corso in agenda
      quell'appuntamento in calendario si può cancellare`),
  },
  fragments: {
    "calendar.read": [
      "<calendarWhen>",
      "prossimo (impegno|appuntamento) {next=true}",
      "(libero|libera|vuoto|vuota) {free=true}",
    ],
    "calendar.add": [
      "<calendarTime>",
      "(<putOn>|piazza|organizza|registra|fissa) [<inCalendar>] [<the>|un|una] {title} (<inCalendar>|<calendarTime>)",
      "<calendarAllDay>",
    ],
    "calendar.remove": ["(<drop>|sparire|più) [<the>] {title} (<from>|in) <calendar>"],
  },
  replies: {
    "calendar.read.meant": "[cercare {title} nel|leggere il] calendario",
    "calendar.add.meant": "aggiungere [{title}|un evento] al calendario",
    "calendar.remove.meant": "eliminare [{title}|un evento] dal calendario",
    "network.service.calendar": "il server del calendario",
    "consent.calendar": "Per leggere il calendario contatterei [{hosts}|{host}], su internet. {:consent.search.okay}",
    "consent.calendar.add": "Manderei l'evento, {title}, a {host}, su internet. {:consent.search.okay}",
    "consent.calendar.remove": "Per eliminarlo contatterei {host}, su internet. {:consent.search.okay}",
    "calendar.none":
      "Non c'è un calendario. Per aggiungerlo, metti un link iCal nell'impostazione calendar.links, o un server CalDAV in calendar.url.",
    "calendar.linksOnly":
      "Un link posso solo leggerlo. Per aggiungere eventi mi serve un server CalDAV nell'impostazione calendar.url.",
    "calendar.login": "Il server del calendario ha rifiutato l'accesso. Forse serve una password per le app.",
    "calendar.noCalendars": "Non ho trovato calendari all'indirizzo dell'impostazione calendar.url.",
    "calendar.unknownName": "Il server non ha un calendario con il nome impostato. Skillet doctor può dirti di più.",
    "calendar.readOnly": "Non ho il permesso di scrivere in quel calendario.",
    "calendar.unconfirmed":
      "Il server non ha confermato, quindi non so se l'evento è stato aggiunto. Controlla, per favore.",
    "calendar.partly": "Non ho potuto controllare [{count}|uno] dei tuoi calendari, quindi potrebbe esserci altro.",
    "calendar.stale": "Ho letto il calendario l'ultima volta {atMs:moment}, quindi potrebbe essere cambiato.",
    "calendar.skipped": "Alcune voci però non ho potuto leggerle.",
    "calendar.on": "[{today}oggi|{tomorrow}domani|{yesterday}ieri|{day:day}]",
    "calendar.when":
      "[nei prossimi {count} giorni|da {first:day} a {last:day}|{each:calendar.on}|{today}{part:weather.this}|{:calendar.on} {part:weather.part}|{:calendar.on} alle {atMs:localTime}|{:calendar.on}]",
    "calendar.title": "[{title}|un evento senza titolo]",
    "calendar.event":
      "{:calendar.title}[{withEnd} dalle {startMs:localTime} alle {endMs:localTime}| alle {startMs:localTime}| fino alle {endMs:localTime}][ fino a {lastDay:day}]",
    "calendar.day":
      "[{terse}{when:calendar.when},|{rest}{when:calendar.when} hai ancora|{past}{when:calendar.when} avevi|{when:calendar.when} hai] {events:calendar.event}.",
    "calendar.more": "E poi altri {more}.",
    "calendar.noMore": "Non vedo altro.",
    "calendar.nothing":
      "[{sure}{past}Non c'era|{sure}Non c'è|Non vedo] [{rest}altro|niente] in calendario {when:calendar.when}.",
    "calendar.free":
      "[{sure}Non hai|Per quel che vedo, non hai] impegni {when:calendar.when}.[ In calendario c'è solo {events:calendar.event}.]",
    "calendar.notFound":
      "[Non trovo niente come {title:turned}|{sure}Non c'è niente|Non vedo niente] in calendario [{when:calendar.when}|per il prossimo anno].",
    "calendar.at": "[{long}da {day:day}|{on:calendar.on}][ alle {startMs:localTime}][ fino a {lastDay:day}]",
    "calendar.place": "[ Il luogo è {place}.]",
    "calendar.next": "Il prossimo è {:calendar.title}, {:calendar.at}.{:calendar.place}",
    "calendar.until": "[, fino a {lastDay:day}|, fino alle {endMs:localTime}]",
    "calendar.found":
      "{:calendar.title} [{underWay}è in corso{:calendar.until}|{past}era {:calendar.at}|è {:calendar.at}].{:calendar.place}",
    "calendar.whole":
      "{title}, [{long}{:calendar.at}|{on:calendar.on} dalle {startMs:localTime} alle {endMs:localTime}|{on:calendar.on}, tutto il giorno]",
    "calendar.add.title": "Come si chiama l'evento?",
    "calendar.add.at":
      "[{trouble:unclearDay}|{timeOnly}A che ora, o dura tutto il giorno?|{allDay}Che giorno?|Quando è?]",
    "calendar.add.repeats":
      "Al calendario posso aggiungere solo eventi singoli. Posso mettere un promemoria che si ripete.",
    "calendar.add.past": "{day:day} è già passato.",
    "calendar.add.length": "Un evento deve finire dopo l'inizio, ed entro {most} giorni.",
    "calendar.add.tooLong": "Quel titolo è troppo lungo. Può avere fino a {most} lettere.",
    "calendar.added": "Ho aggiunto al calendario[ {calendar}]: {:calendar.whole}.[ Si sovrappone a {clash}.]",
    "calendar.added.undo": "Annullato. Ho eliminato {title} dal calendario.",
    "calendar.already": "È già in calendario: {:calendar.whole}.",
    "calendar.removed": "Ho eliminato dal calendario: {:calendar.whole}.",
    "calendar.removed.confirm": "Elimino {:calendar.whole}?",
    "calendar.remove.failed": "L'evento potrebbe essere ancora in calendario.",
    "calendar.remove.notMine":
      "Posso eliminare solo gli eventi che ho aggiunto di recente. Per quello usa l'app del calendario.",
    "calendar.remove.several": "Ne ho aggiunto più di uno così. Scegli con l'app del calendario.",
  },
};
