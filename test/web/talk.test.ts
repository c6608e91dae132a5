import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { STALL, scriptedLlm } from "../support/scripted-llm.ts";
import { clipPath } from "../support/speech.ts";
import { webSpeaker } from "../support/web.ts";

const FRAME = Buffer.from(new Int16Array(512).fill(8000).buffer);
const itemsOf = async (client, name) => (await client.view("lists")).find((list) => list.name === name).items;

it("a script cannot skip a confirmation, or answer another's", async () => {
  const home = await webSpeaker();
  const script = home.script();
  await script.act("list.add", { list: "todo", items: ["sweep"] });
  expect((await script.post("/api/actions/list.clear", { list: "todo", confirmed: true })).status).toBe(400);
  expect((await script.post("/api/ask", { calls: [{ id: "list.clear" }], decision: "yes", turn: 1 })).status).toBe(400);
  expect((await home.local.post("/api/actions/telegram.pair", { agreed: true })).status).toBe(403);
  expect((await script.post("/api/actions/telegram.pair")).status).toBe(403);

  const asked = await script.act("list.clear", { list: "todo" });
  expect(asked).toMatchObject({ ok: false, decisions: ["yes", "no"] });
  const yes = { decision: "yes", turn: asked.id };
  expect((await home.local.ask(yes)).error).toBe("stale");
  expect((await script.ask(yes, { "x-conversation": "other" })).error).toBe("stale");
  expect(await itemsOf(script, "todo")).toHaveLength(1);
  expect((await script.ask(yes)).ok).toBe(true);
  expect(await itemsOf(script, "todo")).toEqual([]);
  expect((await script.ask(yes)).error).toBe("stale");
});

it("a browser's button answers a spoken question, but not once the talk has moved on", async () => {
  const home = await webSpeaker();
  const page = await home.local.open();
  await home.local.act("list.add", { items: ["milk"] });
  await home.turn("clear the shopping list");
  const { turn: old } = await page.next("turn", ({ turn }) => turn.decisions.length);
  await home.turn("what time is it");
  expect((await home.local.ask({ decision: "yes", turn: old.id })).error).toBe("stale");
  await home.wake();
  await home.hear("clear the shopping list");
  const { turn } = await page.next("turn", ({ turn }) => turn.decisions.length && turn.id > old.id);
  expect((await home.script().ask({ decision: "yes", turn: turn.id })).error).toBe("stale");
  expect((await home.local.ask({ decision: "yes", turn: turn.id })).ok).toBe(true);
  expect(await itemsOf(home.local, "shopping")).toEqual([]);
});

it.each([
  ["/api/ask", { text: " " }, 400, "is empty"],
  ["/api/ask", { text: "a".repeat(2001) }, 400, "at most 2000"],
  ["/api/ask", { text: "a".repeat(300_000) }, 413, "256 kB"],
  ["/api/ask", undefined, 400, "text"],
  ["/api/ask", Buffer.from("add milk"), 400, "JSON"],
  ["/api/actions/constructor", {}, 404, "no action"],
  ["/api/actions/timer.start", { seconds: "ten" }, 400, "seconds"],
  ["/api/recordings", Buffer.from("no sound"), 400, "any sound"],
])("refuses a bad request to %s, and says why", async (path, body, status, why) => {
  const { local } = await webSpeaker();
  expect(await local.post(path, body)).toMatchObject({ status, body: { message: expect.stringContaining(why) } });
});

it("hears a recording, and a recorded answer to its question", async () => {
  const { local } = await webSpeaker();
  const hear = async (name) => (await local.post("/api/recordings", readFileSync(clipPath(name)))).body;
  expect(await hear("pasta-timer")).toMatchObject({ ok: true, spent: { recogniseMs: expect.any(Number) } });
  expect(await local.view("timers")).toMatchObject([{ name: "pasta", seconds: 540 }]);
  await local.act("list.add", { items: ["milk"] });
  await local.act("list.clear");
  expect((await hear("real-yes")).actions).toMatchObject([{ id: "list.clear", ok: true }]);
});

it("streams a model's reply to its own client, and gives up when that leaves", async () => {
  const llm = scriptedLlm(["Its starch hardens over time. ", "And so ", STALL]);
  const home = await webSpeaker({ world: { llm } });
  const [own, other] = [await home.local.open(), await (await home.phone()).open()];
  const leaving = new AbortController();
  const asking = home.local.post(
    "/api/ask",
    { text: "why does bread go stale" },
    { "x-conversation": "a" },
    leaving.signal,
  );
  expect(await own.next("part")).toMatchObject({ text: expect.stringContaining("starch"), conversation: "a" });
  leaving.abort();
  await expect(asking).rejects.toThrow();
  await other.next("turn");
  expect(llm.chats[0].signal.aborted).toBe(true);
  expect(other.events.filter(({ type }) => type === "part")).toEqual([]);
});

it("shows a spoken turn, its timer and its ring as they happen", async () => {
  const home = await webSpeaker();
  const page = await home.local.open();
  expect(await page.next("snapshot")).toMatchObject({
    status: { phase: "idle" },
    timers: [],
    playing: null,
    turns: [],
  });
  const endsMs = home.clock.wallMs() + 60_000;
  await home.turn("set an egg timer for one minute");
  expect((await page.next("state", ({ timers }) => timers?.length)).timers).toMatchObject([{ name: "egg", endsMs }]);
  expect(await page.next("saying")).toMatchObject({ text: "Egg timer set for 1 minute.", from: 0 });
  expect((await page.next("turn")).turn).toMatchObject({
    via: "voice",
    route: "grammar",
    actions: [{ id: "timer.start" }],
  });
  for (const phase of ["listening", "speaking"]) await page.next("state", ({ status }) => status?.phase === phase);
  await home.clock.advance(60_000);
  expect((await page.next("state", ({ rings }) => rings?.length)).rings).toEqual([{ kind: "timer", name: "egg" }]);
});

