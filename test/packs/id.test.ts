import { expect, test } from "vitest";
import { createHonesty } from "../../src/language/honesty.ts";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/id/pronunciation.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { HOUSE, simulateZigbee } from "../support/devices.ts";
import { connectedHome } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";

const pack = await loadPack("id");
const language = kitchen({ pack, settings: { language: "id", timeZone: "Asia/Jakarta" } }).household.language();
const now = { nowMs: Date.parse("2027-03-10T15:00:00+07:00"), timeZone: "Asia/Jakarta" };
const slotsOf = (text) => language.resolve(language.match(text).calls[0], now).slots;
const honesty = createHonesty(pack, []);

test.each([
  ["besok setengah tujuh", "11T06:30"],
  ["besok jam tujuh kurang seperempat", "11T06:45"],
  ["besok jam enam lewat dua puluh lima", "11T06:25"],
  ["besok jam 11 siang", "11T11:00"],
  ["besok siang jam 11.30", "11T11:30"],
  ["besok setengah satu siang", "11T12:30"],
  ["nanti malam jam delapan", "10T20:00"],
  ["sejam setengah lagi", "10T16:30"],
  ["lusa pukul 04.15", "12T04:15"],
  ["hari Minggu jam lima pagi", "14T05:00"],
  ["malam Minggu jam tujuh", "13T19:00"],
])("%s is 2027-03-%s", (said, time) => {
  expect(slotsOf(`bangunin aku ${said}`).at).toBe(`2027-03-${time}:00+07:00`);
});

test.each([
  ["dua belas menit", 720],
  ["dua puluh satu menit", 1260],
  ["seratus sepuluh detik", 110],
  ["dua setengah menit", 150],
  ["tiga perempat jam", 2700],
  ["1,5 jam", 5400],
  ["sepuluh menit, eh, lima belas", 900],
])("a timer of %s lasts %i seconds", (said, seconds) => {
  expect(slotsOf(`pasang timer ${said} dong`).seconds).toBe(seconds);
});

test("a clitic is no part of a name, and a meal is no time of day", () => {
  expect(slotsOf("batalin timer telurnya").name).toBe("telur");
  expect(slotsOf("ingatkan saya makan siang jam 12").text).toBe("makan siang");
});

test("a time keeps its full stop, and a number has a decimal comma", async () => {
  const { reply } = kitchen({ pack, settings: { language: "id" } });
  expect(await reply("pasang alarm besok setengah tujuh pagi")).toBe("Alarm dipasang untuk besok pukul 6.30.");
  expect(await reply("lima dibagi dua berapa")).toBe("5 dibagi 2 sama dengan 2,5.");
});

test("a noun with no plural takes in all the lights of a room", async () => {
  const home = await connectedHome({ pack, settings: { language: "id" } });
  const house = {
    "Dapur/Lampu plafon": HOUSE["Big Bertha"],
    "Dapur/Lampu meja": HOUSE["Big Bertha"],
    "Pintu depan": HOUSE["Front door"],
  };
  const bridge = await simulateZigbee(home.client, house);
  for (const name of Object.keys(house)) await bridge.report(name, {}, true);
  await home.publish("test/flush", "");
  await home.found();
  expect(await home.reply("nyalain lampu dapur")).toMatch(/^Lampu dapur dinyalakan\.$/i);
  expect(await home.reply("lampu dapur masih nyala nggak")).toMatch(/^Ya, lampu dapur menyala\.$/i);
  expect(await home.reply("matiin lampu mejanya")).toMatch(/lampu meja dimatikan\.$/i);
  expect(await home.reply("kunci pintu depan")).toMatch(/^Pintu depan (dikunci|memang sudah terkunci)\.$/);
});

test("an ons is a hectogram", () => {
  expect(slotsOf("dua ons berapa gram").measure).toEqual({ amount: 2, unit: "hectogram" });
});

test.each([
  "Timernya sudah saya pasang.",
  "Oke, saya sudah menambahkan susu.",
  "Lampu dapur sudah dimatikan.",
  "Susu ditambahkan ke daftar belanja.",
  "Saya akan mengingatkan Anda besok.",
  "Martabaknya sudah dipesan.",
  "Siap, beres!",
])("a model's %j is a claim", (said) => {
  expect(honesty.is("claims", said)).toBe(true);
});

test.each([
  "Saya tidak bisa memesan makanan.",
  "Setelah gula ditambahkan, aduk sampai larut.",
  "Timer bisa dipasang kapan saja.",
  "Rebus telur selama tujuh menit.",
])("a model's %j is no claim", (said) => {
  expect(honesty.is("claims", said)).toBe(false);
});

test("a question may have its question word last", () => {
  expect(honesty.intentOf("pintu depan sudah dikunci belum")).toBe("question");
  expect(honesty.intentOf("bisa tolong kunci pintu depan nggak")).toBe("order");
});

test.each([
  ["Pukul 18.30.", "Pukul setengah tujuh malam."],
  ["Pukul 07.05.", "Pukul tujuh lewat lima pagi."],
  ["1,5 sdm", "satu koma lima sendok makan."],
  ["1/2 sdt", "setengah sendok teh."],
])("%s is read as %s", (written, said) => {
  expect(pronouncer(pronunciation)(written, {}).join(" ")).toBe(said);
});

test("any minute of the late morning is before noon", async () => {
  const home = kitchen({ pack: await loadPack("id"), settings: { language: "id" } });
  const { actions } = await home.ask("pasang alarm besok jam 11.32 siang");
  expect(actions[0].slots.at).toBe("2027-03-11T11:32:00+01:00");
});
