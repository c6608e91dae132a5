import type { TimeWords } from "../../core/pack-words/time.ts";
import { list, rows } from "../writing.ts";
import { countries, mainZones, places } from "./places.ts";

export const time: TimeWords = {
  rules: {
    at: "(at [about|around|exactly]|around|by)",
    oclock: "(o'clock|o clock)",
    noon: "[twelve|12] ((noon|midday|noontime|mid day|lunchtime|lunch time) {hour=12} {half=pm}|(midnight|mid night) {hour=24})",
    anHour: "({hour} [<oclock>]|<noon>)",
    relativeClock: `([a] quarter (past|after) {minute=15}|half past {minute=30}|[a] quarter <to> {to=15}
      |{minute:sixty} [minute|minutes|mins|min] (past|after)|{to:sixty} (minute|minutes|mins|min) <to>) <anHour>`,
    to: "(to|till|til|before|of)",
    bareClock: `({hour} [{minute}|(oh|o|zero) {minute:digit}|hundred [hours]]|{:runTogether} [hours]|half {hour} {minute=30}
      |(oh|zero) {hour:digit} (hundred|{minute}) [hours] {half=am}
      |(five {to=5}|ten {to=10}|twenty {to=20}|twenty five {to=25}|5 {to=5}|10 {to=10}|20 {to=20}|25 {to=25}) (to|till|before) <anHour>)`,
    plainClock: "({:clock} [<oclock>|hours]|{hour} <oclock>|<noon>|<relativeClock>)",
    half: "((am|a m) {half=am}|(pm|p m) {half=pm})",
    period: `((morning|mornings) {period=morning}|(afternoon|afternoons) {period=afternoon}
      |(evening|evenings) {period=evening}|(night|nights) {period=night})`,
    tomorrow: "(tomorrow|tomorrow's|tommorow|tommorrow|tomorow|tmrw|to morrow)",
    weekdayList: `{weekdays} [(to|through|thru|till|until) {through:weekdays}
      |[and|&] {weekdays} [[and|&] {weekdays} [[and|&] {weekdays} [[and|&] {weekdays} [[and|&] {weekdays}]]]]]`,
    pluralList: `{weekdays:plural} [(to|through) {through:plural}
      |[and|&] {weekdays:plural} [[and|&] {weekdays:plural} [[and|&] {weekdays:plural} [[and|&] {weekdays:plural}]]]]`,
    shortDay: "(wed {weekdays=3}|sat {weekdays=6}|sun {weekdays=7})",
    workdays: "{weekdays=1} {weekdays=2} {weekdays=3} {weekdays=4} {weekdays=5}",
    weekend: "{weekdays=6} {weekdays=7}",
    which: "(this {weeks=0}|(next|[the] following) {weeks=1}|last {weeks=-1})",
    dayNumber: "({day:ordinal}|{day})",
    date: `([the] {day:ordinal} [day] [of] {month}|[the] {day} [of] {month}|{month} [the] <dayNumber>
      |[the] last day of {month} {day=-1}|[the] <nthWeekday> (of|in) {month}) [[of|in] {year}]`,
    nthWeekday: "({nth}|last {nth=-1}) {weekdays}",
    monthDay: "[the] ({day:ordinal} [day]|last day {day=-1}|end {day=-1}|<nthWeekday>)",
    calendarMonth: "((this|the) {calendarMonths=0}|next {calendarMonths=1}|last {calendarMonths=-1}) month",
    span: `((a|one|1) (day {days=1}|week {sevens=1}|fortnight {sevens=2}|month {months=1}|year {years=1})
      |{days:count} [of|more] (day|days)|{sevens:count} [of|more] (week|weeks) [[and] {days:count} (day|days)]
      |{months:count} [of|more] months|{years:count} [of|more] years)`,
    every: "(every|each)",
    unit: "((day|days) {every=day}|(week|weeks) {every=week}|(month|months) {every=month}|(year|years) {every=year})",
    holiday: `((christmas [day]|xmas) {month=12} {day=25}|christmas eve {month=12} {day=24}|boxing day {month=12} {day=26}
      |([the] new year|new year's [day]) {month=1} {day=1}|new year's eve {month=12} {day=31}
      |[saint|st] valentine's [day] {month=2} {day=14}|(saint|st) patrick's day {month=3} {day=17}
      |april fool's [day] {month=4} {day=1}|may day {month=5} {day=1}|juneteenth {month=6} {day=19}
      |canada day {month=7} {day=1}|independence day {month=7} {day=4}|halloween {month=10} {day=31}
      |(bonfire|guy fawkes) night {month=11} {day=5}|(veterans|remembrance) day {month=11} {day=11}
      |easter [sunday|day] {easter=0}|easter monday {easter=1}|good friday {easter=-2}|palm sunday {easter=-7}
      |(pancake day|shrove tuesday|mardi gras) {easter=-47}|ash wednesday {easter=-46}|mothering sunday {easter=-21}
      |pentecost {easter=49}|thanksgiving [day] {month=11} {weekdays=4} {nth=4}
      |mother's day {month=5} {weekdays=7} {nth=2}|father's day {month=6} {weekdays=7} {nth=3}
      |memorial day {month=5} {weekdays=1} {nth=-1}|(labor|labour) day {month=9} {weekdays=1} {nth=1}
      |(martin luther king|mlk) day {month=1} {weekdays=1} {nth=3}|presidents day {month=2} {weekdays=1} {nth=3})`,
  },
  patterns: [
    "[<at>] <plainClock> [<half>] [sharp]",
    "(<at> <bareClock> [<half>]|<bareClock> (<half>|ish)) [sharp|ish]",
    "(in [the] [early|late]|at) <period>",
    "[later] this <period> {days=0}",
    "[later] (today|today's|to day|(tonight|tonight's|tonite|to night) {period=night}) {days=0}",
    "<tomorrow> {days=1}",
    "[the] day after <tomorrow> {days=2}",
    "(yesterday {days=-1}|last night {days=-1} {period=night}|[the] day before yesterday {days=-2})",
    "(in|after) [another] <span> [time|from (now|today)]",
    "[in] <span> (from (now|today)|later|ago {ago=true})",
    "(a week {shiftWeeks=1}|{shiftWeeks:count} (week|weeks)) (today {days=0}|<tomorrow> {days=1}|on {weekdays})",
    `[on] (([a|the] day {shift=1}|[a|the] week {shiftWeeks=1}|{shift:count} (day|days)|{shiftWeeks:count} (week|weeks)))
      (from|after|before {ago=true}) (today {days=0}|<tomorrow> {days=1}|[<which>] {weekdays}|<date>|<holiday>)`,
    "(in|after) ([about|another|exactly] {seconds}|another hour {seconds=3600}) [time|from now]",
    "in [about] {seconds:roundMinutes}",
    "{seconds} (from now|later)",
    "[on] [[this|the] (coming|upcoming)] <weekdayList>",
    "(on|<every> {every=week}|<which>) <shortDay>",
    "[on] <which> (<weekdayList>|week|weekend <weekend>)",
    "[on] [the] {weekdays} (of <which> week|after next {weeks=2})",
    "[the] week after next {weeks=2}",
    "(at|on|over) the weekend <weekend> {weeks=0}",
    "[on|next|this] <date>",
    "on (the {day:ordinal}|{:numericDate}|<holiday>)",
    "[on] {year} {month:monthNumber} {day}",
    "[on|at] <monthDay> of <calendarMonth>",
    "[on|at] <monthDay> of (<every> [other {interval=2}]) month {every=month}",
    "(this {calendarMonths=0}|next {calendarMonths=1}) month",
    "in [the month of] {month} [{year}]",
    "<every> [single|(other|second) {interval=2}|third {interval=3}|{interval:count}] <unit>",
    "<every> [other {interval=2}] <period> {every=day}",
    "<every> [other {interval=2}] <weekdayList> {every=week}",
    "<every> <nthWeekday> [of (the|<every>) month] {every=month}",
    "<every> (<date>|<holiday>) {every=year}",
    "(<every> (weekday|workday|(week|work|working|school) day)|[on] (weekdays|workdays|(week|work|working|school) days)) <workdays> {every=week}",
    "(<every> weekend|[on|at] [the] weekends) <weekend> {every=week}",
    "on <pluralList> {every=week}",
    "(<every> ({interval:minutes}|hour {interval=60}|half hour {interval=30}|minute {interval=1})|hourly {interval=60}) {every=minute}",
    "(everyday|daily|once a day) {every=day}",
    "((weekly|once a week) {every=week}|(fortnightly|<every> fortnight) {every=week} {interval=2})",
    "((monthly|once a month) {every=month}|(yearly|annually|once a year) {every=year})",
  ],
  loosePatterns: [
    "<bareClock> [sharp]",
    "[about] {seconds}",
    "(<half>|<shortDay>)",
    "[the] [early|late] <period>",
    "[the] {day:ordinal}",
    "({:numericDate}|[next] <holiday> [[in] {year}])",
    "[on] [the] <nthWeekday>",
    "[the month of] {month} [{year}]",
    "(this year {years=0}|next year {years=1}|last year {years=-1})",
    "<pluralList> {every=week}",
    "(until|till) ({weekdays}|[the] {day:ordinal} [of {month}]|{month} [the] <dayNumber>|<holiday>) {ending=true}",
    "for [the next] ((a|one) week {sevens=1}|{sevens:count} weeks|{days:count} days) {ending=true}",
    "(except|but [not]|apart from) [on|for] (<weekdayList>|<pluralList>|[the] (weekend|weekends) <weekend>) {excepting=true}",
    "(weekday|workday) <workdays> {every=week}",
    "(weekend {every=week}|the weekend {weeks=0}) <weekend>",
    "(for|starting [from]|beginning|from) (today {days=0}|<tomorrow> {days=1}|[on] <date>|[on] {weekdays}|<which> week)",
  ],
  weekdays: rows("monday mon, tuesday tue tues, wednesday weds, thursday thu thur thurs, friday fri, saturday, sunday"),
  pluralWeekdays: rows("mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays"),
  months:
    rows(`january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept,
    october oct, november nov, december dec`),
  places,
  countries,
  mainZones,
  zones: {
    before: [],
    after: list("time, time zone, timezone, standard time, daylight time, summer time"),
    names: list(
      "utc, gmt, bst, cet, cest, est, edt, cst, cdt, mst, mdt, pst, pdt, aest, ist, jst, eastern, central, pacific",
    ),
  },
  selves: list("me, us, myself, ourselves"),
  // biome-ignore format: tables read better in rows
  persons: {
    i: "you", me: "you", my: "your", mine: "yours", myself: "yourself", "i'm": "you're", "i've": "you've",
    "i'll": "you'll", "i'd": "you'd", "i am": "you are", "am i": "are you", "i was": "you were",
    "i wasn't": "you weren't", we: "you", us: "you", our: "your", ours: "yours", ourselves: "yourselves",
    "we're": "you're", "we've": "you've", "we'll": "you'll", "we'd": "you'd",
  },
};
