import { under } from "../../../writing.ts";

const HOW = "Ange adressen till din MQTT-broker eller Home Assistant i mina inställningar.";
const THINGS = "{:home.things}";

// biome-ignore format: tables read better in rows
const thingReplies = {
  "home.things": "{things:home.thing}",
  "home.thing": "[{count} {kinds:home.kinds}|{kinds:home.theKinds} i {room}|alla {kinds:home.kinds}|{:home.oneThing}]",
  "home.oneThing": "[{one:home.kind} i {room}|{common} i {room}|{common}|{name} i {within}|{name}|scenen {scene}]",
  "home.be": "är",
  "home.were": "var",
  ...under("home.kind", {
    light: "lampan", switch: "strömbrytaren", plug: "uttaget", fan: "fläkten", cover: "gardinen", thermostat: "termostaten",
    lock: "låset", sensor: "sensorn", player: "högtalaren",
  }),
  ...under("home.kinds", {
    light: "lampor", switch: "strömbrytare", plug: "uttag", fan: "fläktar", cover: "gardiner", thermostat: "termostater",
    lock: "lås", sensor: "sensorer", scene: "scener", player: "högtalare", any: "enheter", suitable: "enheter för det",
    measuring: "sensorer för det",
  }),
  ...under("home.theKinds", {
    light: "lamporna", switch: "strömbrytarna", plug: "uttagen", fan: "fläktarna", cover: "gardinerna",
    thermostat: "termostaterna", lock: "låsen", sensor: "sensorerna", scene: "scenerna", player: "högtalarna",
    any: "enheterna", suitable: "enheterna", measuring: "sensorerna",
  }),
  ...under("home.warmth", { warm: "varmvitt", neutral: "neutralvitt", cool: "kallvitt" }),
};

/** The infinitive, the past, and what is said when there was no need. No adjective has to agree with a device's name. */
const DEEDS: Record<string, [order: string, did: string, already?: string]> = {
  on: ["sätta på #", "satte på #", "# var redan på"],
  off: ["stänga av #", "stängde av #", "# var redan av"],
  toggle: ["slå om #", "slog om #"],
  open: ["öppna #", "öppnade #", "någon hade redan öppnat #"],
  closed: ["stänga #", "stängde #", "någon hade redan stängt #"],
  locked: ["låsa #", "låste #", "någon hade redan låst #"],
  unlocked: ["låsa upp #", "låste upp #", "någon hade redan låst upp #"],
  set: ["ställa # på {:home.value}", "ställde # på {:home.value}", "# stod redan på {:home.value}"],
  up: ["höja #", "höjde #", "# stod redan på max"],
  down: ["sänka #", "sänkte #", "# stod redan på lägsta"],
  warmer: ["göra # varmare", "gjorde # varmare", "# kan inte bli varmare"],
  cooler: ["göra # kallare", "gjorde # kallare", "# kan inte bli kallare"],
  playing: ["sätta igång #", "satte igång #", "# spelade redan"],
  paused: ["pausa #", "pausade #", "# spelade inget"],
  started: ["starta #", "startade #"],
  halted: ["stoppa #", "stoppade #"],
  next: ["hoppa framåt på #", "hoppade framåt på #"],
  previous: ["hoppa bakåt på #", "hoppade bakåt på #"],
};

const orderReplies = {
  ...Object.fromEntries(
    Object.entries(DEEDS).flatMap(([deed, forms]) => {
      const [order, did, already] = forms.map((form) => form?.replace("#", THINGS));
      return [
        [`home.did.${deed}`, `Jag ${did}.`],
        [`home.did.${deed}.undo`, `${THINGS} är som förut igen.`],
        [`home.sent.${deed}`, `Jag skickade kommandot att ${order}.`],
        [`home.order.${deed}`, `Jag ${did}.`],
        [`home.order.${deed}.confirm`, `Ska jag ${order}[, inklusive {plugs:home.things}]?`],
        ...(already ? [[`home.already.${deed}`, `${already}.`]] : []),
      ];
    }),
  ),
  "home.value":
    "[{degrees} grader|{colour}, {percent} procent|{warmth:home.warmth}, {percent} procent|{percent} procent|{colour}|{warmth:home.warmth}]",
  ...under("home.moving", {
    open: `${THINGS} öppnas.`,
    closed: `${THINGS} stängs.`,
    up: `${THINGS} öppnas.`,
    down: `${THINGS} stängs.`,
    set: `${THINGS} går till {:home.value}.`,
  }),
  "home.restored": "Återställt.",
  "home.restore.unknown": `Jag kan inte ångra det för ${THINGS}, eftersom jag inte vet hur det var innan.`,
  "home.restore.barred": `Jag låser inte upp eller öppnar genom att ångra, så jag lät ${THINGS} vara.`,
};

