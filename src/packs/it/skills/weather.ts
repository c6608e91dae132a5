import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    weather: "[il|le] (meteo|previsioni [del tempo|meteo]|previsione)",
    weatherWhere: "((a|ad|in|per|di|su|vicino a) {place}|fuori|qui|qua|da noi|in zona|là fuori|all'esterno)",
    weatherWhen: `([per|di|del|durante] {when}|(per|di|del) {when:looseMoment}|(ora|adesso|in questo momento|al momento) {now=true}
      |più tardi {now=false}|(per i|nei|dei) prossimi ({days} giorni|giorni {days=3})|(della|per la) settimana {days=7})`,
    weatherScale: "in [gradi] ((celsius|centigradi) {scale=celsius}|fahrenheit {scale=fahrenheit})",
    weatherHead: "[<weatherWhen>] [(a|in) {place} [<weatherWhen>]|fuori] [se]",
    weatherTail: "[<weatherWhere>] [<weatherWhen> [<weatherWhere> [{when}]]] [<weatherScale>]",
    weatherVerb: `((piove|pioverà|(sta per|deve|dovrebbe|viene a|verrà a) piovere) {topic=rain}|(nevica|nevicherà) {topic=snow}
      |(grandina|grandinerà) {topic=storm}|(gela|gelerà) {topic=frost}|(tira|tirerà) vento {topic=wind}
      |sta (piovendo {topic=rain}|nevicando {topic=snow}) {now=true})`,
    weatherNoun: `((pioggia|piogge|rovesci|acquazzoni) {topic=rain}|neve {topic=snow}|nebbia {topic=fog}|(gelo|ghiaccio|gelate) {topic=frost}
      |(temporale|temporali|grandine) {topic=storm}|sole {topic=sun}|vento {topic=wind}|nuvole {topic=cloud})`,
    weatherLike: `((sereno|soleggiato) {topic=sun}|(nuvoloso|coperto) {topic=cloud}|ventoso {topic=wind}|(umido|afoso) {topic=humidity}
      |(caldo|freddo|fresco) {topic=temperature}|(bello|brutto|bel tempo|brutto tempo|una bella giornata))`,
    weatherMeasure: `((temperatura|temperature) [esterna] {topic=temperature}|[temperatura] massima {topic=high}|[temperatura] minima {topic=low}
      |umidità {topic=humidity}|[velocità del] vento {topic=wind}|indice uv {topic=uv}|probabilità di <weatherNoun>)`,
    weatherGear:
      "((ombrello|impermeabile) {topic=rain}|(giacca|cappotto|giubbotto|maglione|sciarpa|guanti) {topic=clothes}|crema solare {topic=uv})",
    weatherIs:
      "(fa|farà|c'è|ci sarà|è|sarà|ci sono|ci saranno|abbiamo|avremo|danno|(è|sono) (previsto|prevista|previsti|previste))",
  },
  sentences: {
    "weather.forecast": lines(`
      <weatherHead> (che tempo <weatherIs>|(com'è|come (è|sarà)|che dice) il tempo|il tempo (com'è|come sarà)|come sarà la giornata|com'è fuori) <weatherTail>
      [<readMe>|<whatIs>|(com'|come) (è|sono|sarà)|<what> (dice|dicono|prevede|danno)|che] <weather> [<weatherIs>] <weatherTail>
      (meteo {place} [<weatherWhen>]|[il] tempo (<weatherWhen> [<weatherWhere>]|a {place} [<weatherWhen>])|<weatherWhen> <weather> [<weatherWhere>])
      <weatherHead> (quanti gradi|che temperatura|quanto (caldo|freddo)) <weatherIs> {topic=temperature} <weatherTail>
      [(qual|com'|quant'|quanto|quale) (è|sarà)|dammi] [<the>] <weatherMeasure> [prevista|attuale] <weatherTail>
      <weatherHead> <weatherVerb> <weatherTail>
      <weatherHead> [quanto|quanta] <weatherIs> [molto|tanto|il|la|un|rischio di|possibilità di] (<weatherNoun>|<weatherLike>) <weatherTail>
      (quanto|quanta|che) (<weatherNoun>|umidità {topic=humidity}|probabilità di <weatherNoun>) <weatherIs> <weatherTail>
      <weatherHead> [mi|ci] (serve|servirà|(devo|dovrei|conviene|è meglio|meglio) (prendere|portare|portarmi|mettere|mettermi)|prendo|porto|ci vuole|ho bisogno) [<the>|un|una|<of>] <weatherGear> <weatherTail>
      <weatherHead> come (mi vesto|devo vestirmi|mi devo vestire) {topic=clothes} <weatherTail>
      <weatherHead> (a che ora|quando) ((sorge [il sole]|(è|sarà) l'alba|fa giorno) {topic=sunrise}|(tramonta [il sole]|(è|sarà) il tramonto|(fa|viene) buio) {topic=sunset}) <weatherTail>
      quando <weatherVerb> [<weatherWhere>] {days=7}
      (c'è|ci sono) [un'|delle] (allerta|allerte) [meteo] {topic=warnings} <weatherTail>`),
    "weather.place": lines(`
      (imposta|cambia|metti) <my> (città|località|posizione) [del meteo] (a|su|in) {home}
      (ricorda|ricordati) che (abito|abitiamo|vivo|viviamo) (a|ad) {home}
      dimentica <my> (città|località|posizione)`),
  },
  followOns: {
    weather: {
      "weather.forecast": ["(e|invece) ([per] {when}|(a|in) {place}|<the> <weatherMeasure>|<weatherScale>) [invece]"],
    },
  },
  answers: { "weather.where": ["[siamo|sono|abito|abitiamo|vivo|viviamo] [a|ad] {home}"] },
  examples: {
    "weather.forecast": lines(`
      com'è il cielo oggi
      si sta bene fuori
      posso stendere fuori i panni nel pomeriggio
      mi bagno se esco adesso
      è in arrivo la neve
      che cosa ci aspetta come tempo nel weekend
      com'è il clima a Lisbona in questi giorni
      sabato è giornata da grigliata
      di quanto scende la temperatura stanotte
      secondo te domani viene giù acqua`),
    "weather.place": lines(`
      d'ora in poi usa Lecce per il meteo
      la mia città per le previsioni è Torino
      ci siamo trasferiti, in futuro dai il meteo di Parma
      salva Trento come località di casa
      la tua posizione adesso è Genova`),
  },
  fragments: {
    "weather.forecast": [
      "(a|ad|in|per|di|su) {place}",
      "<weatherWhen>",
      "<weatherScale>",
      "(<weatherVerb>|<weatherNoun>|<weatherLike>|<weatherMeasure>|<weatherGear>|gradi {topic=temperature})",
      "(piovere {topic=rain}|nevicare {topic=snow}|tramonto {topic=sunset}|alba {topic=sunrise})",
    ],
    "weather.place": ["(usa|è|di|salva|a) {home}"],
  },
  replies: {
    "weather.forecast.meant": "dire il meteo[ di {place}]",
    "weather.place.meant": "[dare d'ora in poi il meteo di {home}|dimenticare dove siamo]",
    "consent.weather": "Per il meteo manderei la località, {town}, a Open-Meteo, su internet. {:consent.search.okay}",
    "weather.where": "In che città siamo?",
    "weather.placed": "[D'ora in poi darò il meteo di {home}.|Ho dimenticato dove siamo.]",
    "weather.unknownPlace": "Non ho trovato un posto chiamato {town}.",
    "weather.unknownHome": "Non ho trovato {town}. Per cambiare, di': imposta la mia città a, e la città più vicina.",
    "weather.past": "Ho solo le previsioni, non il tempo passato.",
    "weather.tooFar": "Le previsioni arrivano solo a {most} giorni.",
    "weather.in": "Per {name}[, {region}]:",
    "weather.inHome": "Ricorderò che siamo a {name}[, {region}].",
    "weather.day": "[{today}oggi|{tomorrow}domani|{weekday:weekday}|il {date:monthDay}]",
    "weather.onDay": "{:weather.day}",
    "weather.when":
      "[nei prossimi {count} giorni|tra {from:weather.day} e {until:weather.day}|{today}{part:weather.this}|{:weather.onDay} {part:weather.part}|{:weather.onDay} alle {atMs:localTime}|{:weather.onDay}]",
    "weather.this": "oggi {value:weather.part}",
    ...under("weather.this", {
      morning: "stamattina",
      afternoon: "oggi pomeriggio",
      evening: "stasera",
      night: "stanotte",
    }),
    ...under("weather.part", { morning: "mattina", afternoon: "pomeriggio", evening: "sera", night: "notte" }),
    "weather.then": "[ {when:weather.when}]",
    "weather.degrees": "[{range}da {low} a ]{high:weatherDegrees}",
    "weather.now": "Adesso {:weather.degrees}, con {sky:weather.sky}.",
    "weather.summary": "{when:weather.when} {sky:weather.sky}, {:weather.degrees}.",
    "weather.temperature": "[{present}Adesso|Si prevedono] {:weather.degrees}{:weather.then}.",
    "weather.high": "La massima{:weather.then} sarà di {high:weatherDegrees}.",
    "weather.low": "La minima{:weather.then} sarà di {low:weatherDegrees}.",
    "weather.sky": "[{present}C'è|Si prevede] {sky:weather.sky}{:weather.then}.",
    ...under("weather.sky", {
      clear: "cielo sereno",
      partlyCloudy: "cielo poco nuvoloso",
      overcast: "cielo coperto",
      fog: "nebbia",
      drizzle: "pioviggine",
      freezingRain: "pioggia gelata",
      rain: "pioggia",
      showers: "qualche rovescio",
      snow: "neve",
      storm: "temporale",
    }),
    ...under("weather.what", { rain: "pioggia", snow: "neve", storm: "temporale", fog: "nebbia", frost: "gelo" }),
    ...under("weather.doing", {
      rain: "piove",
      snow: "nevica",
      storm: "c'è temporale",
      fog: "c'è nebbia",
      frost: "gela",
    }),
    "weather.happening": "Adesso {what:weather.doing}.",
    "weather.notHappening": "Al momento non {what:weather.doing}.",
    "weather.expected":
      "Si prevede {what:weather.what}{:weather.then}[ dalle {fromMs:localTime} circa].[ La probabilità è del {chance} per cento.]",
    "weather.expectedOn": "Si prevede {what:weather.what} [{days:weather.onDay}|in {count} di quei giorni].",
    "weather.possible": "La probabilità di pioggia{:weather.then} è del {chance} per cento.",
    "weather.unexpected": "Non si prevede {what:weather.what}{:weather.then}.",
    "weather.wind": "Il vento [{present}è|arriverà] a {speed} [{miles}miglia|chilometri] all'ora{:weather.then}.",
    "weather.humidity": "L'umidità [{present}è|sarà circa] al {humidity} per cento{:weather.then}.",
    "weather.uv": "L'indice UV arriva a {uv}{:weather.then}.",
    "weather.sunrise": "Il sole [{over}è sorto|sorge] alle {ms:localTime}{:weather.then}.",
    "weather.sunset": "Il sole [{over}è tramontato|tramonta] alle {ms:localTime}{:weather.then}.",
    "weather.noSun": "Lì quel giorno il sole non sorge e non tramonta.",
    "weather.noWarnings": "Non ricevo le allerte meteo ufficiali.",
  },
  nouns: { weatherDegrees: { one: "# grado", other: "# gradi" } },
};
