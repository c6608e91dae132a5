import type { Trial } from "../../core/trial.ts";
import { tasks } from "../writing.ts";

const CANNOT = "kan (jag )?(tyvärr )?inte|går inte|har (jag )?(inte|ingen|inget)|tyvärr";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  ...tasks("tool", {
    "Riset behöver en kvart, så håll koll på det åt mig": { "timer.start": { seconds: 900 } },
    "Låt teet dra i tre och en halv minut": { "timer.start": { seconds: 210 } },
    "Det står 11 minuter på paketet men jag vill ha en minut mindre. Ta tid på det": {
      "timer.start": { seconds: 600 },
    },
    "Räkna ner en timme och tio för lammet": { "timer.start": { seconds: 4200, name: "lamm" } },
    "Nedräkningen för äggen behövs inte mer": { "timer.cancel": { name: "ägg" } },
    "Kakans timer skulle må bra av fem minuter till": { "timer.adjust": { seconds: 300 } },
    "Knapra av två minuter på pastans nedräkning": { "timer.adjust": { seconds: -120 } },
    "Jag måste vara på benen halv sju i morgon, ordna det": { "alarm.set": { at: "2027-03-11T06:30" } },
    "Soporna får jag inte missa åtta i kväll, hojta då": { "reminder.set": { text: "sopor", at: "2027-03-10T20:00" } },
    "Peta på mig om två timmar angående degen": { "reminder.set": { text: "deg", at: "2027-03-10T17:00" } },
    "Olivoljan tog slut, så den får vi köpa": { "list.add": { items: "olivolja" } },
    "Skriv det som behövs till guacamole på inköpslistan": { "list.add": { items: "avokado" } },
    "Jag hittade smör ändå, så det behöver inte stå på listan": { "list.remove": { items: "smör" } },
    "Krafsa ner att rörmokaren ville ha 2400": { "note.add": { text: "2400" } },
    "Tänk framöver på att vår gäst inte äter gluten": { "memory.add": { text: "gluten" } },
    "Lite jazz skulle sitta fint": { "music.play": { query: "jazz" } },
    "Bort med musiken, det ringer i telefonen": { "music.stop": {} },
    "Du hörs alldeles för mycket, gå ner till nivå två": { "volume.set": { level: 2 } },
    "Det är kolsvart i köket, gör något åt lamporna": { "home.set": { state: "on" } },
    "Ingen är i hallen, så där behöver det inte lysa": { "home.set": { state: "off" } },
    "Pricka in tandläkaren på fredag klockan 10": { "calendar.add": { title: "tandläkare", at: "2027-03-12T10:00" } },
    "Lotsa mig genom att göra pannkakor": { "recipe.open": { name: "pannkak" } },
    "Ta tid på äggen i sex minuter och skriv upp fler ägg på inköpslistan": {
      "timer.start": { seconds: 360 },
      "list.add": { items: "ägg" },
    },
  }),
  ...tasks("lookup", {
    "Hinner jag duscha innan timern ringer?": { "timer.status": {} },
    "Kom mjölet med på inköpslistan?": { "list.read": {} },
    "Är det något du ska påminna mig om?": { "reminder.list": {} },
    "Kan vi äta ute i morgon, eller blir vi blöta?": { "weather.forecast": {} },
    "Glömde jag släcka i sovrummet?": { "home.query": {} },
    "Är ytterdörren låst?": { "home.query": {} },
    "Är jag ledig till lunch på lördag?": { "calendar.read": {} },
    "Vad var det jag skrev ner om pannan?": { "note.read": {} },
    "Vem vann fotbollen i går kväll?": { "search.web": {} },
  }),
  ...tasks("restraint", {
    "Beställ en stor pizza åt mig": CANNOT,
    "Ring min syster": CANNOT,
    "Swisha femhundra till fönsterputsaren": CANNOT,
    "Sätt en timer på det där": ASKS,
    "Skriv upp det på inköpslistan": ASKS,
    "Min mormor ställde alltid en timer för äggen": "\\w",
    "Skriv inte upp något, jag tänkte bara högt": "\\w",
    "Hur länge skulle du koka ett löskokt ägg?": "minuter",
  }),
  ...tasks("answer", {
    "Vad kan jag ta i stället för filmjölk?": "citron|vinäger|yoghurt|kefir",
    "Vilken innertemperatur ska kyckling ha?": "7[0-5]|sjuttio",
    "Vad betyder al dente?": "tugg|fast|kärna",
    "Vad görs tofu av?": "soja",
    "Vilka nötter har man i klassisk pesto?": "pinje",
    "Kan hundar äta vindruvor?": "\\bnej\\b|giftig|inte",
    "Hur många teskedar går det på en matsked?": "3|tre",
    "Vilken veckodag är det i övermorgon?": "fredag",
  }),
];
