import type { SkillText } from "../../../core/pack.ts";

const HOW = "Give me the address of your MQTT broker or Home Assistant in my settings.";

const table = (prefix: string, replies: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(replies).map(([key, reply]) => [`${prefix}.${key}`, reply]));
const THINGS = "{:home.things}";

// biome-ignore format: tables read better in rows
const thingReplies = {
  "home.things": "{things:home.thing}",
  "home.thing": "[{count} {kinds:home.kinds}|the {room} {kinds:home.kinds}|all the {kinds:home.kinds}|{:home.oneThing}]",
  "home.oneThing": "[the {room} {one:home.kind}|the {room} {common}|the {common}|{name} in the {within}|{name}|the {scene} scene]",
  "home.be": "[{many}are|is]",
  "home.were": "[{many}were|was]",
  ...table("home.kind", {
    light: "light", switch: "switch", plug: "plug", fan: "fan", cover: "cover", thermostat: "thermostat", lock: "lock",
    sensor: "sensor", player: "speaker",
  }),
  ...table("home.kinds", {
    light: "lights", switch: "switches", plug: "plugs", fan: "fans", cover: "covers", thermostat: "thermostats",
    lock: "locks", sensor: "sensors", scene: "scenes", player: "speakers", any: "devices", suitable: "devices for that", measuring: "sensors for that",
  }),
  ...table("home.warmth", { warm: "warm white", neutral: "neutral white", cool: "cool white" }),
};

/** What is asked before it, said after it, and said when there was no need of it. */
const DEEDS: Record<string, [order: string, did: string, already?: string]> = {
  on: ["turn on #", "turned on #", "on"],
  off: ["turn off #", "turned off #", "off"],
  toggle: ["switch #", "switched #"],
  open: ["open #", "opened #", "open"],
  closed: ["close #", "closed #", "closed"],
  locked: ["lock #", "locked #", "locked"],
  unlocked: ["unlock #", "unlocked #", "unlocked"],
  set: ["set # to {:home.value}", "set # to {:home.value}", "set to {:home.value}"],
  up: ["turn up #", "turned up #", "all the way up"],
  down: ["turn down #", "turned down #", "all the way down"],
  warmer: ["make # warmer", "made # warmer", "as warm as possible"],
  cooler: ["make # cooler", "made # cooler", "as cool as possible"],
  playing: ["resume #", "resumed #", "playing"],
  paused: ["pause #", "paused #", "quiet"],
  started: ["start #", "started #"],
  halted: ["stop #", "stopped #"],
  next: ["skip ahead on #", "skipped ahead on #"],
  previous: ["skip back on #", "skipped back on #"],
};

const orderReplies = {
  ...Object.fromEntries(
    Object.entries(DEEDS).flatMap(([deed, [order, did, already]]) => [
      [`home.did.${deed}`, `${did.replace("#", THINGS)}.`],
      [`home.did.${deed}.undo`, `${THINGS} {:home.be} back as before.`],
      [`home.sent.${deed}`, `I sent the command to ${order.replace("#", THINGS)}.`],
      [`home.order.${deed}`, `${did.replace("#", THINGS)}.`],
      [`home.order.${deed}.confirm`, `${order.replace("#", THINGS)}[, including {plugs:home.things}]?`],
      ...(already ? [[`home.already.${deed}`, `${THINGS} {:home.were} already ${already}.`]] : []),
    ]),
  ),
  "home.value":
    "[{degrees} degrees|{colour} at {percent} percent|{warmth:home.warmth} at {percent} percent|{percent} percent|{colour}|{warmth:home.warmth}]",
  ...table("home.moving", {
    open: `${THINGS} {:home.be} opening.`,
    closed: `${THINGS} {:home.be} closing.`,
    up: `${THINGS} {:home.be} opening.`,
    down: `${THINGS} {:home.be} closing.`,
    set: `${THINGS} {:home.be} moving to {:home.value}.`,
  }),
  "home.restored": "Put back.",
  "home.restore.unknown": `I can't undo that for ${THINGS}, as I don't know how things were before.`,
  "home.restore.barred": `I don't unlock or open by undoing, so I left ${THINGS} alone.`,
};

