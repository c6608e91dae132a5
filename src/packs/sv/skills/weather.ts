import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    weather:
      "(väder|vädret|väderprognos|väderprognosen|prognosen|väderleken|väderrapport|väderrapporten|väderleksrapporten)",
    weatherWhere: "((i|på|för|över|vid|runt) {place}|ute|utomhus|där ute|här|hos oss)",
    weatherWhen: `([för|under|till] {when}|(för|på|till) {when:looseMoment}|(nu|just nu|för tillfället) {now=true}|senare {now=false}
      |[de] (närmaste|kommande) ({days} dagarna|dagarna {days=3}|veckan {days=7}))`,
    weatherScale: "i [grader] (celsius {scale=celsius}|fahrenheit {scale=fahrenheit})",
    weatherTail: "[<weatherWhere>] [<weatherWhen> [<weatherWhere>]] [<weatherScale>]",
    weatherWill: "(kommer det [att]|ska det|skall det|väntas det|lär det|tror du [att] det (ska|kommer [att]))",
    weatherBe: "(blir det|<weatherWill> (bli|vara))",
    weatherVerb:
      "((regna|dugga) {topic=rain}|snöa {topic=snow}|(åska|storma|hagla) {topic=storm}|frysa [på] {topic=frost}|blåsa {topic=wind})",
    weatherDoes: "(regnar {topic=rain}|snöar {topic=snow}|åskar {topic=storm}|blåser {topic=wind})",
    weatherNoun: `((regn|skurar|nederbörd|uppehåll) {topic=rain}|snö {topic=snow}|dimma {topic=fog}|(frost|halka|minusgrader) {topic=frost}
      |(åska|storm|oväder|hagel) {topic=storm}|(sol|solsken) {topic=sun}|(vind|blåst) {topic=wind})`,
    weatherLike: `((regnigt|blött|torrt) {topic=rain}|snöigt {topic=snow}|dimmigt {topic=fog}|halt {topic=frost}|(soligt|klart väder) {topic=sun}
      |(molnigt|mulet) {topic=cloud}|blåsigt {topic=wind}|fuktigt {topic=humidity}|(varmt|kallt|kyligt|svalt) {topic=temperature}|(fint|bra|dåligt|vackert) väder)`,
    weatherMeasure: `((temperatur|temperaturen|utetemperaturen|utomhustemperaturen|tempen) {topic=temperature}|(högsta temperaturen|maxtemperaturen) {topic=high}
      |lägsta temperaturen {topic=low}|luftfuktigheten {topic=humidity}|(vinden|vindstyrkan) {topic=wind}|uv (index|indexet) {topic=uv}
      |(risken|chansen) för <weatherNoun>)`,
    weatherGear: `((paraply|paraplyet|regnjacka|regnkläder|stövlar|gummistövlar|galonbyxor) {topic=rain}
      |(jacka|jackan|mössa|vantar|halsduk|tröja|shorts|vinterjacka) {topic=clothes}|(solkräm|solskydd) {topic=uv})`,
    weatherSun:
      "((soluppgång|soluppgången|gryningen) {topic=sunrise}|(solnedgång|solnedgången|skymningen) {topic=sunset})",
  },
  sentences: {
    "weather.forecast": lines(`
      [(hur|vad) (är|blir)|<showMe>|<tellMe>|vad säger|ha|få] [dagens|en] <weather> <weatherTail>
      [(hur|vad) (är|blir)|<showMe>] {when} <weather> [<weatherWhere>]
      (vad (är det|blir det|har vi|får vi|ska det (bli|vara)|kommer det [att] (bli|vara)) för väder|vilket väder (är det|blir det|har vi|får vi|ska det bli)) <weatherTail>
      <tellMe> (vad det (är|blir) för väder|hur vädret (är|blir)) <weatherTail>
      hur (ser <weather> ut|(ska|kommer) vädret [att] (bli|vara)|var vädret) <weatherTail>
      hur (är|blir) det (ute|utomhus) <weatherTail>
      [(vad|hur hög|hur stor) (är|blir)|vad (är det|blir det|har vi) för|vilken] <weatherMeasure> [är det|blir det] <weatherTail>
      hur många grader (är det {now=true}|har vi {now=true}|<weatherBe>) {topic=temperature} <weatherTail>
      [hur mycket] <weatherWill> <weatherVerb> [mycket] <weatherTail>
      [hur mycket] <weatherDoes> det [mycket|fortfarande] {now=true} <weatherTail>
      <weatherBe> [någon|något|nåt|mycket] (<weatherNoun>|<weatherLike>) <weatherTail>
      (kommer det|väntas [det]|får vi|(är|finns) det [någon] (risk|chans) för) [någon|något] <weatherNoun> <weatherTail>
      är det (<weatherLike>|<weatherNoun>) {now=true} (<weatherWhere> [<weatherWhen>]|<weatherWhen> [<weatherWhere>])
      (är det (soligt {topic=sun}|molnigt {topic=cloud}|blåsigt {topic=wind})|skiner solen {topic=sun}) {now=true} <weatherTail>
      hur <weatherLike> (är det {now=true}|<weatherBe>) <weatherTail>
      (behöver|ska|borde|måste|bör) (jag|vi|man|barnen) [ta [med|på] [mig|oss|sig]|ha [med|på] [mig|oss|sig]] [ett|en] <weatherGear> <weatherTail>
      behövs [det] <weatherGear> <weatherTail>
      (när|hur dags|vilken tid) (är [det] <weatherSun>|går solen (upp {topic=sunrise}|(ner|ned) {topic=sunset})|blir det (ljust {topic=sunrise}|mörkt {topic=sunset})) <weatherTail>
      när <weatherWill> [börja] <weatherVerb> [nästa gång] [<weatherWhere>] {days=7}
      (finns|är) det (någon|några) (vädervarning|vädervarningar) {topic=warnings} <weatherTail>`),
    "weather.place": lines(`
      (<ändra>|<ställ> in|<sätt>|<byt>) [min|vår|din] (plats|ort|hemort|stad|platsen|orten) till {home}
      kom ihåg att (jag|vi) bor i {home}
      <glöm> (min|vår) (plats|ort|hemort)`),
  },
  followOns: {
    weather: {
      "weather.forecast": [
        "och ({when}|i {place}|<weatherMeasure>|<weatherScale>) [då]",
        "({when}|i {place}) då",
        "hur blir det {when}",
      ],
    },
  },
  answers: { "weather.where": ["[[(jag|vi) (är|bor)] (i|på)] {home}"] },
  examples: {
    "weather.forecast": lines(`
      är det fint ute
      kan jag hänga tvätten ute i eftermiddag
      blir jag blöt på vägen hem
      är det snö på gång
      hur ska jag klä mig i morgon
      hur ser utsikterna ut för helgen
      vad har de för väder i Lissabon
      blir det grillväder på lördag
      hur hård är vinden
      hur långt ner går temperaturen i natt
      vad säger SMHI om morgondagen
      jag undrar om det ska regna i dag
      vad visar termometern ute`),
    "weather.place": lines(`
      använd Uppsala för vädret från och med nu
      min hemstad för prognosen är Umeå
      vi har flyttat så ge vädret för Lund framöver
      högtalaren står i Malmö
      spara Visby som min hemort
      byt väderort till Kiruna`),
  },
  fragments: {
    "weather.forecast": lines(`
      (i|för|över) {place}
      <weatherWhen>
      <weatherScale>
      (<weatherNoun>|<weatherLike>|<weatherMeasure>|<weatherGear>|<weatherSun>|<weatherVerb>|<weatherDoes>)
      (grader {topic=temperature}|(klä|på mig) {topic=clothes}|blöt {topic=rain})`),
    "weather.place": ["(i|till|är|för|använd|spara) {home}"],
  },
  replies: {
    "weather.forecast.meant": "berätta om vädret[ i {place}]",
    "weather.place.meant": "[ge vädret för {home} från och med nu|glömma var vi är]",
    "consent.weather":
      "För att få vädret skickar jag orten, {town}, till Open-Meteo på internet. Går det bra: ja, nej, alltid eller aldrig?",
    "weather.where": "Vilken ort är vi på?",
    "weather.placed": "[Från och med nu ger jag vädret för {home}.|Jag har glömt var vi är.]",
    "weather.unknownPlace": "Jag hittade ingen ort som heter {town}.",
    "weather.unknownHome": "Jag hittade inte {town}. För att byta säger du: ändra min ort till, och närmaste stad.",
    "weather.past": "Jag har bara prognoser, inte väder som har varit.",
    "weather.tooFar": "Prognosen går bara {most} dagar framåt.",
    "weather.in": "För {name}[, {region}]:",
    "weather.inHome": "Jag kommer ihåg att vi är i {name}[, {region}].",
    "weather.day": "[{today}i dag|{tomorrow}i morgon|{weekday:weekday}|den {date:monthDay}]",
    "weather.onDay": "[{today}i dag|{tomorrow}i morgon|på {weekday:weekday}|den {date:monthDay}]",
    "weather.when":
      "[de närmaste {count} dagarna|från {from:weather.day} till {until:weather.day}|{today}{part:weather.this}|{:weather.onDay} {part:weather.part}|{:weather.onDay} klockan {atMs:localTime}|{:weather.onDay}]",
    "weather.this": "i {value}",
    "weather.this.morning": "i förmiddag",
    "weather.this.afternoon": "i eftermiddag",
    "weather.this.evening": "i kväll",
    "weather.this.night": "i natt",
    "weather.part.morning": "på förmiddagen",
    "weather.part.afternoon": "på eftermiddagen",
    "weather.part.evening": "på kvällen",
    "weather.part.night": "på natten",
    "weather.then": "[ {when:weather.when}]",
    "weather.degrees": "[{range}{low} till ]{high:weatherDegrees}",
    "weather.now": "Det är {:weather.degrees} och {sky:weather.sky}.",
    "weather.summary": "{when:weather.when} blir det {sky:weather.sky} och {:weather.degrees}.",
    "weather.temperature": "Det [{present}är|blir] {:weather.degrees}{:weather.then}.",
    "weather.high": "Som varmast blir det {high:weatherDegrees}{:weather.then}.",
    "weather.low": "Som kallast blir det {low:weatherDegrees}{:weather.then}.",
    "weather.sky": "Det [{present}är|blir] {sky:weather.sky}{:weather.then}.",
    "weather.sky.clear": "klart",
    "weather.sky.partlyCloudy": "halvklart",
    "weather.sky.overcast": "mulet",
    "weather.sky.fog": "dimma",
    "weather.sky.drizzle": "duggregn",
    "weather.sky.freezingRain": "underkylt regn",
    "weather.sky.rain": "regn",
    "weather.sky.showers": "regnskurar",
    "weather.sky.snow": "snöfall",
    "weather.sky.storm": "åska",
    "weather.what.rain": "regn",
    "weather.what.snow": "snö",
    "weather.what.storm": "åska",
    "weather.what.fog": "dimma",
    "weather.what.frost": "frost",
    "weather.doing.rain": "regnar",
    "weather.doing.snow": "snöar",
    "weather.doing.storm": "åskar",
    "weather.doing.fog": "ligger dimma",
    "weather.doing.frost": "fryser",
    "weather.happening": "Det {what:weather.doing} nu.",
    "weather.notHappening": "Det är inte {what:weather.what} just nu.",
    "weather.expected":
      "Det väntas {what:weather.what}{:weather.then}[ från ungefär klockan {fromMs:localTime}].[ Risken är {chance} procent.]",
    "weather.expectedOn": "Det väntas {what:weather.what} [{days:weather.onDay}|{count} av dagarna].",
    "weather.possible": "Risken för regn{:weather.then} är {chance} procent.",
    "weather.unexpected": "Det ser inte ut att bli {what:weather.what}{:weather.then}.",
    "weather.wind": "Det blåser [{present}|upp till ]{speed} [{miles}miles|kilometer] i timmen{:weather.then}.",
    "weather.humidity": "Luftfuktigheten [{present}är|blir ungefär] {humidity} procent{:weather.then}.",
    "weather.uv": "UV-index blir som högst {uv}{:weather.then}.",
    "weather.sunrise": "Solen [{over}gick|går] upp klockan {ms:localTime}{:weather.then}.",
    "weather.sunset": "Solen [{over}gick|går] ner klockan {ms:localTime}{:weather.then}.",
    "weather.noSun": "Solen går varken upp eller ner där den dagen.",
    "weather.noWarnings": "Jag får inga officiella vädervarningar.",
  },
  nouns: { weatherDegrees: { one: "# grad", other: "# grader" } },
};
