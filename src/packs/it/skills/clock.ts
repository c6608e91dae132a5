import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { inPlace: "(a|ad|in|(negli|nel|nelle|al|alle) {form=withArticle}) {place}" },
  sentences: {
    "clock.time": lines(`
      che (ore sono|ora è|ore abbiamo|ora abbiamo|ora (si è|s'è) fatta|ore (si sono fatte|fai)|ora fai) [adesso|ora|in questo momento] [<inPlace>] [ora|in questo momento]
      ([dammi|dai|hai|qual è] l'(ora|orario) [esatta|attuale|precisa|esatto|locale]|ora esatta) [<inPlace>|di {place:knownPlace}]
      <inPlace> [adesso] che (ore sono|ora è)
      che (ore saranno|ora sarà) (tra|fra) {seconds}`),
    "clock.date": lines(`
      (che|quale) (giorno|data|giorno della settimana|giorno del mese|mese|anno) (è|sarà|era|abbiamo|cade|viene) [{when:dayOnly}|<inPlace>]
      {when:dayOnly} (che (giorno|data) [della settimana] (è|sarà|era|cade)|quanti ne abbiamo)
      (quanti ne abbiamo [{when:dayOnly}]|in che (giorno|mese|anno) siamo|(in|di) che giorno [della settimana] cade {when:dayOnly})
      [qual è|dammi|ricordami] la data [odierna|[di] {when:dayOnly}]
      (data di oggi|(quando|quand') (è|cade|sarà|viene) {when:dayOnly})
      (<howLong>|quanti giorni|quante (ore|settimane {inWeeks=true})) (manca|mancano|ci sono) [ancora] [fino] (<to>|per) {when:looseMoment} {until=true}
      (tra|fra) (quanto|quanti giorni) è {when:dayOnly} {until=true}`),
  },
  followOns: { time: { "clock.time": ["[e|invece] <inPlace> [invece]"] } },
  answers: { "clock.date.when": ["{when:looseMoment}"] },
  examples: {
    "clock.time": lines(`
      avresti l'ora
      ho bisogno di conoscere l'ora
      che cosa segna l'orologio
      sono già le cinque
      che ora fanno a Sydney
      che orario c'è in Giappone`),
    "clock.date": lines(`
      ricordami un po' che giorno siamo
      oggi è martedì o mercoledì
      mi serve la data di oggi
      che numero è oggi
      quanti giorni ancora per Natale
      a che giorno siamo arrivati`),
  },
  fragments: {
    "clock.time": ["<inPlace>"],
    "clock.date": [
      "{when}",
      "(è|cade|di) {when:looseMoment}",
      "(manca|mancano|ancora) (<to>|per) {when:looseMoment} {until=true}",
    ],
  },
  replies: {
    "clock.time.meant": "dirti l'ora[ di {place}]",
    "clock.date.meant": "dirti la data",
    "clock.time": "Sono le {nowMs:time}.",
    "clock.time.there":
      "{:clock.place}: sono le {localMs:localTime}[{otherDay} di {day:weekday}][ a {city}. In altre zone l'ora è diversa].",
    "clock.place": "{place}",
    "clock.time.then": "Saranno le {atMs:time}.",
    "clock.date": "È {nowMs:date} {nowMs:year}.",
    "clock.date.there": "[{city}|{:clock.place}]: è {day:fullDate}.",
    "clock.day": "[{today}È|{past}Era|Sarà] {day:fullDate}.",
    "clock.days": "Va dal {first:monthDay} al {last:monthDay}.",
    "clock.until": "[{today}È oggi|{past}Era {:clock.span} fa, {day:fullDate}|Tra {:clock.span}, {day:fullDate}].",
    "clock.span": "[{weeks:weeks} e {days:days}|{weeks:weeks}|{days:days}]",
    "clock.timeUntil": "Tra {seconds:duration}, {atMs:moment}.",
    "clock.noSuchDay": "Quella data non esiste.",
    "clock.unknownPlace":
      "Non conosco il fuso orario di {:clock.place}. Prova con il paese, o con una grande città vicina.",
  },
  nouns: { weeks: { one: "una settimana", other: "# settimane" } },
};
