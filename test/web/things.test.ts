import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openApi, openApiFile } from "../../docs/generate.ts";
import { openLedger } from "../../src/adapters/network/ledger.ts";
import { storeMusic } from "../../src/adapters/web/music-upload.ts";
import { settingKeys } from "../../src/core/settings.ts";
import { fakeInternet } from "../support/internet.ts";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clipPath } from "../support/speech.ts";
import { webSpeaker } from "../support/web.ts";

const SECRETS = {
  "llm.url": "http://gpu.local:1",
  "llm.key": "key-of-the-model",
  "search.url": "http://me:hunter2@nas.local/a",
};

it("shows things with the ids by which actions change them, and tells open pages", async () => {
  const { local } = await webSpeaker();
  const page = await local.open();
  for (const text of [
    "add milk",
    "note that the gate sticks",
    "remember that Sam is vegan",
    "wake me at 7 am",
    "remind me to call mum at 6 pm",
  ])
    await local.ask({ text });
  const [[{ items }], [note], [memory], [alarm], [reminder]] = await Promise.all(
    ["lists", "notes", "memories", "alarms", "reminders"].map(local.view),
  );
  page.events.length = 0;
  await local.act("list.tick", { id: items[0].id });
  expect((await page.next("changed")).views).toEqual(["lists"]);
  expect((await local.act("list.edit", { id: items[0].id, text: "oat\nmilk" })).reply).toBe(
    "Changed milk to oat milk.",
  );
  await local.act("note.edit", { id: memory.id, text: "Sam eats fish" });
  expect(await local.view("memories")).toMatchObject([{ id: memory.id, text: "Sam eats fish" }]);
  await local.act("undo");
  expect(await local.view("memories")).toEqual([memory]);
  await local.act("note.delete", { id: note.id });
  await local.act("memory.forget", { id: memory.id });
  await local.act("alarm.change", { id: alarm.id, at: "2027-03-11T08:00:00+01:00" });
  await local.act("reminder.change", { id: reminder.id, newText: "call dad" });

  expect((await local.view("lists"))[0].items).toMatchObject([{ text: "oat milk", ticked: true }]);
  expect([await local.view("notes"), await local.view("memories")]).toEqual([[], []]);
  expect(await local.view("alarms")).toMatchObject([{ atMs: Date.parse("2027-03-11T08:00:00+01:00") }]);
  expect(await local.view("reminders")).toMatchObject([{ label: "call dad" }]);
});

it("answers for every view that the OpenAPI file names, which is as `npm run docs` would write it", async () => {
  const { local } = await webSpeaker();
  const { paths } = (await local.get("/api/openapi.json")).body;
  for (const name of paths["/api/views/{name}"].get.parameters[0].schema.enum)
    expect([name, (await local.get(`/api/views/${name}`)).status]).toEqual([name, 200]);
  expect(paths["/api/actions/timer.start"].post.requestBody.content["application/json"].schema.required).toEqual([
    "seconds",
  ]);
  expect(JSON.parse(readFileSync(openApiFile, "utf8"))).toEqual(JSON.parse(openApi()));
});

it("stores uploads inside their folders, over nothing, and only what they claim to be", async () => {
  const { local, folder } = await webSpeaker();
  const upload = (kind, name, bytes, headers) =>
    local.post(`/api/${kind}?name=${encodeURIComponent(name)}`, bytes, headers);
  const sound = readFileSync(clipPath("rice"));
  expect((await upload("music", "../../Ça va.opus", sound)).body).toEqual({ file: "Ça va.opus", title: "Ça va" });
  expect((await upload("music", "Ça va.OPUS", sound)).body.file).toBe("Ça va (2).opus");
  expect((await upload("music", "a.mp3", Buffer.from("<script>".repeat(99)))).status).toBe(400);
  const noise = hash("shake256", "noise", { outputLength: 2_000_000, outputEncoding: "buffer" });
  expect((await upload("music", "a.mp3", noise)).status).toBe(400);
  expect((await upload("music", "a.html", sound)).status).toBe(400);
  expect((await upload("music", "a.mp3", sound, { "content-length": "600000000" })).body.message).toContain("500 MB");
  expect(readdirSync(join(folder, "music")).sort()).toEqual(["Ça va (2).opus", "Ça va.opus"]);
  expect(await storeMusic({ folder, name: "a.mp3", bytes: 1e18 })).toBe("full");

  const recipe = Buffer.from("# Toast\n\n## Ingredients\n- 1 slice bread\n\n## Method\n1. Toast it.\n");
  expect((await upload("recipes", "toast.md", recipe, { "content-type": "text/markdown" })).body.title).toBe("Toast");
  expect((await upload("recipes", "toast.exe", recipe)).status).toBe(400);
  expect((await upload("recipes", "long.md", Buffer.alloc(200_001, "a"))).status).toBe(413);
  await local.act("recipe.open", { file: (await local.view("recipes"))[0].file });
  expect((await local.view("recipe")).recipe.title).toBe("Toast");
});

