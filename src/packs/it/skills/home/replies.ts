import { under } from "../../../writing.ts";

const HOW = "Dammi l'indirizzo del tuo broker MQTT o di Home Assistant nelle impostazioni.";
/** A device's gender is unknown, so it has no article, and nothing that is said of it agrees with it. */
const THINGS = "{:home.things}";

/** What is asked before it, said after it, and said when there was no need of it. */
const DEEDS: Record<string, [order: string, did: string, already?: string]> = {
  on: ["accendere #", "ho acceso #", "in funzione"],
  off: ["spegnere #", "ho spento #", "su off"],
  toggle: ["commutare #", "ho commutato #"],
  open: ["aprire #", "ho aperto #", "in posizione aperta"],
  closed: ["chiudere #", "ho chiuso #", "in posizione chiusa"],
  locked: ["chiudere a chiave #", "ho chiuso a chiave #", "sotto chiave"],
  unlocked: ["sbloccare #", "ho sbloccato #", "senza blocco"],
  set: ["impostare # su {:home.value}", "ho impostato # su {:home.value}", "su {:home.value}"],
  up: ["alzare #", "ho alzato #", "al massimo"],
  down: ["abbassare #", "ho abbassato #", "al minimo"],
  warmer: ["dare un tono più caldo a #", "ho dato un tono più caldo a #", "sul tono più caldo"],
  cooler: ["dare un tono più freddo a #", "ho dato un tono più freddo a #", "sul tono più freddo"],
  playing: ["far ripartire #", "ho fatto ripartire #", "in riproduzione"],
  paused: ["mettere in pausa #", "ho messo in pausa #", "in pausa"],
  started: ["avviare #", "ho avviato #"],
  halted: ["fermare #", "ho fermato #"],
  next: ["andare avanti su #", "ho mandato avanti #"],
  previous: ["tornare indietro su #", "ho mandato indietro #"],
};

const MOVES = `${THINGS} si [{many}stanno|sta]`;
const READS = `${THINGS} [{many}segnano|segna]`;

