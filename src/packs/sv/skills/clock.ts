import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    inPlace: "([borta] (i|på {form=withArticle}) {place})",
    someDay: "[på|för] {when:dayOnly}",
  },
  sentences: {
    "clock.time": lines(`
      (vad|va|hur mycket|vilken tid) (är|e) klockan [just nu|nu|egentligen|om {seconds}] [<inPlace> [just nu]]
      (hur mycket är hon|(vilken tid|hur dags|hur sent|vad för tid) är det|vad är (det för tid|tiden)|vad har vi för tid) [just nu|nu] [<inPlace>]
      <tellMe> ((vad|hur mycket) klockan är|vilken tid det är|tiden|klockan) [just nu] [<inPlace>]
      (klockan|tiden|aktuell tid) [<inPlace>]
      vad (blir|visar) klockan [om {seconds}]`),
    "clock.date": lines(`
      (vilken (dag|veckodag|månad)|vilket (datum|år)) (är det|har vi|blir det|var det|är vi på) [<someDay>|[i dag|idag] <inPlace>]
      (vad (är det|har vi|blir det|var det)) för (dag|datum|veckodag|månad|år) [<someDay>]
      (vilken (dag|veckodag)|vilket datum) (är|infaller|blir|var) {when:dayOnly} [på]
      [vad är|<tellMe>] (dagens datum|datumet [<someDay>])
      <tellMe> (vilken dag|vilket datum|vad) det är [för (dag|datum)] <someDay>
      <tellMe> (vilken dag|vilket datum) det är
      datum [i dag|idag]
      när (är [det]|infaller) {when:dayOnly}
      hur (länge|långt|lång tid|många (dagar|nätter|timmar|minuter|veckor {inWeeks=true})) [är det] [kvar] (till|tills) {when:looseMoment} {until=true}`),
  },
  followOns: { time: { "clock.time": ["[och] <inPlace> [då]", "och {place:knownPlace} [då]"] } },
  answers: { "clock.date.when": ["{when:looseMoment}"] },
  examples: {
    "clock.time": lines(`
      har du koll på vad klockan är
      jag behöver veta tiden
      vad har klockan hunnit bli
      har klockan blivit fem än
      hur sent är det hos dem i Chicago
      vad är lokal tid i Japan
      har du en klocka`),
    "clock.date": lines(`
      påminn mig vilken dag det är
      är det tisdag i dag
      jag behöver dagens datum
      vilken veckodag hamnar nionde juni på
      säg morgondagens datum
      hur många dagar återstår till jul
      den hur mångte är det i dag`),
  },
  fragments: {
    "clock.time": ["<inPlace>"],
    "clock.date": [
      "{when}",
      "(är|blir|infaller|hamnar|för) {when:looseMoment}",
      "(till|tills|före) {when:looseMoment} {until=true}",
    ],
  },
  replies: {
    "clock.time.meant": "säga vad klockan är[ i {place}]",
    "clock.date.meant": "säga vilket datum det är",
    "clock.time": "Klockan är {nowMs:time}.",
    "clock.time.there":
      "Klockan är {localMs:localTime}[{otherDay} på {day:weekday}en] [i {city}. Andra delar av {place} har annan tid|{:clock.place}].",
    "clock.place": "[{withArticle}på|i] {place}",
    "clock.time.then": "Då är klockan {atMs:time}.",
    "clock.date": "Det är {nowMs:date} {nowMs:year}.",
    "clock.date.there": "Det är {day:fullDate} [i {city}|{:clock.place}].",
    "clock.day": "[{past}Det var|Det är] {day:fullDate}.",
    "clock.days": "Det är från den {first:monthDay} till den {last:monthDay}.",
    "clock.until":
      "[{today}Det är i dag|{past}Det var för {:clock.span} sedan, {day:fullDate}|Det är {:clock.span} kvar, till {day:fullDate}].",
    "clock.span": "[{weeks:weeks} och {days:days}|{weeks:weeks}|{days:days}]",
    "clock.timeUntil": "Det är om {seconds:duration}, {atMs:moment}.",
    "clock.noSuchDay": "Det datumet finns inte.",
    "clock.unknownPlace":
      "Jag vet inte vilken tidszon {place} ligger i. Prova med landet eller en storstad i närheten.",
  },
  nouns: { weeks: { one: "# vecka", other: "# veckor" } },
};
