import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";
import { homeReplies } from "./home/replies.ts";

export const text: SkillText = {
  rules: {
    homeThe: "[<the>|<this>|(tutte [quante] le|tutti [quanti] (i|gli)|ogni) {all=true}]",
    homeIn: `((<in>|<of>|<on>|al) [mia|mio] {room}|(nella|nel|nello) {room:name}|di sopra {room=piano di sopra}|di sotto {room=piano di sotto}|(qui|qua|in questa stanza) {here=true}
      |((di|in|della) [tutta [la]] casa|ovunque|dappertutto) {all=true})`,
    homeSwitched: "<homeThe> {device:switchedDevice} [<homeIn>]",
    homeLight: "<homeThe> {device:lightDevice} [<homeIn>]",
    homeFan: "<homeThe> {device:fanDevice} [<homeIn>]",
    homeOpening: "(<homeThe> {device:openingDevice} [<homeIn>]|il garage {device=garage})",
    homeCover: "<homeThe> {device:coverDevice} [<homeIn>]",
    homeHeating:
      "(<homeThe> {device:heatingDevice} [<homeIn>]|la temperatura [del termostato|<homeIn>] {kind=thermostat})",
    homeOnOff: `(${verbs("accendere, riaccendere, attivare, attaccare")} {state=on}|${verbs("spegnere, spengere, disattivare, staccare")} {state=off})`,
    homeUpDown: `(${verbs("alzare, aumentare")} {step=1}|${verbs("abbassare, diminuire, ridurre, attenuare")} {step=-1})`,
    homeDegrees: "(gradi|grado|°)",
    homeBrightness:
      "(a|al|all') ({brightness} [<percent>]|massimo {brightness=100}|metà {brightness=50}|minimo {brightness=1})",
    homeHue: `({colour}|(rossa|rosse) {colour=rosso}|(gialla|gialle) {colour=giallo}|verdi {colour=verde}|(bianca|bianche) {colour=bianco}
      |(azzurra|azzurre) {colour=azzurro}|arancioni {colour=arancione}|[bianco] (caldo|calda|calde) {warmth=warm}
      |[bianco] (freddo|fredda|fredde) {warmth=cool}|[bianco] (neutro|neutra) {warmth=neutral}
      |più ((calda|calde) {warmth=warmer}|(fredda|fredde) {warmth=cooler}))`,
    homeState: `((acceso|accesa|accesi|accese|in funzione) {state=on}|(spento|spenta|spenti|spente) {state=off}|(aperto|aperta|aperti|aperte|alzata|alzate) {state=open}
      |(chiuso|chiusa|chiusi|chiuse|abbassata|abbassate) {state=closed}|((chiuso|chiusa|chiuse) a chiave|bloccata) {state=locked})`,
    homeReading: "(temperatura {reading=temperature}|umidità {reading=humidity}|co2 {reading=co2})",
    homeInside: "((<in>|<of>) {room}|in casa|dentro [casa]|qui dentro|interna)",
    homeExcept:
      "(tranne|eccetto|a parte) [che] [quella|quelle] [<the>|<in>|<of>] ({except}|{except:room}|{except:deviceName})",
    homeOnPlayer: "((<on>|<of>) {device:deviceName}|<in> {room:deviceName}) {kind=player}",
    homePlayer: "(<the> {device:deviceName} {kind=player}|[la musica] <homeOnPlayer>)",
  },
  sentences: {
    "home.set": lines(`
      [<homeIn>] <homeOnOff> [un po'] <homeSwitched> [(tra|fra|per) {seconds}|{at}|<homeExcept>]
      <homeOnOff> tutto [<homeIn>] {all=true} [<homeExcept>]
      <homeSwitched> (${withIt("accendere")} {state=on}|${withIt("spegnere")} {state=off}|on {state=on}|off {state=off})
      luci {kind=light} [<homeIn>|{room}] (accese {state=on}|spente {state=off}) [<homeIn>]
      ((${verbs("avviare")}|${verbs("fare")} partire) {state=on}|${verbs("fermare")} {state=off}) (<homeFan>|<homeThe> {device:heatingDevice})
      ${verbs("fermare")} <homeCover> {state=stopped}
      (${verbs("aprire")} {state=on}|${verbs("chiudere")} {state=off}) <homeLight>
      <homeUpDown> (<bit> (<homeLight>|<homeFan>|la luminosità [<of> <homeLight>|<homeIn>] {kind=light})|<homeLight> (<bit>|del {brightness} <percent>))
      [<put>|${verbs("alzare, abbassare, aumentare, ridurre, diminuire")}|${verbs("accendere")} {state=on}] (<homeLight>|[la] luminosità [<of> <homeLight>|<homeIn>] {kind=light}) <homeBrightness> [<homeIn>]
      (più {step=1}|meno {step=-1}) luce {kind=light} [<homeIn>]
      [<put>|${verbs("fare, cambiare, colorare, rendere, accendere")} [diventare]] (<homeLight>|il colore <of> <homeLight>) [di|in|su|sul|a|al] [colore] <homeHue> [<homeIn>]
      <put> <homeFan> (a|al) {speed} [<percent>]
      (${verbs("aprire")} {state=open}|${verbs("chiudere")} {state=closed}) <homeOpening>
      ((${verbs("alzare")}|${verbs("tirare")} su|su) {state=open}|(${verbs("abbassare")}|${verbs("tirare")} giù|giù) {state=closed}) <homeCover>
      (<put>|${verbs("aprire, chiudere, alzare, abbassare")}) <homeCover> ((a|al) {position} <percent>|a metà {position=50})
      ((${verbs("bloccare")}|${verbs("chiudere")} a chiave) {state=locked}|${verbs("sbloccare")} {state=unlocked}) <homeOpening> {kind=lock}
      ${verbs("chiudere")} <homeOpening> a chiave {state=locked} {kind=lock}
      [<put>|${verbs("alzare, abbassare, accendere")}] <homeHeating> (a|su|sui) {temperature} [<homeDegrees>] [<homeIn>]
      <homeUpDown> (<bit> <homeHeating>|<homeHeating> (<bit>|di {temperature} <homeDegrees>|di un grado {temperature=1})|di {temperature} <homeDegrees> <homeHeating>)
      ${verbs("attivare, avviare, impostare, mettere")} ([la] {scene}|[la] scena ({scene}|{scene:name}))`),
    "home.query": lines(`
      [controlla|verifica|guarda] [se] (<homeThe> {device}|il garage {device=garage}) [<homeIn>] (è|sono) [ancora|rimasta|rimaste] <homeState> [<homeIn>] [o (spenta|spento|spente|chiusa|chiuso|aperta|no)]
      [controlla|verifica] [se] (è|sono) [ancora|rimasta|rimaste] <homeState> <homeThe> {device} [<homeIn>]
      [se] (ho|abbiamo|hai) [lasciato] <homeState> <homeThe> {device} [<homeIn>]
      (ho|abbiamo) lasciato <homeThe> {device} [<homeIn>] <homeState> [<homeIn>]
      (quali|che|quante|quanti|c'è (qualche|una)|ci sono [delle]) {any=true} {device} [<homeIn>] [è|sono] [ancora] <homeState> [<homeIn>]
      (qual è lo stato <of>|com'è <the>) {device} [<homeIn>]
      [(qual|com'|quant') è|che|quanta] [<the>] <homeReading> [c'è|fa|abbiamo] <homeInside>
      (quanti gradi (ci sono|fa|abbiamo)|quanto (caldo|freddo) fa) {reading=temperature} <homeInside>
      <homeInside> (quanti gradi (ci sono|fa)|che temperatura c'è) {reading=temperature}
      (a quanto|a quanti gradi|a che temperatura) è [impostato|regolato] <homeHeating> {reading=target}
      di che colore (è|sono) <homeLight> {reading=colour}
      quanto (consuma|sta consumando) <the> {device:switchedDevice} {reading=power}
      quanta batteria ha <homeThe> {device} {reading=battery}`),
  },
  followOns: {
    device: {
      "home.set": lines(`
        (${withIt("accendere, riaccendere")} {state=on}|${withIt("spegnere")} {state=off})
        (${withIt("aprire")} {state=open}|${withIt("chiudere")} {state=closed})
        (${withIt("alzare")} {step=1}|${withIt("abbassare")} {step=-1}) <bit>
        (${withIt("mettere")}|falla|falle) ([di|in] <homeHue>|(a|al) {level} [<percent>|<homeDegrees>])`),
      "home.query": ["(è|sono) [ancora] <homeState>"],
    },
  },
  answers: {
    "home.which": [
      "[quella|quello|quelle] [<the>|<in>|<of>] {choice:deviceName}",
      "[<the>] {nth}",
      "(entrambe|entrambi|(tutte|tutti) [e due]) {each=true}",
    ],
    "home.how": ["(<homeOnOff>|<homeUpDown>|<homeState>)", "[a|al|di] (<homeHue>|{level} [<percent>|<homeDegrees>])"],
  },
  examples: {
    "home.set": lines(`
      non ci vedo niente, fammi un po' di luce
      in camera c'è troppa luce
      vorrei la lampada più soffusa
      dai al salotto una luce viola
      togli corrente alla presa
      fai girare il ventilatore
      fai entrare il sole dalle tapparelle
      ho freddo, spingi il riscaldamento
      voglio ventun gradi in casa
      via le luci in corridoio
      è buio in cucina, accendi le luci`),
    "home.query": lines(`
      sono rimaste per caso accese delle luci
      qualcuno ha chiuso a chiave la porta
      mi chiedo se il garage sia aperto
      che cosa segna il termostato
      il riscaldamento sta andando
      controlla lo stato della presa`),
  },
  fragments: {
    "home.set": lines(`
      [<the>|<to>|<from>] {device}
      (<in>|<of>) {room}
      (tutte|tutti|ovunque) {all=true}
      (<homeOnOff>|(accesa|accese|${withIt("accendere")}) {state=on}|(spenta|spente|via|togli corrente|${withIt("spegnere")}) {state=off})
      (<homeUpDown>|(soffusa|soffuse|troppa|più (bassa|basse)) {step=-1}|(spingi|più (forte|alta|alte|luminosa)) {step=1})
      [al {to=true}] {brightness} <percent>
      [a {to=true}] {temperature} <homeDegrees>
      <homeHue>`),
    "home.query": ["[<the>|<of>] {device}", "(<in>|<of>) {room}", "<homeState>", "<homeReading>"],
  },
  replies: homeReplies,
};