it("forgets turns after a while or when told, and keeps no secret in them", async () => {
  const home = await webSpeaker({ settings: { "llm.key": "sk-very-secret" } });
  const turns = async () => (await (await home.local.open()).next("snapshot")).turns;
  await home.local.ask({ text: "note that the key is sk-very-secret for http://me:hunter2@nas.local" });
  await home.clock.advance(600_000);
  await home.local.ask({ text: "add milk" });
  expect(JSON.stringify(await turns())).toMatch(/^(?!.*(very-secret|hunter2)).*key is \*\*\*/);
  await home.clock.advance(301_000);
  expect(await turns()).toMatchObject([{ text: "add milk" }]);
  await home.local.send("DELETE", "/api/turns");
  expect(await turns()).toEqual([]);
  await home.local.save({ "web.historyMinutes": 0 });
  const page = await home.local.open();
  const { id } = await home.local.ask({ text: "add eggs" });
  expect(await turns()).toEqual([]);
  await home.clock.advance(60_000);
  expect((await page.next("forgotten")).upTo).toBe(id);
});

it("drops a page that has stopped reading, and no other", async () => {
  const home = await webSpeaker();
  const [stuck, fine] = [await home.local.open(), await home.local.open()];
  stuck.socket.pause();
  for (let n = 0; n < 60; n++) {
    home.web.tell({ type: "reply", text: `${n} ${"a".repeat(400_000)}`, via: "web" });
    await fine.next("reply", ({ text }) => text.startsWith(`${n} `));
  }
  stuck.socket.resume();
  expect(await stuck.closed).toBe(1006);
});

it("lends its ears and voice to one browser at a time, and never while muted", async () => {
  const home = await webSpeaker();
  const { local, room, sound } = home;
  const page = await local.open();
  const first = await local.open("/api/listen");
  expect(await first.next("listening")).toMatchObject({ rate: 16_000 });
  room.speak(new Float32Array(100));
  first.socket.send(FRAME);
  await vi.waitUntil(() => room.heard.length);
  expect(room.heard.map(({ length }) => length)).toEqual([512]);
  sound.play(new Float32Array(320));
  await vi.waitUntil(() => first.sound.length);
  expect(room.played).toEqual([]);
  await home.clock.advance(100);
  expect((await page.next("level")).microphone).toBeGreaterThan(0.7);

  await local.act("timer.start", { seconds: 1 });
  await home.clock.advance(1500);
  sound.play(new Float32Array(320));
  expect(room.played).toHaveLength(1);

  const second = await local.open("/api/listen");
  expect((await first.next("ended")).reason).toBe("replaced");
  await local.save({ muted: true });
  expect((await second.next("ended")).reason).toBe("muted");
  expect((await (await local.open("/api/listen")).next("ended")).reason).toBe("muted");
});

it("takes its microphone back from a browser that falls silent or floods it", async () => {
  const { local, room, clock } = await webSpeaker();
  const asleep = await local.open("/api/listen");
  await clock.advance(4000);
  expect((await asleep.next("ended")).reason).toBe("silent");
  room.speak(new Float32Array(100));
  expect(room.heard).toHaveLength(1);
  const flooding = await local.open("/api/listen");
  for (let n = 0; n < 200; n++) flooding.socket.send(FRAME);
  expect((await flooding.next("ended")).reason).toBe("tooFast");
});

it("makes speech for a browser only while no spoken turn needs the voice", async () => {
  const signals = [];
  async function* synthesise(_, signal) {
    if (signals.push(signal) === 1) await STALL({ signal });
    else yield { samples: new Float32Array(100), rate: 22_050 };
  }
  const home = await webSpeaker({ desk: { synthesise } });
  const speech = home.local.post("/api/speech", { text: "Hello." });
  await vi.waitUntil(() => signals.length);
  await home.wake();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  await home.fromEars({ type: "nothing", reason: "silence" });
  const { parseBuffer } = await import("music-metadata");
  expect((await parseBuffer((await speech).bytes)).format).toMatchObject({ sampleRate: 22_050, numberOfSamples: 100 });
});

it("writes a long file only after a yes to its preview, and never over another", async () => {
  const { local, folder } = await webSpeaker();
  const text = "A line of the plan.\n".repeat(500);
  for (const [given, written, shown] of [
    [text, "plan.md", text],
    [`${text}More.\n`, "plan_v2.md", "+More."],
  ]) {
    const { body } = await local.post("/api/files", { path: "plan.md", text: given });
    expect(body.preview).toEqual({ title: written, text: expect.stringContaining(shown) });
    await local.ask({ decision: "yes", turn: body.id });
    expect(readFileSync(join(folder, "workspace", written), "utf8")).toBe(given);
  }
  expect((await local.get("/api/files?path=plan.md")).body.text).toBe(text);
  expect((await local.get("/api/files?path=../settings.json")).status).toBe(400);
  expect((await local.post("/api/files", { path: "run.sh", text })).status).toBe(400);
});