const troubleReplies = {
  "home.silent": `${THINGS} didn't answer.`,
  "home.offline": `${THINGS} {:home.be} offline.`,
  "home.refused": `The command for ${THINGS} was refused.`,
  "home.cannot": `${THINGS} can't [{hue}change to that colour|do that].`,
  "home.unheard": `I haven't heard how ${THINGS} {:home.be} at the moment.`,
  "home.untold": `${THINGS} [{many}don't|doesn't] report that.`,
  "home.barred": `I'm set not to unlock or open a way in, so I left ${THINGS} alone. The setting is home.unlock.`,
  "home.notLater": "I can only switch things right away, so I haven't changed anything.",
  "home.range": "That has to be from {least} to {most} [{degrees}degrees|percent].",
  "home.unknown": "I don't know anything called {device}[ in the {room}].",
  "home.unknownColour": "I don't know the colour {colour}.",
  "home.none": "I don't know of any {kinds:home.kinds}[ in the {room}].",
  "home.gone": "I can't find that device at the moment.",
  "home.empty": "I'm connected, but I haven't found any devices.",
  "home.alike": `{count} devices are called ${THINGS}. Give them rooms or names of their own, so that I can tell them apart.`,
  "home.which": "[Which one: {things:home.thing:or}|There are {count}. Which one, or which room]?",
  "home.what": "Which device?",
  "home.how": "What should I set it to?",
  "home.outage.broker.unreachable": "I can't reach the MQTT broker, so nothing was sent there.",
  "home.outage.homeAssistant.unreachable": "I can't reach Home Assistant, so nothing was sent there.",
  "home.outage.homeAssistant.rejected": "Home Assistant doesn't accept my token. It needs one of an administrator.",
  "home.outage.homeAssistant.forbidden": "I'm set never to contact Home Assistant outside your home network.",
};

const READS = `${THINGS} [{many}read|reads]`;
// biome-ignore format: tables read better in rows
const readingReplies = {
  "home.is": `[{yes}Yes, |{no}No, ]${THINGS} {:home.be} {state:home.state}.`,
  ...table("home.state", {
    on: "on", off: "off", open: "open", closed: "closed", locked: "locked", unlocked: "not locked", playing: "playing",
    paused: "not playing", detecting: "detecting something", clear: "detecting nothing",
  }),
  ...table("home.reads", {
    temperature: `${READS} {value} degrees.`,
    humidity: `${READS} {value} percent humidity.`,
    co2: `${READS} {value} parts per million of carbon dioxide.`,
    illuminance: `${READS} {value} lux.`,
    power: `${THINGS} {:home.be} using {value} watts.`,
    battery: `${THINGS} [{many}have|has] {value} percent battery.`,
    brightness: `${THINGS} {:home.be} at {value} percent.`,
    position: `${THINGS} {:home.be} {value} percent open.`,
    target: `${THINGS} {:home.be} set to {value} degrees.`,
    colour: `${THINGS} {:home.be} {:home.value}.`,
  }),
  "home.more": "I left out {count} more.",
};

