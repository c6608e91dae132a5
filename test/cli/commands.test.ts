import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { SKILLET } from "../../bench/live-room.ts";
import { skillet } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clipPath } from "../support/speech.ts";

const NOW = ["--now", "2027-03-10T15:00:00+01:00", "--set", "timeZone=Europe/Rome"];
/** Names that ALSA does not know, so that no test opens a real device. */
const NO_DEVICES = ["--set", "audio.microphone=absent", "--set", "audio.speaker=absent"];

async function listening(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  return `127.0.0.1:${server.address().port}`;
}

describe("ask", () => {
  it("takes each line as a turn, however the file was saved", async () => {
    const input = "\uFEFFset a timer\r\nten minutes\r\n\r\nadd milk";
    const { rows, err } = await skillet(scratchFolder(), "ask", "--json", { input });
    expect(rows().map(({ reply }) => reply)).toEqual(["For how long?", "Timer set for 10 minutes.", "", "Added milk."]);
    expect(rows()[3]).toEqual({
      text: "add milk",
      reply: "Added milk.",
      actions: [{ id: "list.add", slots: { list: "shopping", items: ["milk"] }, ok: true }],
    });
    expect(err).toMatch(/nothing will ring until you start one/);
  });

  it("keeps a conversation, and an assumed clock, from one command to the next", async () => {
    const state = scratchFolder();
    await skillet(state, "ask", "set a timer", ...NOW);
    await skillet(state, "ask", "five", "minutes", ...NOW);
    const later = ["--now", "2027-03-10T15:02", "--set", "timeZone=Europe/Rome"];
    const { out } = await skillet(state, "ask", "how much time is left and what time is it", ...later);
    expect(out).toBe("3 minutes left on the 5 minute timer. It's 3:02 PM.\n");
  });

  it("uses up no real timer by assuming a later time", async () => {
    const state = scratchFolder();
    await skillet(state, "ask", "set a timer for an hour");
    const { out } = await skillet(state, "ask", "what time is it", "--now", "2099-01-01T12:00");
    expect(out).toBe("It's 12:00 PM.\n");
    expect((await skillet(state, "export")).rows()[0].timers).toMatchObject([{ seconds: 3600 }]);
  });

  it("loses nothing when several run at once", async () => {
    const state = scratchFolder();
    const items = ["milk", "eggs", "rice", "tea"];
    const answers = await Promise.all(items.map((item) => skillet(state, "ask", `add ${item}`)));
    expect(answers.map(({ out, err }) => out + err)).toEqual(items.map((item) => `Added ${item}.\n`));
    const [{ lists }] = (await skillet(state, "export")).rows();
    expect(lists.shopping.map(({ text }) => text).sort()).toEqual(items.sort());
  });

  it("refuses a request past the limit", async () => {
    const { out } = await skillet(scratchFolder(), "ask", { input: `add ${"milk ".repeat(100_000)}` });
    expect(out).toMatch(/^That was too long/);
  });
});

describe("understand", () => {
  it("answers every line, remembers none, and stores nothing", async () => {
    const state = scratchFolder();
    const { rows } = await skillet(state, "understand", {
      input: "set a pasta timer\nten minutes please\n\ncancel the rice timer\n",
    });
    expect(rows()[0].actions).toEqual([{ id: "timer.start", slots: { name: "pasta" } }]);
    expect(rows()[1].actions.map(({ slots }) => slots.name)).not.toContain("pasta");
    expect(
      rows()
        .slice(2)
        .map(({ actions }) => actions),
    ).toEqual([[], [{ id: "timer.cancel", slots: { name: "rice" } }]]);
    expect(readdirSync(state)).toEqual([]);
  });

  it("gives what a skill reads in the very words, as the speaker does", async () => {
    const commands = '--set=commands=[{phrases: ["check the disk"], program: "df"}]';
    const input = "check the disk\ncreate a file called notes.md\n";
    const { rows } = await skillet(scratchFolder(), "understand", commands, { input });
    expect(rows().map(({ actions }) => actions[0]?.id.split(".")[0])).toEqual(["command", "workspace"]);
  });

  it("hears recordings, and names one that it cannot read", async () => {
    const input = `/no/such.wav\n${clipPath("real-long-timer")}\n`;
    const { rows, code } = await skillet(scratchFolder(), "understand", "--audio", { input });
    expect(rows()).toMatchObject([
      { actions: [], error: "There is no file /no/such.wav." },
      { actions: [{ id: "timer.start", slots: { seconds: 11_400 } }] },
    ]);
    expect(code).toBe(1);
  });
});

it("spot prints each wake-up with its time", async () => {
  const wakes = ["--wake", "Jarvis", "--wake", "computer"];
  const { rows } = await skillet(scratchFolder(), "spot", ...wakes, clipPath("real-jarvis"));
  expect(rows()).toEqual([{ at: expect.closeTo(1, 0), phrase: "jarvis" }]);
});

