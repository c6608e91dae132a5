import { describe, expect, test } from "vitest";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/sv/pronunciation.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { HOUSE, simulateZigbee } from "../support/devices.ts";
import { connectedHome } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";

const pack = await loadPack("sv");
const swedish = () => kitchen({ pack, settings: { language: "sv", timeZone: "Europe/Stockholm" } });
const language = swedish().household.language();
const now = { nowMs: Date.parse("2027-03-10T15:00:00+01:00"), timeZone: "Europe/Stockholm" };
const slotsOf = (text) => language.resolve(language.match(text).calls[0], now).slots;

test.each([
  ["halv sju", "06:30"],
  ["kvart i sju", "06:45"],
  ["kvart över sex", "06:15"],
  ["fem i halv åtta", "07:25"],
  ["fem över halv åtta", "07:35"],
  ["halv ett", "12:30"],
  ["vid sjutiden", "07:00"],
  ["kl. 06.05", "06:05"],
  ["klockan arton och trettio", "18:30"],
  ["halv nio på kvällen", "20:30"],
])("%s is %s", (said, time) => {
  expect(slotsOf(`väck mig i morgon ${said}`).at).toBe(`2027-03-11T${time}:00+01:00`);
});

test.each([
  ["sätt en timer på en kvart", { seconds: 900 }],
  ["sätt en timer på tre kvart", { seconds: 2700 }],
  ["kan du ställa timern på en och en halv timme", { seconds: 5400 }],
  ["sätter du en timer på tjugofem minuter", { seconds: 1500 }],
  ["timer på 2,5 minuter", { seconds: 150 }],
  ["starta en tiominuterstimer", { seconds: 600 }],
  ["sätt en ristimer på en halvtimme", { name: "ris", seconds: 1800 }],
  ["satt en timer pa tva minuter", { seconds: 120 }],
])("%s", (text, slots) => {
  expect(slotsOf(text)).toEqual(slots);
});

test("läs reads and lås locks", () => {
  expect(language.match("lås upp ytterdörren").calls[0].slots.state).toBe("unlocked");
  expect(language.match("läs upp ytterdörren")).toBeUndefined();
});

test.each([
  [["timer för äggen på en minut", "pausa äggtimern"], "Jag pausade timern för äggen, med 1 minut kvar."],
  [["lägg till en gurka", "lägg till två gurkor"], "Nu blir det 3 gurkor."],
  [
    ["skriv upp mjölk smör och jäst", "stryk smöret", "vad står på inköpslistan"],
    "Du har 2 saker på inköpslistan: mjölk och jäst.",
  ],
  [["påminn mig om 10 min att ringa min bror"], "Jag påminner dig om 10 minuter: ringa din bror."],
  [["när är midsommarafton"], "Det är fredag 25 juni 2027."],
  [["när är midsommarafton 2026"], "Det var fredag 19 juni 2026."],
  [["hur många gram är 2,5 dl vetemjöl"], "2,5 deciliter vetemjöl är ungefär 150 gram."],
  [["vad är hundratjugofem delat med två"], "125 delat med 2 är 62,5."],
  [["anteckna att portkoden är 4512", "vad har vi för portkod"], "Ur dagens anteckning: portkoden är 4512."],
  [["sätt inte en timer på tio minuter"], "Okej, då låter jag bli."],
])("%j", async (requests, expected) => {
  const home = swedish();
  let reply = "";
  for (const request of requests) reply = await home.reply(request);
  expect(reply).toBe(expected);
});

test("devices are found by compounds and definite forms", async () => {
  const home = await connectedHome({ pack, settings: { language: "sv" } });
  const house = {
    "Kök/Taklampa": HOUSE["Big Bertha"],
    "Kök/Bänkbelysning": HOUSE["Big Bertha"],
    Sovrumslampa: HOUSE["Bedroom light"],
    Kaffebryggare: HOUSE["Oven light"],
    TV: HOUSE.Radio,
    Ytterdörr: HOUSE["Front door"],
  };
  const bridge = await simulateZigbee(home.client, house);
  for (const name of Object.keys(house)) await bridge.report(name, {}, true);
  await home.publish("test/flush", "");
  await home.found();
  for (const [request, reply] of [
    ["tänd kökslamporna", "Jag satte på lamporna i köket."],
    ["släck sovrumslampan", "Jag stängde av sovrumslampan."],
    ["sätt på kaffebryggaren", "Jag satte på kaffebryggaren."],
    ["stäng av tv:n", "Jag stängde av TV."],
    ["är ytterdörren låst", "Ja, ytterdörren är låst."],
    ["lås upp ytterdörren", "Jag är inställd på att inte låsa upp"],
    ["tänd i köket om tio minuter", "Jag kan bara styra saker direkt"],
  ]) {
    expect(await home.reply(request)).toContain(reply);
  }
});

test.each([
  ["1 minut, 1 ägg och 21 gram", "en minut, ett ägg och tjugoett gram."],
  ["1 1/2 msk och 1/2 tsk", "en och en halv matskedar och en halv tesked."],
  ["2,5 dl och 1 krm", "två komma fem deciliter och ett kryddmått."],
  ["Klockan 6:30 den 3 maj 2027", "Klockan sex och trettio den tredje maj tjugohundra tjugosju."],
  ["den 21:a, ca 225°C", "den tjugoförsta, cirka tvåhundratjugofem grader."],
])("%s is read aloud", (text, said) => {
  expect(pronouncer(pronunciation)(text, {}).join(" ")).toBe(said);
});

describe("a model's words", () => {
  const { honesty } = language;

  test.each([
    "Jag har satt en timer på tio minuter.",
    "Nu har jag lagt till mjölk på listan.",
    "Okej, jag släcker i köket.",
    "Då sätter jag en timer.",
    "Pastatimern är ställd på nio minuter.",
    "Mjölk har lagts till.",
    "Jag beställde en pizza åt dig.",
    "Jag ska påminna dig i morgon.",
    "Fixat!",
  ])("%s claims a deed", (text) => {
    expect(honesty.is("claims", text)).toBe(true);
  });

  test.each([
    "Jag har inte satt någon timer.",
    "Jag kan tyvärr inte beställa pizza.",
    "Sätt ugnen på 200 grader.",
    "Koka äggen i sex minuter.",
    "Inlagd gurka passar bra till köttbullar.",
    "Brödet är klart när det låter ihåligt.",
  ])("%s claims none", (text) => {
    expect(honesty.is("claims", text)).toBe(false);
  });

  test.each([
    ["kan du beställa en pizza", "order"],
    ["låste jag dörren?", "question"],
    ["är det tänt i hallen", "question"],
    ["mormor bakade alltid bullar", "talk"],
  ])("the request %s is %s", (text, intent) => {
    expect(honesty.intentOf(text)).toBe(intent);
  });
});