export const text: SkillText = {
  rules: {
    homeThe: "[the|my|our|this|that|(all [of] [the|my|our]|every|both) {all=true}]",
    homeIn: `((in|of) [the|my|our] {room}|in (the|my|our) {room:name}|([in] here|in (the|this) room) {here=true}|in my room {room=bedroom}
      |upstairs {room=upstairs}|downstairs {room=downstairs}|((in|of) (the|my) [whole] house|everywhere) {all=true})`,
    homeSwitched: "<homeThe> {device:switchedDevice} [<homeIn>]",
    homeLight: "<homeThe> {device:lightDevice} [<homeIn>]",
    homeFan: "<homeThe> {device:fanDevice} [<homeIn>]",
    homeOpening: "(<homeThe> {device:openingDevice} [<homeIn>]|the garage {device=garage})",
    homeHeating: "(<homeThe> {device:heatingDevice} [<homeIn>]|the [{room}] temperature [<homeIn>] {kind=thermostat})",
    homeOnOff: "(on {state=on}|(off|out) {state=off})",
    homeExcept: "(except [for]|but [not]|apart from) [in] [the|my] ({except}|{except:room}|{except:deviceName})",
    homeUpDown: "(up {step=1}|down {step=-1})",
    homeMoreLess: "((increase|raise) {step=1}|(decrease|lower|reduce) {step=-1})",
    homePercent: "(percent|per cent|%)",
    homeDegrees: "(degrees|degree|°)",
    homeBit: "[a bit|a little [bit]|slightly]",
    homeBrightness: `({brightness} [<homePercent>] [brightness]|(full|max|maximum) [brightness] {brightness=100}
      |half [brightness] {brightness=50}|[the] (minimum|lowest) {brightness=1})`,
    homeHue: `({colour}|(warm|soft) [white] {warmth=warm}|(cool [white]|cold white|daylight) {warmth=cool}
      |neutral [white] {warmth=neutral}|warmer {warmth=warmer}|cooler {warmth=cooler})`,
    homeState: `(on {state=on}|off {state=off}|open {state=open}|(closed|shut) {state=closed}|locked {state=locked}
      |unlocked {state=unlocked}|running {state=on})`,
    homeReading: "(temperature {reading=temperature}|humidity {reading=humidity}|co2 [level] {reading=co2})",
    homeOnPlayer: "((on|of) [the|my] {device:deviceName}|in [the|my] {room:deviceName}) {kind=player}",
    homePlayer:
      "([the|my] {device:deviceName} [in [the] {room:deviceName}] {kind=player}|[the] [music|song] <homeOnPlayer>)",
    homePlayerSound: "(<homePlayer>|[the] volume <homeOnPlayer>|[the] {device:deviceName} volume {kind=player})",
  },
  sentences: {
    "home.set": [
      "(turn|switch|shut|put|power|flip) (<homeOnOff> <homeSwitched>|<homeSwitched> [back] <homeOnOff> [<homeIn>])",
      "(turn|switch) (<homeOnOff> everything [<homeIn>]|everything <homeOnOff> [<homeIn>]) {all=true}",
      `(turn|switch) (<homeOnOff> <homeSwitched>|<homeSwitched> <homeOnOff>)
        ((in|for|after) {seconds}|at {at}|<homeExcept>)`,
      "(turn|switch) (<homeOnOff> everything|everything <homeOnOff>) {all=true} <homeExcept>",
      "[all [the] {all=true}|{room}] (lights|light {one=true}) {kind=light} <homeOnOff>",
      "(toggle {state=toggle}|kill {state=off}) <homeSwitched>",
      "(start {state=on}|stop {state=off}) <homeFan>",
      "stop the {device:coverDevice} {state=stopped}",
      "(dim {step=-1}|brighten [up] {step=1}) <homeLight> (<homeBit>|by {brightness} <homePercent>)",
      "(dim|brighten|set|turn|put|change|make|lower|raise) <homeLight> [brightness] [up|down|on] (to|at) <homeBrightness>",
      "(set|change) [the] brightness [(of|on|for) <homeLight>|<homeIn>] to <homeBrightness> {kind=light}",
      "<homeMoreLess> (<homeLight> [brightness]|[the] brightness [(of|on) <homeLight>|<homeIn>] {kind=light}) <homeBit>",
      "(turn|bring) (<homeUpDown> (<homeLight>|<homeFan>)|(<homeLight>|<homeFan>) <homeUpDown>) <homeBit>",
      "lights {kind=light} <homeUpDown>",
      "make (<homeLight>|the {room} {kind=light}) <homeBit> (brighter {step=1}|(dimmer|darker) {step=-1})",
      "(set|turn|change|make|switch) (<homeLight> [color|colour]|the {room} {kind=light}) [to] <homeHue>",
      "(set|change) the (color|colour) of <homeLight> to <homeHue>",
      "(set|turn|put) <homeFan> [speed] to {speed} [<homePercent>]",
      "(open {state=open}|(close|shut) {state=closed}) <homeOpening>",
      "(raise {state=open}|lower {state=closed}) <homeOpening>",
      "(open|close|set|raise|lower) <homeOpening> ([to] {position} <homePercent>|(halfway|half way) {position=50})",
      "(lock [up] {state=locked}|unlock {state=unlocked}) <homeOpening> {kind=lock}",
      "(set|turn|put|change) <homeHeating> [up|down] (to|at) {temperature} [<homeDegrees>]",
      `(turn <homeUpDown> <homeHeating>|turn <homeHeating> <homeUpDown>|<homeMoreLess> <homeHeating>)
        (<homeBit>|[by] {temperature} <homeDegrees>)`,
      "make it <homeBit> (warmer {step=1}|(cooler|colder) {step=-1}) <homeIn> {kind=thermostat}",
      "(activate|run) {scene}",
      "(activate|run|start|set|turn on|switch to) [the|my] ({scene:name} scene|{scene} scene|scene {scene:name})",
    ],
    "home.query": [
      "(is|are) ((<homeThe>|any [of the] {any=true}) {device}|the garage {device=garage}) [<homeIn>] [still] <homeState> [<homeIn>]",
      "(check|tell me|see|do you know) (if|whether) <homeThe> {device} [<homeIn>] (is|are) [still] <homeState>",
      "(did|have) (i|we|you) (leave|left) (<homeThe>|any {any=true}) {device} <homeState> [<homeIn>]",
      "did (i|we|you) (lock {state=locked} {kind=lock}|(close|shut) {state=closed}|(turn|switch) <homeOnOff>) <homeThe> {device}",
      "have (i|we|you) (locked {state=locked} {kind=lock}|(closed|shut) {state=closed}|(turned|switched) <homeOnOff>) <homeThe> {device}",
      "the {device} [<homeIn>] (is|are) <homeState>",
      "what <homeReading> is (it (in [the|my] {room}|inside|in here)|the {room})",
      "(which|what|how many) {any=true} {device} [<homeIn>] (is|are) [still] <homeState> [<homeIn>]",
      "(what's|what is) the (state|status) of <homeThe> {device} [<homeIn>]",
      "(what's|what is) the <homeReading> (in [the|my] {room}|inside|indoors|in here|in the house|upstairs {room=upstairs})",
      "(what's|what is) the <homeReading> (of|on) (the|my) ({device}|{device:name})",
      "(what's|what is) the ({room}|indoor|inside) <homeReading>",
      "how ((warm|hot|cold) {reading=temperature}|humid {reading=humidity}) is (it (in [the|my] {room}|inside|in here)|the {room})",
      "(what's|what is) <homeHeating> set (to|at) {reading=target}",
      "what (color|colour) (is|are) <homeLight> {reading=colour}",
      "how much power is <homeSwitched> using {reading=power}",
      "how bright (is|are) <homeLight> {reading=brightness}",
      "how (far open|open) (is|are) <homeOpening> {reading=position}",
      "(what's|what is) the battery [level] (of|on|in) <homeThe> {device} {reading=battery}",
    ],
  },
  followOns: {
    device: {
      "home.set": [
        "(turn|switch) (it|them|that) [back] <homeOnOff>",
        "(open {state=open}|close {state=closed}|lock {state=locked}|unlock {state=unlocked}) (it|them)",
        "[make (it|them)] <homeBit> (brighter {step=1}|dimmer {step=-1})",
        "make (it|them) <homeHue>",
        "(dim {step=-1}|brighten {step=1}) (it|them) <homeBit>",
        "(set|dim) (it|them) to {level} [<homePercent>|<homeDegrees>]",
        "turn (it|them) <homeUpDown> <homeBit>",
      ],
      "home.query": ["(is it|are they) [still] <homeState>"],
    },
  },
  answers: {
    "home.which": [
      "[the [one] in|in] [the|my] {choice:deviceName} [one|ones]",
      "[the] {nth} [one]",
      "(both|all) [of them] {each=true}",
    ],
    "home.how": [
      "[turn (it|them)] <homeOnOff>",
      "[to|make (it|them)] (<homeHue>|{level} [<homePercent>|<homeDegrees>])",
      "(brighter {step=1}|dimmer {step=-1}|<homeUpDown>|open {state=open}|(close|closed) {state=closed})",
    ],
  },
  examples: {
    "home.set": [
      "get the lights in the hall",
      "I can't see a thing, give me more light",
      "it's far too bright in the bedroom",
      "lights out everywhere",
      "I'd like the lamp a bit softer",
      "give the lounge a purple glow",
      "pick a different colour for the lights",
      "cut the power to the smart plug",
      "get the ceiling fan going",
      "draw the curtains",
      "let some sun in through the blinds",
      "crank the heating up",
      "I want the house at twenty one degrees",
      "make sure the back door gets locked",
      "switch over to the dinner scene",
    ],
    "home.query": [
      "have the landing lights been left on",
      "is anything still switched on upstairs",
      "did somebody lock the back door",
      "tell me whether the garage is open",
      "how warm is the baby's room",
      "what does the thermostat say",
      "are any windows open",
      "is the heating running at the moment",
      "what colour is the lamp set to",
      "check the status of the smart plug",
      "how damp is it in the basement",
    ],
  },
  fragments: {
    "home.set": [
      "(the|my|our|on|off) {device}",
      "[{room}] {device:lightDevice}",
      "(lights|light|lighting) {kind=light}",
      "(in|of) [the|my] {room}",
      "(all|every|everywhere) {all=true}",
      "on {state=on}",
      "off {state=off}",
      "(brighter|brighten|increase|up|too dark) {step=1}",
      "(dim|dimmer|darker|decrease|lower|down|too bright) {step=-1}",
      "(dim {step=-1}|brighten {step=1}) (the|my) {device:name}",
      "[to {to=true}] {brightness} <homePercent>",
      "[(to|at) {to=true}] {temperature} <homeDegrees>",
      "{colour}",
      "(lock|locked) {state=locked}",
    ],
    "home.query": ["(the|my|our|any) {device}", "in [the|my] {room}", "<homeState>", "<homeReading>"],
  },
  replies: {
    "home.set.meant":
      "[{state:home.verb}|adjust] [{all}all ][the {device}|the {kind:home.kinds}|{all}the devices|something in the home][ in the {room}][ to {level}]",
    "home.verb.on": "turn on",
    "home.verb.off": "turn off",
    "home.verb.toggle": "switch",
    "home.verb.open": "open",
    "home.verb.closed": "close",
    "home.verb.locked": "lock",
    "home.verb.unlocked": "unlock",
    "home.verb.stopped": "stop",
    "home.query.meant": "check [the {device}|something in the home]",
    "home.name.meant": "name or place [the {device}|a device]",
    "home.restore.meant": "put the devices back as they were",
    "network.service.homeAssistant": "Home Assistant",
    "home.consent": "Home Assistant at {host} is outside your home network. May I send it my token and this request?",
    ...thingReplies,
    ...orderReplies,
    ...troubleReplies,
    ...readingReplies,
    "home.named":
      "[{:home.things} will also answer to {aliases}, in the {room}|{:home.things} will also answer to {aliases}|{:home.things} {:home.be} in the {room} now|I've forgotten the room and names that you gave {:home.things}].",
    "home.named.undo": "{:home.things} {:home.be} named and placed as before.",
    "home.name.several": "That's more than one device, and a name can only go to one.",
    "home.name.nothing": "Tell me its room, or another name for it.",
    "home.name.tooMany": "A device can have at most {most} other names.",
    "home.cannotSet": `No smart home is connected, so I haven't changed anything. ${HOW}`,
    "home.cannotQuery": `No smart home is connected, so I can't check. ${HOW}`,
  },
};