describe("config", () => {
  it("sets, gets, resets and lists, and keeps passwords out of lists and exports", async () => {
    const state = scratchFolder();
    await skillet(state, "config", "set", "mqtt.url", "mqtt://cook:secret@127.0.0.1");
    await skillet(state, "config", "set", "voice.respell", "quinoa=keen wah,gnocchi=nyokee");
    expect((await skillet(state, "config", "get", "voice.respell")).out).toBe("quinoa=keen wah,gnocchi=nyokee\n");
    await skillet(state, "config", "reset", "voice.respell");
    await skillet(state, "config", "set", "llm.key", "secret");
    await skillet(state, "config", "set", "search.url", "http://127.0.0.1/?key=secret");
    expect((await skillet(state, "config", "get", "llm.key")).out).toBe("***\n");
    const [listed, exported] = await Promise.all([skillet(state, "config", "list"), skillet(state, "export")]);
    expect(listed.out).toMatch(/^voice.respell= /m);
    expect(listed.out).toContain("mqtt.url=mqtt://***@127.0.0.1");
    expect(exported.out).not.toContain("secret");
  });

  it("R23: says when a wake phrase will work badly", async () => {
    const { err, code } = await skillet(scratchFolder(), "config", "set", "wake.phrases", "go");
    expect(err).toMatch(/"go".*short/i);
    expect(code).toBe(0);
  });

  it.each([
    [["config", "set", "volume", "loud"], /volume cannot be "loud": must be a whole number from 0 to 10/],
    [["config", "get", "wake.phrase"], /Did you mean wake.phrases\?/],
    [["ask", "hello", "--set", "timeZone=Mars"], /IANA time zone/],
    [["ask", "hello", "--set", "sounds"], /KEY=VALUE/],
    [["ask", "hello", "--now", "teatime"], /--now takes a time like/],
  ])("%j is refused in one line", async (args, message) => {
    const { err, code } = await skillet(scratchFolder(), ...args);
    expect(err.trim().split("\n")).toEqual([expect.stringMatching(message)]);
    expect(code).toBe(1);
  });
});

it("doctor says how to mend each thing that is wrong", async () => {
  const state = scratchFolder();
  writeFileSync(join(state, "settings.json"), '{"volume": 11}');
  const servers = ["--set", `llm.url=http://${await listening(() => {})}`, "--set", "mqtt.url=mqtt://127.0.0.1:1"];
  const { rows, code } = await skillet(state, "doctor", "--json", ...NO_DEVICES, ...servers);
  const failing = rows()[0].filter(({ status }) => status === "fail");
  expect(failing.map(({ part }) => part)).toEqual(["settings", "microphone", "speaker", "MQTT broker"]);
  expect(failing.filter(({ mend }) => !mend)).toEqual([]);
  expect(code).toBe(1);
});

describe("run", () => {
  function start(state, env = {}) {
    const child = spawn(SKILLET, ["run", "--json", "--state", state, ...NO_DEVICES], {
      env: { ...process.env, ...env },
    });
    onTestFinished(() => child.kill("SIGKILL"));
    const seen = { child, events: [], log: "" };
    child.stderr.on("data", (bytes) => (seen.log += bytes));
    createInterface({ input: child.stdout }).on("line", (line) => seen.events.push(JSON.parse(line)));
    const until = (event) =>
      vi.waitFor(() => expect(seen.events).toContainEqual(expect.objectContaining(event)), 40_000);
    return Object.assign(seen, { until });
  }

  it("with no sound device says so, takes typed requests, and owns its folder however deep", async () => {
    const state = join(scratchFolder(), "deep ".repeat(30));
    mkdirSync(state);
    const speaker = start(state);
    await speaker.until({ event: "ready" });
    await speaker.until({ event: "device", part: "microphone", working: false });
    speaker.child.stdin.end("add milk\n");
    await speaker.until({ event: "reply", text: "Added milk." });

    await skillet(state, "config", "set", "timeZone", "Asia/Tokyo");
    expect((await skillet(state, "ask", "what time is it", "--now", "2027-03-10T00:00Z")).out).toBe("It's 9:00 AM.\n");
    await speaker.until({ event: "action", id: "clock.time" });
    expect(await skillet(state, "run", ...NO_DEVICES)).toMatchObject({
      code: 1,
      err: expect.stringMatching(/already running/),
    });
    const refusals = await Promise.all([
      skillet(state, "say", "hello"),
      skillet(state, "ask", "what time is it", "--set", "consent.weather=never"),
    ]);
    expect(refusals).toMatchObject([
      { code: 1, err: expect.stringMatching(/speaker/) },
      { code: 1, err: expect.stringMatching(/cannot change consent.weather/) },
    ]);
    speaker.child.kill("SIGHUP");
    expect((await skillet(state, "ask", "add tea")).out).toBe("Added tea.\n");
    await speaker.until({ event: "reply", text: "Added tea." });
    speaker.child.kill("SIGTERM");
    expect(await once(speaker.child, "exit")).toEqual([0, null]);
  });

  it("names the cause of a failed download, and rings timers all the same", async () => {
    const HF_ENDPOINT = `http://${await listening((_, response) => response.writeHead(503).end())}`;
    const speaker = start(scratchFolder(), { HF_ENDPOINT, SKILLET_CACHE: scratchFolder() });
    speaker.child.stdin.write("set a timer for one second\n");
    await speaker.until({ event: "ring" });
    expect(speaker.log).toMatch(/503.*typed requests/);
  });
});