// biome-ignore format: tables read better in rows
export const homeReplies: Record<string, string> = {
  "home.things": "{things:home.thing}",
  "home.thing": "[{count} {kinds:home.kinds}|{kinds:home.the} {kinds:home.kinds} in {room}|{kinds:home.the} {kinds:home.kinds} di tutta la casa|{:home.oneThing}]",
  "home.oneThing": "[{one:home.kind} in {room}|{common} in {room}|{common}|{name} in {within}|{name}|la scena {scene}]",
  "home.be": "[{many}sono|è]",
  "home.were": "[{many}erano|era]",
  ...under("home.kind", {
    light: "la luce", switch: "l'interruttore", plug: "la presa", fan: "il ventilatore", cover: "la tapparella",
    thermostat: "il termostato", lock: "la serratura", sensor: "il sensore", player: "l'altoparlante",
  }),
  ...under("home.kinds", {
    light: "luci", switch: "interruttori", plug: "prese", fan: "ventilatori", cover: "tapparelle", thermostat: "termostati",
    lock: "serrature", sensor: "sensori", scene: "scene", player: "altoparlanti", any: "dispositivi",
    suitable: "dispositivi adatti", measuring: "sensori adatti",
  }),
  "home.the": "i",
  ...under("home.the", { light: "le", switch: "gli", plug: "le", cover: "le", lock: "le", scene: "le", player: "gli" }),
  ...under("home.warmth", { warm: "bianco caldo", neutral: "bianco neutro", cool: "bianco freddo" }),
  ...Object.fromEntries(
    Object.entries(DEEDS).flatMap(([deed, [order, did, already]]) => [
      [`home.did.${deed}`, `${did.replace("#", THINGS)}.`],
      [`home.did.${deed}.undo`, `Ho rimesso ${THINGS} come prima.`],
      [`home.sent.${deed}`, `Ho mandato il comando di ${order.replace("#", THINGS)}.`],
      [`home.order.${deed}`, `${did.replace("#", THINGS)}.`],
      [`home.order.${deed}.confirm`, `Devo ${order.replace("#", THINGS)}[, e anche {plugs:home.things}]?`],
      ...(already ? [[`home.already.${deed}`, `${THINGS} {:home.were} già ${already}.`]] : []),
    ]),
  ),
  "home.value":
    "[{degrees} gradi|{colour} al {percent} per cento|{warmth:home.warmth} al {percent} per cento|{percent} per cento|{colour}|{warmth:home.warmth}]",
  ...under("home.moving", {
    open: `${MOVES} aprendo.`, closed: `${MOVES} chiudendo.`, up: `${MOVES} aprendo.`, down: `${MOVES} chiudendo.`,
    set: `${MOVES} portando al {:home.value}.`,
  }),
  "home.restored": "Ho rimesso tutto com'era.",
  "home.restore.unknown": `Non posso annullare per ${THINGS}, perché non so com'era prima.`,
  "home.restore.barred": `Annullando non sblocco e non apro, quindi ho lasciato stare ${THINGS}.`,
  "home.notLater": "Posso accendere e spegnere solo subito, quindi non ho cambiato niente.",
  "home.silent": `${THINGS} non [{many}hanno|ha] risposto.`,
  "home.offline": `${THINGS} non {:home.be} in linea.`,
  "home.refused": `Il comando per ${THINGS} è stato rifiutato.`,
  "home.cannot": `${THINGS} non [{many}possono|può] [{hue}prendere quel colore|farlo].`,
  "home.unheard": `Al momento non ho notizie su ${THINGS}.`,
  "home.untold": `${THINGS} non lo [{many}comunicano|comunica].`,
  "home.barred": `Ho l'ordine di non sbloccare né aprire un ingresso, quindi ho lasciato stare ${THINGS}. L'impostazione è home.unlock.`,
  "home.range": "Deve essere tra {least} e {most} [{degrees}gradi|per cento].",
  "home.unknown": "Non conosco niente che si chiami {device}[ in {room}].",
  "home.unknownColour": "Non conosco il colore {colour}.",
  "home.none": "Non conosco {kinds:home.kinds}[ in {room}].",
  "home.gone": "Al momento non trovo quel dispositivo.",
  "home.empty": "Il collegamento c'è, ma non ho trovato dispositivi.",
  "home.alike": `{count} dispositivi si chiamano ${THINGS}. Dai a ciascuno una stanza o un nome, così li distinguo.`,
  "home.which": "[Quale: {things:home.thing:or}|Ce ne sono {count}. Quale, o in quale stanza]?",
  "home.what": "Quale dispositivo?",
  "home.how": "Come lo imposto?",
  "home.outage.broker.unreachable": "Non raggiungo il broker MQTT, quindi lì non ho mandato niente.",
  "home.outage.homeAssistant.unreachable": "Non raggiungo Home Assistant, quindi lì non ho mandato niente.",
  "home.outage.homeAssistant.rejected": "Home Assistant non accetta il mio token. Serve quello di un amministratore.",
  "home.outage.homeAssistant.forbidden": "Ho l'ordine di non contattare mai Home Assistant fuori dalla rete di casa.",
  "home.is": `[{yes}Sì. |{no}No. ]Stato di ${THINGS}: {state:home.state}.`,
  ...under("home.state", {
    on: "acceso", off: "spento", open: "aperto", closed: "chiuso", locked: "chiuso a chiave", unlocked: "non chiuso a chiave",
    playing: "in riproduzione", paused: "in pausa", detecting: "rileva qualcosa", clear: "non rileva niente",
  }),
  ...under("home.reads", {
    temperature: `${READS} {value} gradi.`,
    humidity: `${READS} {value} per cento di umidità.`,
    co2: `${READS} {value} parti per milione di anidride carbonica.`,
    illuminance: `${READS} {value} lux.`,
    power: `${THINGS} [{many}consumano|consuma] {value} watt.`,
    battery: `${THINGS} [{many}hanno|ha] la batteria al {value} per cento.`,
    brightness: `${THINGS} {:home.be} al {value} per cento.`,
    position: `${THINGS} [{many}hanno|ha] un'apertura del {value} per cento.`,
    target: `${THINGS} {:home.be} su {value} gradi.`,
    colour: `${THINGS} {:home.be} su {:home.value}.`,
  }),
  "home.more": "Ne ho tralasciati altri {count}.",
  "home.set.meant": "[{state:home.verb}|regolare] [{device}|{kind:home.kinds}|{all}tutti i dispositivi|qualcosa in casa][ in {room}][ a {level}]",
  ...under("home.verb", {
    on: "accendere", off: "spegnere", toggle: "commutare", open: "aprire", closed: "chiudere", locked: "chiudere a chiave",
    unlocked: "sbloccare", stopped: "fermare",
  }),
  "home.query.meant": "controllare [{device}|qualcosa in casa]",
  "home.name.meant": "dare un nome o una stanza a [{device}|un dispositivo]",
  "home.restore.meant": "rimettere i dispositivi com'erano",
  "network.service.homeAssistant": "Home Assistant",
  "home.consent": "Home Assistant su {host} è fuori dalla rete di casa. Posso mandargli il mio token e questa richiesta?",
  "home.named":
    "[{:home.things} risponderà anche a {aliases}, in {room}|{:home.things} risponderà anche a {aliases}|Ho messo {:home.things} in {room}|Ho dimenticato la stanza e i nomi che avevi dato a {:home.things}].",
  "home.named.undo": "Ho rimesso nomi e stanza di {:home.things} come prima.",
  "home.name.several": "È più di un dispositivo, e un nome può andare a uno solo.",
  "home.name.nothing": "Dimmi la sua stanza, o un altro nome.",
  "home.name.tooMany": "Un dispositivo può avere al massimo altri {most} nomi.",
  "home.cannotSet": `Non c'è una casa smart collegata, quindi non ho cambiato niente. ${HOW}`,
  "home.cannotQuery": `Non c'è una casa smart collegata, quindi non posso controllare. ${HOW}`,
};