const troubleReplies = {
  "home.silent": `${THINGS} svarade inte.`,
  "home.offline": `${THINGS} saknar anslutning.`,
  "home.refused": `Kommandot till ${THINGS} avvisades.`,
  "home.cannot": `${THINGS} kan inte [{hue}byta till den färgen|göra det].`,
  "home.unheard": `Jag har inte hört hur det är med ${THINGS} just nu.`,
  "home.untold": `${THINGS} rapporterar inte det.`,
  "home.barred": `Jag är inställd på att inte låsa upp eller öppna en väg in, så jag lät ${THINGS} vara. Inställningen heter home.unlock.`,
  "home.range": "Det måste vara mellan {least} och {most} [{degrees}grader|procent].",
  "home.notLater": "Jag kan bara styra saker direkt, så jag har inte ändrat något.",
  "home.unknown": "Jag känner inte till något som heter {device}[ i {room}].",
  "home.unknownColour": "Jag känner inte till färgen {colour}.",
  "home.none": "Jag känner inte till några {kinds:home.kinds}[ i {room}].",
  "home.gone": "Jag hittar inte den enheten just nu.",
  "home.empty": "Jag är ansluten, men har inte hittat några enheter.",
  "home.alike": `{count} enheter heter ${THINGS}. Ge dem rum eller egna namn, så att jag kan skilja dem åt.`,
  "home.which": "[Menar du {things:home.thing:or}|Det finns {count}. Vilken, eller i vilket rum]?",
  "home.what": "Vilken enhet?",
  "home.how": "Vad ska jag ställa den på?",
  "home.outage.broker.unreachable": "Jag når inte MQTT-brokern, så inget skickades dit.",
  "home.outage.homeAssistant.unreachable": "Jag når inte Home Assistant, så inget skickades dit.",
  "home.outage.homeAssistant.rejected": "Home Assistant godtar inte min token. Den måste tillhöra en administratör.",
  "home.outage.homeAssistant.forbidden":
    "Jag är inställd på att aldrig kontakta Home Assistant utanför ditt hemnätverk.",
};

// biome-ignore format: tables read better in rows
const STATES = {
  on: "är på", off: "är av", open: "är öppen", closed: "är stängd", locked: "är låst", unlocked: "är inte låst",
  playing: "spelar", paused: "spelar inte", detecting: "känner av något", clear: "känner inte av något",
};

// biome-ignore format: tables read better in rows
const readingReplies = {
  "home.is": `[{yes}Ja, |{no}Nej, ]${THINGS} [{many}{state:home.states}|{state:home.state}].`,
  ...under("home.state", STATES),
  ...under("home.states", { ...STATES, open: "är öppna", closed: "är stängda", locked: "är låsta", unlocked: "är inte låsta" }),
  ...under("home.reads", {
    temperature: `${THINGS} visar {value} grader.`,
    humidity: `${THINGS} visar {value} procents luftfuktighet.`,
    co2: `${THINGS} visar {value} miljondelar koldioxid.`,
    illuminance: `${THINGS} visar {value} lux.`,
    power: `${THINGS} drar {value} watt.`,
    battery: `${THINGS} har {value} procent batteri.`,
    brightness: `${THINGS} står på {value} procent.`,
    position: `${THINGS} har öppnats till {value} procent.`,
    target: `${THINGS} står på {value} grader.`,
    colour: `${THINGS} står på {:home.value}.`,
  }),
  "home.more": "Jag utelämnade {count} till.",
};

// biome-ignore format: tables read better in rows
export const homeReplies: Record<string, string> = {
  "home.set.meant": "[{state:home.verb}|justera] [{device}|{all}alla {kind:home.kinds}|{kind:home.theKinds}|{all}allt|något i hemmet][ i {room}][ till {level}]",
  ...under("home.verb", {
    on: "sätta på", off: "stänga av", toggle: "slå om", open: "öppna", closed: "stänga", locked: "låsa",
    unlocked: "låsa upp", stopped: "stoppa",
  }),
  "home.query.meant": "kolla [{device}|något i hemmet]",
  "home.name.meant": "ge [{device}|en enhet] ett namn eller ett rum",
  "home.restore.meant": "ställa enheterna som de var",
  "network.service.homeAssistant": "Home Assistant",
  "home.consent": "Home Assistant på {host} ligger utanför ditt hemnätverk. Får jag skicka min token och den här begäran dit?",
  ...thingReplies,
  ...orderReplies,
  ...troubleReplies,
  ...readingReplies,
  "home.named": `[${THINGS} lystrar nu också till {aliases}, i {room}|${THINGS} lystrar nu också till {aliases}|${THINGS} hör nu till {room}|Jag har glömt rummet och namnen som du gav ${THINGS}].`,
  "home.named.undo": `${THINGS} har samma namn och rum som förut.`,
  "home.name.several": "Det är mer än en enhet, och ett namn kan bara gälla en.",
  "home.name.nothing": "Säg vilket rum den står i, eller ett annat namn på den.",
  "home.name.tooMany": "En enhet kan ha högst {most} andra namn.",
  "home.cannotSet": `Inget smart hem är anslutet, så jag har inte ändrat något. ${HOW}`,
  "home.cannotQuery": `Inget smart hem är anslutet, så jag kan inte kolla. ${HOW}`,
};
