import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { tryLock } from "../../src/adapters/state/folder.ts";
import { readSettings, writeSetting } from "../../src/adapters/state/settings-file.ts";
import { openStore } from "../../src/adapters/state/store.ts";
import { memoryLog, memoryStore } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";

describe.each([
  ["SQLite", () => openStore(scratchFolder(), memoryLog())],
  ["fake", memoryStore],
])("the %s store", (_, open) => {
  it("adds, replaces and removes records, whatever text they hold", () => {
    const store = open();
    const [a, b] = [store.newId(), store.newId()];
    const text = "'); DROP TABLE records; --\u0000🍌";
    store.commit([a, b].map((id) => ({ collection: "items", id, after: { id } })));
    store.commit([
      { collection: "items", id: a, after: { text } },
      { collection: "items", id: b },
    ]);
    expect([...store.read("items")]).toEqual([[a, { text }]]);
    expect(store.read("timers").size).toBe(0);
  });
});

describe("the database", () => {
  it("stores nothing of a commit that fails", () => {
    const folder = scratchFolder();
    const store = openStore(folder, memoryLog());
    const changes = [1, 2n].map((after, id) => ({ collection: "items", id, after }));
    expect(() => store.commit(changes)).toThrow(/Cannot write/);
    expect(store.read("items").size).toBe(0);
    store.close();
    expect(openStore(folder, memoryLog()).read("items").size).toBe(0);
  });

  it("keeps all that was acknowledged when its process is killed mid-write, and frees the lock", async () => {
    const folder = scratchFolder();
    const writer = `
      const { openStore } = await import("${new URL("../../src/adapters/state/store.ts", import.meta.url)}");
      const { tryLock } = await import("${new URL("../../src/adapters/state/folder.ts", import.meta.url)}");
      globalThis.unlock = tryLock(process.argv[1]);
      const store = openStore(process.argv[1], console);
      for (;;) {
        const ids = [store.newId(), store.newId()];
        store.commit(ids.map((id) => ({ collection: "pairs", id, after: "x".repeat(3000) })));
        fs.writeSync(1, ids[1] + "\\n");
      }`;
    for (let round = 0; round < 4; round++) {
      const child = spawn(process.execPath, ["--no-warnings", "-e", writer, folder]);
      let printed = "";
      child.stdout.on("data", (bytes) => (printed += bytes));
      while (printed.split("\n").length < 20 * (round + 1)) await once(child.stdout, "data");
      expect(tryLock(folder)).toBeUndefined();
      child.kill("SIGKILL");
      await once(child, "close");
      tryLock(folder)();
      const store = openStore(folder, memoryLog());
      expect(store.read("pairs").size).toBeGreaterThanOrEqual(Number(printed.trim().split("\n").at(-1)));
      expect(store.read("pairs").size % 2).toBe(0);
      store.close();
    }
  });

  it("starts afresh when it and the lock are nothing but rubbish", () => {
    const folder = scratchFolder();
    for (const name of ["lock", "skillet.db"]) writeFileSync(join(folder, name), "rubbish ".repeat(100));
    const unlock = tryLock(folder);
    expect(tryLock(folder)).toBeUndefined();
    expect(openStore(folder, memoryLog()).read("items").size).toBe(0);
    unlock();
  });

  it("leaves alone a file from a newer release", () => {
    const folder = scratchFolder();
    const database = new DatabaseSync(join(folder, "skillet.db"));
    database.exec("PRAGMA user_version = 99");
    database.close();
    expect(() => openStore(folder, memoryLog())).toThrow(/newer Skillet/);
  });
});

it("the lock takes no room, so that a full disk keeps no timer from ringing", () => {
  const folder = scratchFolder();
  const unlock = tryLock(folder);
  expect(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).size])).toEqual([["lock", 0]]);
  unlock();
});

describe("the settings file", () => {
  function read(text) {
    const folder = scratchFolder();
    writeFileSync(join(folder, "settings.json"), text);
    const problems = [];
    return { folder, settings: readSettings(folder, (problem) => problems.push(problem)), problems };
  }

  it("is versioned, and readable by its owner only", () => {
    const folder = scratchFolder();
    writeSetting(folder, "wake.phrases", "Jarvis, Hello Kitchen", memoryLog());
    const path = join(folder, "settings.json");
    expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({ version: 1, "wake.phrases": ["jarvis", "hello kitchen"] });
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("can be edited by hand", () => {
    const { settings, problems } = read('\uFEFF{\r\n // quieter\r\n volume: "3", "timeZone": "europe/rome",\r\n}');
    expect(settings).toMatchObject({ volume: 3, timeZone: "Europe/Rome" });
    expect(problems).toEqual([]);
  });

  it("names a bad line and keeps the good ones", () => {
    const { settings, problems } = read('{"volume": 99, "sounds": false, "folowUp": true}');
    expect(settings).toMatchObject({ volume: 6, sounds: false });
    expect(problems).toEqual([
      expect.stringContaining("volume cannot be 99: must be a whole number from 0 to 10"),
      expect.stringContaining("Did you mean followUp?"),
    ]);
  });

  it.each([
    ["room", `"${"z".repeat(1001)}"`, "z…: can have at most 1000 characters."],
    ["room", "7", "be 7: must be text, in quotes."],
    ["calendar.only", `"${"a,".repeat(101)}"`, "…: can have at most 100 entries."],
    ["audio.speaker", '""', 'be "": must not be empty.'],
    ["voice.speed", "NaN", "be NaN: must be a number from 0.5 to 2."],
  ])("says plainly what is wrong with %s", (key, value, words) => {
    expect(read(`{"${key}": ${value}}`).problems).toEqual([expect.stringContaining(words)]);
  });

  it("is read as Notepad's UTF-16 too, and a value in another encoding is named and not guessed at", () => {
    const text = '{"weather.place": "Malmö", "volume": 2, "llm.url": null}';
    const wide = read(Buffer.from(`\uFEFF${text}`, "utf16le"));
    expect(wide).toMatchObject({ settings: { "weather.place": "Malmö", volume: 2 }, problems: [] });
    const { settings, problems } = read(Buffer.from(text, "latin1"));
    expect([settings["weather.place"], settings.volume]).toEqual([undefined, 2]);
    expect(problems).toEqual([expect.stringContaining("weather.place is not UTF-8")]);
  });

  it("keeps a line that it does not know when another is written", () => {
    const { folder } = read('{"later.key": 1, "volume": "loud"}');
    writeSetting(folder, "sounds", "off", memoryLog());
    const stored = JSON.parse(readFileSync(join(folder, "settings.json"), "utf8"));
    expect(stored).toEqual({ version: 1, "later.key": 1, volume: "loud", sounds: false });
  });
});
