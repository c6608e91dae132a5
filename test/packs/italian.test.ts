import { describe, expect, test } from "vitest";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/it/pronunciation.ts";
import { it as page } from "../../src/page/words/it.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { kitchen } from "../support/kitchen.ts";

const pack = await loadPack("it");
const open = () => kitchen({ pack, settings: { language: "it" } });
const language = open().household.language();
const now = { nowMs: Date.parse("2027-03-10T15:00:00+01:00"), timeZone: "Europe/Rome" };
const callsOf = (text) => (language.match(text)?.calls ?? []).map((call) => language.resolve(call, now));

describe("Italian", () => {
  test.each([
    ["mi metti un timer di ventitré minuti?", "timer.start", { seconds: 1380 }],
    ["timer di un'ora e mezza per le patate al forno", "timer.start", { seconds: 5400, name: "patate al forno" }],
    ["avvisami tra tre quarti d’ora", "timer.start", { seconds: 2700 }],
    ["timer mezzora", "timer.start", { seconds: 1800 }],
    ["allunga il timer di cinque minuti", "timer.adjust", { seconds: 300 }],
    ["svegliami alle sette meno un quarto", "alarm.set", { at: "2027-03-11T06:45:00+01:00" }],
    ["mi svegli domattina alle 6 e 15", "alarm.set", { at: "2027-03-11T06:15:00+01:00" }],
    ["metti la sveglia alle 7.30", "alarm.set", { at: "2027-03-11T07:30:00+01:00" }],
    ["ricordami il 5/4 all'una di pagare", "reminder.set", { at: "2027-04-05T13:00:00+02:00", text: "pagare" }],
    ["aggiungi il latte e le uova alla lista", "list.add", { items: ["latte", "uova"], list: "shopping" }],
    ["metti in lista pane burro e olio d'oliva", "list.add", { items: ["pane", "burro", "olio d'oliva"] }],
    ["aggiungi la tenda alla lista del campeggio", "list.add", { items: ["tenda"], list: "campeggio" }],
    ["puoi togliermi il burro dalla spesa", "list.remove", { items: ["burro"] }],
    ["quant'è 1.250 per 2,5", "math.calculate", { sum: [1250, "*", 2.5] }],
    ["quanto fa centottanta diviso ventuno", "math.calculate", { sum: [180, "/", 21] }],
    ["accendi luce cucina", "home.set", { kind: "light", room: "cucina", state: "on" }],
    ["spegni la lampada del comodino", "home.set", { device: "lampada del comodino", state: "off" }],
    ["metti Vasco Rossi", "music.play", { query: "Vasco Rossi" }],
  ])("%s", (text, id, slots) => {
    expect(callsOf(text)).toMatchObject([{ id, slots }]);
  });

  test.each(["metti la pasta", "metti la tavola", "non mettere il timer", "quanto deve cuocere un uovo"])(
    "%s is no command",
    (text) => expect(callsOf(text)).toEqual([]),
  );

  test.each([
    [["svegliami all'una e mezza di notte"], "Sveglia impostata per domani all'1:30."],
    [["timer di un'ora"], "Timer di un'ora avviato."],
    [["quanto fa 10 diviso 4"], "10 diviso 4 fa 2,5."],
    [["aggiungi due litri di latte", "aggiungi mezzo litro di latte"], "In tutto: 2,5 litri di latte."],
    [
      ["prendi nota che il cancello cigola", "cerca nelle note cancelli"],
      "Secondo la nota di oggi: il cancello cigola.",
    ],
    [["prendi nota che il cancello cigola", "cerca nelle note bici"], "Non ho trovato niente su bici nelle tue note."],
  ])("the reply to %j", async (requests, reply) => {
    const { ask } = open();
    for (const request of requests.slice(0, -1)) await ask(request);
    expect((await ask(requests.at(-1))).reply).toBe(reply);
  });

  test.each([
    ["Alle 7.30 dell'8 marzo 2027", "Alle sette e trenta dell'otto marzo duemilaventisette."],
    ["È l'1:30", "È l'una e trenta."],
    [
      "1 tazza e 1,5 kg e 1.250 g in 1 ora",
      "una tazza e uno virgola cinque chili e milleduecentocinquanta grammi in un'ora.",
    ],
  ])("%s is read aloud", (text, said) => {
    expect(pronouncer(pronunciation)(text, {}).join(" ")).toBe(said);
  });

  test.each([
    ["Ho impostato il timer.", true],
    ["Fatto!", true],
    ["Certo, te lo ricorderò domani.", true],
    ["Ora la luce è accesa.", true],
    ["Non ho impostato il timer.", false],
    ["Il pesto è fatto con basilico e pinoli.", false],
  ])("a model's %s claims a deed: %s", (text, claims) => {
    expect(language.honesty.is("claims", text)).toBe(claims);
  });

  test("the commands that the page suggests are understood", () => {
    const { lists, schedule, notes, kitchen: view } = page;
    const suggested = [
      view.examples,
      lists.say.shopping,
      lists.say.todo,
      schedule.alarm.say,
      schedule.reminder.say,
      notes.notes.say,
    ];
    expect(suggested.flat().filter((text) => !callsOf(text).length)).toEqual([]);
  });
});
