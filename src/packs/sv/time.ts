import type { TimeWords } from "../../core/pack-words/time.ts";
import { mainZones } from "../en/places.ts";
import { list, lists, plain, plainRows, range } from "../writing.ts";

const DAYS = plain("måndag, tisdag, onsdag, torsdag, fredag, lördag, söndag");

/** These keep their "min", "mitt" and "vår" when a person's words are said back. */
const notPersons = [...list("mitt i, mitt på, mitt emot, i vår"), ...range(1, 120).map((count) => `${count} min`)];

export const time: TimeWords = {
  rules: {
    at: "([vid|runt|senast|ungefär|prick] (klockan|kl)|vid|runt|senast|prick)",
    midnight: "midnatt {hour=24}",
    relativeClock: `(halv {to=30}|[en] kvart (över {minute=15}|i {to=15})|{minute:sixty} [minuter] över|{to:sixty} [minuter] i
      |{earlier:sixty} [minuter] i halv {to=30}|{later:sixty} [minuter] över halv {to=30}) {hour}`,
    bareClock: `({hour} [[och] {minute}|noll {minute:digit}]|{:runTogether}|noll {hour:digit} [{minute}|noll {minute:digit}] {half=am})`,
    plainClock: "({:clock}|{:dotted}|<relativeClock>|<midnight>)",
    period: `((morgon|bitti|förmiddag) {period=morning}|eftermiddag {period=afternoon}|kväll {period=evening}|natt {period=night})`,
    thePeriod: `((morgonen|morgnarna|morron|förmiddagen) {period=morning}|(eftermiddagen|eftermiddagarna) {period=afternoon}
      |(kvällen|kvällarna) {period=evening}|(natten|nätterna) {period=night})`,
    today: "(i dag|idag|dagens)",
    tomorrow: "(i morgon|imorgon|i morron|imorron|imorn|i morn|morgondagens|morgondagen)",
    weekdayList: `{weekdays} [till [och med] {through:weekdays}|[och] {weekdays} [[och] {weekdays} [[och] {weekdays} [[och] {weekdays}]]]]`,
    pluralList: `{weekdays:plural} [till {through:plural}|[och] {weekdays:plural} [[och] {weekdays:plural} [[och] {weekdays:plural}]]]`,
    workdays: "{weekdays=1} {weekdays=2} {weekdays=3} {weekdays=4} {weekdays=5}",
    weekend: "{weekdays=6} {weekdays=7}",
    which: "((den här|denna) {weeks=0}|nästa {weeks=1}|förra {weeks=-1})",
    date: "[den] (({day:ordinal}|{day}) [i] {month}|sista {month} {day=-1}|<nthWeekday> i {month}) [{year}]",
    nthWeekday: "({nth}|sista {nth=-1}) {weekdays}",
    monthDay: "[den] ({day:ordinal}|{day}|sista [dagen] {day=-1}|<nthWeekday>)",
    span: `({days:count} (dag|dagar)|{sevens:count} (vecka|veckor) [och {days:count} (dag|dagar)]|{months:count} (månad|månader)|{years:count} år)`,
    every: "(varje|(varannan|vartannat) {interval=2}|(var|vart) {interval:ordinal})",
    unit: "(dag {every=day}|vecka {every=week}|månad {every=month}|år {every=year})",
    // Midsummer Eve is the Friday from 19 to 25 June, which is five days before the month's last Wednesday.
    holiday: `((jul|julafton|julen) {month=12} {day=24}|juldagen {month=12} {day=25}|annandag jul {month=12} {day=26}
      |(nyår|nyårsafton) {month=12} {day=31}|nyårsdagen {month=1} {day=1}|(trettondagen|trettondedag jul) {month=1} {day=6}
      |tjugondag knut {month=1} {day=13}|alla hjärtans dag {month=2} {day=14}|våffeldagen {month=3} {day=25}
      |(valborg|valborgsmässoafton) {month=4} {day=30}|nationaldagen {month=6} {day=6}|kanelbullens dag {month=10} {day=4}
      |halloween {month=10} {day=31}|(lucia|luciadagen) {month=12} {day=13}
      |(påsk|påsken|påskdagen) {easter=0}|påskafton {easter=-1}|annandag påsk {easter=1}|(långfredag|långfredagen) {easter=-2}
      |(skärtorsdag|skärtorsdagen) {easter=-3}|(fettisdag|fettisdagen|semmeldagen) {easter=-47}
      |kristi (himmelsfärd|himmelsfärdsdag) {easter=39}|(pingst|pingstdagen) {easter=49}
      |((midsommar|midsommarafton) {shift=-5}|midsommardagen {shift=-4}) {month=6} {weekdays=3} {nth=-1}
      |första advent {month=12} {weekdays=4} {nth=1} {shift=-4}|alla helgons dag {month=11} {weekdays=7} {nth=1} {shift=-1}
      |mors dag {month=5} {weekdays=7} {nth=-1}|fars dag {month=11} {weekdays=7} {nth=2})`,
  },
  patterns: [
    "[<at>] <plainClock> [tiden|snåret]",
    "<at> <bareClock> [tiden|snåret]",
    "(vid (lunch|lunchtid)|mitt på dagen) {hour=12} {half=pm}",
    "[<bareClock>] [tidigt|sent] på <thePeriod>",
    "[senare] <today> {days=0}",
    "[nu] (i (förmiddag {period=morning}|eftermiddag {period=afternoon}|kväll {period=evening}|natt {period=night})|(ikväll|kvällens) {period=evening}|inatt {period=night}) {days=0}",
    "[tidigt {period=morning}] <tomorrow> {days=1}",
    "(imorgonbitti|i morgonbitti) {days=1} {period=morning}",
    "(i övermorgon|iövermorgon|övermorgon) {days=2}",
    "((i går|igår) {days=-1}|i förrgår {days=-2})",
    "om <span>",
    "för <span> (sedan|sen) {ago=true}",
    "({shift:count} (dag|dagar)|{shiftWeeks:count} (vecka|veckor)) (efter|(före|innan) {ago=true}) ({weekdays}|<date>)",
    "(om|efter) [ungefär|cirka|typ|exakt] {seconds}",
    "[[nu] på|kommande] <weekdayList>",
    "[på|i] <which> (<weekdayList>|vecka|veckan|(helg|helgen) <weekend>)",
    "(i|på|under|till) helgen <weekend> {weeks=0}",
    "i veckan {weeks=0}",
    "<date>",
    "(den ({day:ordinal}|{:numericDate})|på <holiday>)",
    "{year} {month:monthNumber} {day}",
    "<monthDay> [i] <every> månad {every=month}",
    "((den här|denna) {calendarMonths=0}|nästa {calendarMonths=1}) (månad|månaden)",
    "i {month} [{year}]",
    "<every> <unit>",
    "<every> <period> {every=day}",
    "<every> <weekdayList> {every=week}",
    "[<every>|den] <nthWeekday> i månaden {every=month}",
    "varje (<date>|<holiday>) {every=year}",
    "(varje (vardag|arbetsdag|veckodag|vardagsmorgon {period=morning})|[på|alla] (vardagar|vardagarna)) <workdays> {every=week}",
    "(varje helg|[på|alla] (helger|helgerna)) <weekend> {every=week}",
    "(på|alla) <pluralList> {every=week}",
    "(varje (timme {interval=60}|halvtimme {interval=30}|kvart {interval=15}|minut {interval=1})|varannan timme {interval=120}|var {interval:ordinal} minut|var tredje timme {interval=180}|var fjärde timme {interval=240}) {every=minute}",
    "(dagligen|alla dagar|en gång om dagen) {every=day}",
    "en gång (i veckan {every=week}|i månaden {every=month}|om året {every=year})",
  ],
  loosePatterns: [
    "<bareClock>",
    "[ungefär|cirka] {seconds}",
    "(<period>|<thePeriod>|på dagen {period=afternoon})",
    "{day:ordinal}",
    "({:numericDate}|<holiday> [{year}])",
    "<nthWeekday>",
    "{month} [{year}]",
    "(i år {years=0}|nästa år {years=1}|förra året {years=-1})",
    "<pluralList> {every=week}",
    "(fram till|till och med) ({weekdays}|[den] {day:ordinal} [{month}]|<holiday>) {ending=true}",
    "i ({sevens:count} (vecka|veckor)|{days:count} dagar) {ending=true}",
    "(utom|förutom|men inte) [på] (<weekdayList>|<pluralList>|(helgen|helger|helgerna) <weekend>) {excepting=true}",
    "(helgen|helgens) {weeks=0} <weekend>",
    "(från [och med]|med början) (<today> {days=0}|<tomorrow> {days=1}|<date>|[på] {weekdays}|<which> vecka)",
  ],
  weekdays: DAYS.map((day) => [day, `${day}en`, `${day}ens`]),
  pluralWeekdays: DAYS.map((day) => [`${day}ar`, `${day}arna`]),
  months:
    plainRows(`januari jan, februari feb, mars, april apr, maj, juni, juli, augusti aug, september sep sept, oktober okt,
    november nov, december dec`),
  dayFirst: true,
  places: lists({
    UTC: "utc, gmt",
    "Europe/Stockholm":
      "göteborg, malmö, uppsala, umeå, luleå, kiruna, lund, örebro, linköping, västerås, visby, gotland, öland",
    "Europe/Copenhagen": "köpenhamn",
    "Europe/Helsinki": "helsingfors, åbo, vasa",
    "Europe/Oslo": "bergen, trondheim",
    "Europe/London": "edinburgh, manchester, liverpool",
    "Europe/Rome": "rom, milano, venedig, neapel, florens, sicilien",
    "Europe/Berlin": "münchen, hamburg, frankfurt",
    "Europe/Madrid": "barcelona, malaga, mallorca",
    "Atlantic/Canary": "kanarieöarna, gran canaria, teneriffa",
    "Europe/Lisbon": "lissabon",
    "Europe/Athens": "aten, kreta, rhodos",
    "Europe/Vienna": "wien",
    "Europe/Prague": "prag",
    "Europe/Warsaw": "warszawa",
    "Europe/Brussels": "bryssel",
    "Europe/Moscow": "moskva, sankt petersburg",
    "Europe/Kiev": "kyjiv",
    "Africa/Cairo": "kairo",
    "Africa/Johannesburg": "kapstaden",
    "Asia/Tehran": "teheran",
    "Asia/Baghdad": "bagdad",
    "Asia/Calcutta": "delhi, new delhi, mumbai, bombay",
    "Asia/Bangkok": "phuket",
    "Asia/Makassar": "bali",
    "Asia/Shanghai": "peking, beijing",
    "Asia/Hong_Kong": "hongkong",
    "America/New_York": "washington, boston, miami, florida",
    "America/Chicago": "texas, houston, dallas, minnesota",
    "America/Los_Angeles": "san francisco, seattle, las vegas, kalifornien",
    "America/Sao_Paulo": "rio, rio de janeiro",
    "Pacific/Honolulu": "hawaii",
  }),
  countries: lists({ US: "amerika, förenta staterna", GB: "england, skottland, wales", NL: "holland", KR: "korea" }),
  mainZones,
  zones: { before: [], after: plain("tid"), names: plain("utc, gmt") },
  selves: plain("mig, mej, oss, om, att"),
  // biome-ignore format: tables read better in rows
  persons: {
    jag: "du", mig: "dig", mej: "dig", min: "din", mitt: "ditt", mina: "dina", vi: "ni", oss: "er", vår: "er", vårt: "ert",
    våra: "era", våran: "er", vårat: "ert", ...Object.fromEntries(notPersons.map((words) => [words, words])),
  },
};
