import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

const otherDay = "(och {when} [då]|{when} då)";

export const text: SkillText = {
  rules: {
    calendarOwn: "[min|vår] (kalender|kalendern|familjekalendern|almanacka|almanackan)",
    calendarMine: "(<calendarOwn>|mitt schema|schemat|min agenda|agendan)",
    calendarWhen: "([för] {when}|[de] (närmaste|kommande) ({days} dagarna|dagarna {days=3}|veckan {days=7}))",
    calendarThings: "(möten|bokningar|planer|aktiviteter|händelser)",
    calendarTime: `({at} [till {until:looseMoment}|i {seconds}|<calendarAllDay>]|<calendarAllDay> {at}
      |[{at}] (från {at:looseMoment} till {until:looseMoment}|mellan {at:looseMoment} och {until:looseMoment}))`,
    calendarAllDay: "(hela dagen|heldag) {allDay=true}",
    // The code reads these two as plain lists: words that a title may lack, and ways to ask when something is.
    calendarKind: "(möte|mötet|tid|tiden|besök|besöket|bokning|lektion|lektionen|händelse)",
    calendarWhenIs:
      "(när är|hur dags är|vilken tid är|vilken dag är|var är|när har jag|när har vi|när ska jag till|när ska vi till|när ska jag|när ska vi|har jag|har vi)",
  },
  sentences: {
    "calendar.read": lines(`
      (vad (står [det]|har (jag|vi)|finns [det]|är det|händer|stod det)|(har (jag|vi)|står det|finns det|är det) (något|nåt|någonting)) [härnäst {next=true}] (i|på) <calendarMine> [<calendarWhen>]
      (<showMe> <calendarMine>|hur ser <calendarMine> ut|vad säger <calendarMine>) [<calendarWhen>]
      ((vilka|hur många) <calendarThings> har (jag|vi)|vad har (jag|vi) för <calendarThings>|har (jag|vi) (några <calendarThings>|något möte)|<showMe> (mina|våra) <calendarThings>) [inbokade] [<calendarWhen>]
      (vad har (jag|vi) [inbokat|planerat|inplanerat|på gång|för (mig|oss)]|har (jag|vi) (något|nåt) [inbokat|planerat|inplanerat|på gång]|vad händer|vad (ska (jag|vi) göra|gör (jag|vi))) <calendarWhen> {wide=true}
      (vad|när|var|hur dags) (är|har jag) [mitt|vårt|min] nästa (möte|bokning|händelse|aktivitet) {next=true}
      (när|hur dags|vilken dag) är {title} (i|enligt) <calendarOwn> [{when}]
      (är (jag|vi) (ledig|lediga|upptagen|upptagna|uppbokad)|är <calendarMine> tom) [<calendarWhen>] {free=true}`),
    "calendar.add": lines(`
      (<lägg> [in|till]|<skriv> [in|upp]|boka [in]|<sätt> (in|upp)) [ett|en] {title} [<calendarTime>] (i|på|till) <calendarOwn> [<calendarTime>]
      (<lägg> (in|till)|<skriv> in) [något] i <calendarOwn> [[att] {title}] [<calendarTime>]
      boka in [ett|en] {title} <calendarTime>
      ((<lägg> (in|till)|<skapa>) en [ny]|ny) (händelse|kalenderhändelse|bokning) [i <calendarOwn>] [<calendarTime>] [(som heter|för) {title} [<calendarTime>]]`),
    "calendar.remove": ["(<ta> bort|<radera>|<stryk>|avboka) {title} (från|ur|i) <calendarOwn>"],
  },
  followOns: {
    calendar: { "calendar.read": [otherDay] },
    calendarBegun: { "calendar.read": ["<goOn>", `${otherDay} {from=0} {days=0}`] },
    calendarEvent: { "calendar.read": ["[och] [vad kommer] efter det", `${otherDay} {from=0}`] },
    calendarAdded: { "calendar.remove": ["(<ta> bort|<radera>|avboka) (det|den)"] },
  },
  answers: {
    "calendar.whichDay": ["{narrowed:looseMoment}"],
    "calendar.add.title": ["[kalla det|det är] {title} [<calendarTime>]"],
    "calendar.add.at": [
      "[det är] <calendarTime>",
      "{at:looseMoment} [till {until:looseMoment}|i {seconds}]",
      "[det är] <calendarAllDay>",
    ],
  },
  examples: {
    "calendar.read": lines(`
      dra mina möten för i morgon
      hur full är kalendern nästa vecka
      vad är på gång i min kalender
      är jag bokad på tisdag förmiddag
      när är mitt första möte i morgon
      leta upp skolavslutningen i kalendern`),
    "calendar.add": lines(`
      peta in skolpjäsen i kalendern på fredag klockan sex
      gör en kalenderpost för lunch i morgon klockan tolv
      jag behöver en ny händelse i kalendern
      planera in middag med grannarna på lördag klockan sju
      lägg in ett möte med rörmokaren i morgon klockan nio`),
    "calendar.remove": lines(`
      få bort kalenderhändelsen jag just la in
      sudda tandläkaren ur kalendern
      festen är inställd så plocka bort den ur kalendern
      jag vill inte ha bokklubben i kalendern längre
      släng fotbollen från vår kalender`),
  },
  fragments: {
    "calendar.read": [
      "<calendarWhen>",
      "nästa (möte|sak) {next=true}",
      "(ledig|upptagen|bokad|tom) {free=true}",
      "(leta upp|hitta) {title} i <calendarMine>",
    ],
    "calendar.add": [
      "<calendarTime>",
      "(lägg|skriv|peta|planera|boka) in [ett|en] {title} ([<calendarTime>] i <calendarMine>|<calendarTime>)",
      "(kalenderpost|händelse) för {title} [<calendarTime>]",
    ],
    "calendar.remove": ["(sudda|släng|bort|ha) {title} (från|ur|i) <calendarMine>"],
  },
  replies: {
    "calendar.read.meant": "[leta efter {title} i|läsa] kalendern",
    "calendar.add.meant": "lägga in [{title}|en händelse] i kalendern",
    "calendar.remove.meant": "ta bort [{title}|en händelse] ur kalendern",
    "network.service.calendar": "kalenderservern",
    "consent.calendar":
      "För att läsa din kalender kontaktar jag [{hosts}|{host}] på internet. Går det bra: ja, nej, alltid eller aldrig?",
    "consent.calendar.add":
      "Då skickar jag händelsen, {title}, till {host} på internet. Går det bra: ja, nej, alltid eller aldrig?",
    "consent.calendar.remove":
      "För att ta bort den kontaktar jag {host} på internet. Går det bra: ja, nej, alltid eller aldrig?",
    "calendar.none":
      "Ingen kalender är inlagd. Ange en iCal-länk i inställningen calendar.links, eller en CalDAV-server i calendar.url.",
    "calendar.linksOnly":
      "En kalenderlänk kan jag bara läsa. För att lägga in något behöver jag en CalDAV-server i inställningen calendar.url.",
    "calendar.login": "Kalenderservern godtog inte min inloggning. Den kan kräva ett applösenord.",
    "calendar.noCalendars": "Jag hittade inga kalendrar på adressen i inställningen calendar.url.",
    "calendar.unknownName":
      "Servern har ingen kalender med namnet i mina inställningar. Skillet doctor kan berätta mer.",
    "calendar.readOnly": "Jag får inte lägga in något i den kalendern.",
    "calendar.unconfirmed": "Kalenderservern bekräftade inte, så jag vet inte om det kom in. Kolla gärna.",
    "calendar.partly": "Jag kunde inte läsa [{count}|en] av dina kalendrar, så det kan finnas mer.",
    "calendar.stale": "Jag lyckades senast läsa kalendern {atMs:moment}, så den kan ha ändrats.",
    "calendar.skipped": "Det finns dock poster som jag inte kunde läsa.",

    "calendar.on": "[{today}i dag|{tomorrow}i morgon|{yesterday}i går|{day:day}]",
    "calendar.when":
      "[de närmaste {count} dagarna|från {first:day} till {last:day}|{each:calendar.on}|{today}{part:weather.this}|{:calendar.on} {part:weather.part}|{:calendar.on} klockan {atMs:localTime}|{:calendar.on}]",
    "calendar.title": "[{title}|en händelse utan namn]",
    "calendar.event":
      "{:calendar.title}[{withEnd} från {startMs:localTime} till {endMs:localTime}| klockan {startMs:localTime}| till klockan {endMs:localTime}][ till och med {lastDay:day}]",
    "calendar.day":
      "[{terse}{when:calendar.when}:|{rest}Kvar {when:calendar.when}:|{past}{when:calendar.when} hade du|{when:calendar.when} har du] {events:calendar.event}.",
    "calendar.more": "Och {more} till efter det.",
    "calendar.noMore": "Det är allt jag ser.",
    "calendar.nothing":
      "[{sure}{past}Det stod|{sure}Det står|Jag ser] inget[{rest} mer] i kalendern {when:calendar.when}.",
    "calendar.free":
      "[{sure}Du är|Såvitt jag ser är du] ledig {when:calendar.when}.[ I kalendern står bara {events:calendar.event}.]",
    "calendar.notFound":
      "[Jag hittar inget som liknar {title:turned}|{sure}Det står inget|Jag ser inget] i kalendern [{when:calendar.when}|det närmaste året].",
    "calendar.at": "[{long}från {day:day}|{on:calendar.on}][ klockan {startMs:localTime}][ till och med {lastDay:day}]",
    "calendar.place": "[ Platsen är {place}.]",
    "calendar.next": "Härnäst är det {:calendar.title}, {:calendar.at}.{:calendar.place}",
    "calendar.until": "[, till och med {lastDay:day}|, till klockan {endMs:localTime}]",
    "calendar.found":
      "{:calendar.title} [{underWay}pågår nu{:calendar.until}|{past}var {:calendar.at}|är {:calendar.at}].{:calendar.place}",

    "calendar.whole":
      "{title}, [{long}{:calendar.at}|{on:calendar.on} från {startMs:localTime} till {endMs:localTime}|{on:calendar.on}, hela dagen]",
    "calendar.add.title": "Vad ska händelsen heta?",
    "calendar.add.at":
      "[{trouble:unclearDay}|{timeOnly}Hur dags, eller är det hela dagen?|{allDay}Vilken dag?|När är det?]",
    "calendar.add.repeats":
      "Jag kan bara lägga in enstaka händelser i kalendern. Däremot kan jag göra en återkommande påminnelse.",
    "calendar.add.past": "{day:day} har redan varit.",
    "calendar.add.length": "En händelse måste sluta efter att den börjat, och inom {most} dagar.",
    "calendar.add.tooLong": "Det namnet är för långt. Det får ha högst {most} tecken.",
    "calendar.added": "Inlagt i [{calendar}|kalendern]: {:calendar.whole}.[ Det krockar med {clash}.]",
    "calendar.added.undo": "Ångrat. Jag tog bort {title} ur kalendern.",
    "calendar.already": "Det står redan i kalendern: {:calendar.whole}.",
    "calendar.removed": "Borttaget ur kalendern: {:calendar.whole}.",
    "calendar.removed.confirm": "Ska jag ta bort {:calendar.whole}?",
    "calendar.remove.failed": "Händelsen kan stå kvar i kalendern.",
    "calendar.remove.notMine":
      "Jag kan bara ta bort händelser som jag själv nyligen lagt in. Använd kalenderappen för den.",
    "calendar.remove.several": "Jag har lagt in flera sådana. Välj i kalenderappen.",
  },
};