it("describes every setting, and takes back what it gave with no change and no secret shown", async () => {
  const stations = { Jazz: "http://me:hunter2@radio.local/jazz" };
  const { local, household } = await webSpeaker({ settings: { ...SECRETS, "radio.stations": stations } });
  const before = household.settings();
  const { body: views } = await local.get("/api/settings");
  const byKey = Object.fromEntries(views.map((view) => [view.key, view]));
  expect(Object.keys(byKey)).toEqual(settingKeys);
  expect(byKey).toMatchObject({
    volume: { kind: "number", range: { least: 0, most: 10, whole: true }, value: "6", set: false },
    "voice.name": { kind: "choice", choices: expect.arrayContaining(["john"]), restart: true },
    "kitchen.measures": { kind: "choice" },
    "wake.phrases": { kind: "list" },
    "radio.stations": { kind: "pairs" },
    "home.devices": { kind: "json" },
    "llm.key": { kind: "secret", set: true, value: "", test: "llm" },
  });
  const form = views.filter(({ locked, kind }) => !locked && kind !== "secret").map(({ key, value }) => [key, value]);
  expect((await local.save({ ...Object.fromEntries(form), "llm.key": "***" })).body.cleared).toEqual([]);
  expect(household.settings()).toEqual(before);
  expect(JSON.stringify([views, (await local.get("/api/backup")).body])).not.toMatch(/hunter2|key-of/);
});

it("sends no stored secret to a new server", async () => {
  const { local, household } = await webSpeaker({ settings: SECRETS });
  expect((await local.save({ "search.url": "http://***@other.local/a" })).status).toBe(400);
  expect(
    (await local.save({ "search.url": "http://***@nas.local/b", "llm.url": "http://gpu.local:1/v1" })).body.cleared,
  ).toEqual([]);
  expect(household.settings()["search.url"]).toBe("http://me:hunter2@nas.local/b");
  await local.save({ "llm.key": "second", "llm.url": "http://second.local" });
  expect(household.settings()["llm.key"]).toBe("second");
  expect((await local.save({ "llm.url": "http://third.local" })).body.cleared).toEqual(["llm.key"]);
  expect(household.settings()["llm.key"]).toBeUndefined();
});

it.each([
  [{ commands: "[]" }, 403],
  [{ "system.power": true }, 403],
  [{ "workspace.folder": "/srv" }, 403],
  [{ "llm.file": "/srv/a.gguf" }, 403],
  [{ "mqtt.caFile": "/srv/a" }, 403],
  [{ "audio.speaker": "file:/srv/a" }, 403],
  [{ timeZone: "Mars" }, 400],
  [{ volme: 1 }, 400],
])("stores nothing of a change with %o", async (change, status) => {
  const { local, household } = await webSpeaker();
  expect((await local.save({ volume: 2, ...change })).status).toBe(status);
  expect(household.settings().volume).toBe(6);
});

it("says which settings wait for a restart", async () => {
  const { local } = await webSpeaker();
  const { settings } = (await local.save({ "voice.name": "john", volume: 3 })).body;
  expect(settings.filter(({ pending }) => pending)).toMatchObject([{ key: "voice.name", value: "john" }]);
});

it("a backup and a restore go by the settings that wait for a restart too", async () => {
  const { local, household } = await webSpeaker();
  household.outside.setSetting("voice.respell", "pho=fuh");
  const { body } = await local.get("/api/backup");
  expect(body.settings["voice.respell"]).toEqual({ pho: "fuh" });
  const other = { ...body, settings: { "voice.respell": { pho: "foe" } } };
  expect((await local.post("/api/restore", other)).body.settings).toMatchObject({ left: ["voice.respell"] });
});

it("restores its backup, and nothing else", async () => {
  const [old, fresh] = [await webSpeaker(), await webSpeaker()];
  await old.local.ask({ text: "add milk and eggs" });
  const { bytes, headers } = await old.local.get("/api/backup");
  expect(headers["content-disposition"]).toContain("skillet-2027-03-10.json");
  expect((await fresh.local.post("/api/restore", bytes.subarray(0, -9))).status).toBe(400);
  expect(
    (await fresh.local.post("/api/restore", bytes, { "content-type": "application/json" })).body.counts.items,
  ).toBe(2);
});

it("lists what left the house by its host alone, across restarts, and nothing that stayed", async () => {
  const { wires } = await fakeInternet(undefined, { "nas.local": ["192.168.1.5"] });
  const folder = scratchFolder();
  const brief = kitchen({ folder, wires });
  const errand = { service: "weather", consented: ["weather"], signal: new AbortController().signal };
  const { network } = brief.household.outside;
  for (const url of ["http://api.example/bot123:token?q=Rome", "http://api.example/b", "http://nas.local/"])
    await network.json(url, errand);
  await network.json("http://nas.local/", { ...errand, service: "llm", relayedTo: "ollama.com" });
  await expect(network.json("http://unasked.example", { ...errand, consented: [], question: {} })).rejects.toThrow(
    "consent",
  );
  await brief.parts.close();

  const { body } = await (await webSpeaker({ folder })).local.get("/api/privacy");
  expect(body).toMatchObject([
    { kind: "lookup", host: "api.example", count: 2 },
    { kind: "request", host: "api.example", count: 2, service: "weather", purpose: "send a place to Open-Meteo" },
    { kind: "relayed", host: "ollama.com" },
  ]);
  expect(readFileSync(join(folder, "privacy.json"), "utf8")).not.toMatch(/token|Rome/);

  const ledger = openLedger({ ...brief });
  for (let n = 0; n < 2100; n++) ledger.note("request", "radio", `${n}.example`);
  expect(ledger.read()).toHaveLength(2000);
});
