import { mkdirSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tryLock } from "../../src/adapters/state/folder.ts";
import { readSettings, writeSetting } from "../../src/adapters/state/settings-file.ts";
import { skillet } from "../support/cli.ts";
import { memoryLog } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { add, asideIn, copyOf, opened, PAGE, things, told } from "./files.ts";

/** About 18 go to a page. */
const ALL = Array.from({ length: 200 }, (_, n) => ({ n, text: "é".repeat(100) }));
const FRAME = PAGE + 24;

function filled() {
  const folder = scratchFolder();
  const store = opened(folder);
  store.commit(ALL.map((after) => ({ collection: "things", id: store.newId(), after })));
  store.tend();
  return { folder, store, path: join(folder, "skillet.db") };
}

const changing = (change) => (path) => writeFileSync(path, change(readFileSync(path)));
const overwriting = (from, to, byte = 0) => changing((bytes) => bytes.fill(byte, from, to));
function intoFolder(path) {
  rmSync(path);
  mkdirSync(path);
}

/** With the least number of records that are still there to be read. */
const DAMAGE = [
  ["a zeroed header", overwriting(0, 100), 200],
  ["rubbish for a first page", overwriting(0, PAGE, 0xa7), 200],
  ["a lost version", overwriting(60, 64), 200],
  ["a wild version", overwriting(60, 64, 0x55), 200],
  ["a damaged schema", overwriting(PAGE - 60, PAGE - 50, 0x28), 200],
  ["a zeroed root page", overwriting(PAGE, 2 * PAGE), 200],
  ["rubbish for a page in the middle", overwriting(5 * PAGE, 6 * PAGE, 0xff), 180],
  ["two bad pages apart", (path) => [3, 9].map((n) => overwriting(n * PAGE, (n + 1) * PAGE)(path)), 160],
  ["a page that has lost count", overwriting(5 * PAGE + 4, 5 * PAGE + 5, 2), 182],
  [
    "a row that is not JSON",
    changing((bytes) => bytes.fill("?", bytes.indexOf('"n":77,'), bytes.indexOf('"n":77,') + 1)),
    199,
  ],
  ["half a file", (path) => truncateSync(path, 7.5 * PAGE), 85],
  ["an empty file", (path) => truncateSync(path), 0],
  ["nothing but zeros", overwriting(0), 0],
  ["a folder in its place", intoFolder, 0],
];

describe("the database", () => {
  it.each(DAMAGE)("is salvaged, kept aside and reported, when it is opened with %s", (_, damage, least) => {
    const { folder, store, path } = filled();
    store.close();
    damage(path);
    const before = least ? readFileSync(path) : undefined;
    const log = memoryLog();
    const again = opened(folder, log);
    const saved = things(again);
    expect(saved.length).toBeGreaterThanOrEqual(least);
    expect(saved).toEqual(saved.map(({ n }) => ALL[n]));
    expect([told(again), log.lines]).toEqual([["salvaged"], [expect.stringContaining(`${saved.length} records`)]]);
    if (before) expect(readFileSync(join(folder, asideIn(folder)[0])).equals(before)).toBe(true);
    add(again, "next");
    again.close();
    expect(things(opened(folder))).toEqual([...saved, "next"]);
    expect(asideIn(folder).filter((name) => !name.endsWith("-wal"))).toHaveLength(1);
  });

  it.each([...DAMAGE, ["its removal", rmSync], ["its log's removal", (path) => rmSync(`${path}-wal`)]])(
    "loses nothing to %s while it is open",
    (_, damage) => {
      const { folder, store, path } = filled();
      damage(path);
      // A file's time can be too coarse to tell two writes of one test apart.
      if (damage !== rmSync) utimesSync(path, 1, 1);
      add(store, "next");
      const afterKill = opened(copyOf(folder));
      expect([things(afterKill), told(afterKill)]).toEqual([[...ALL, "next"], ["mended"]]);
    },
  );

  it("gives back a record of many pages, and none that was deleted", () => {
    const { folder, store, path } = filled();
    const long = "long ".repeat(5000);
    add(store, long);
    store.commit(ALL.map((_, n) => ({ collection: "things", id: n + 1 })));
    store.close();
    overwriting(0, 100)(path);
    expect(things(opened(folder))).toEqual([long]);
  });

  it("is taken up when a kill came between moving the damaged file and putting the new one in", () => {
    const { folder, store, path } = filled();
    store.close();
    writeFileSync(`${path}.new`, readFileSync(path));
    rmSync(path);
    expect(things(opened(folder))).toEqual(ALL);
  });

  it("can be locked with a folder in the lock's place", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "lock"));
    const unlock = tryLock(folder);
    expect(tryLock(folder)).toBeUndefined();
    unlock();
  });
});

describe("the log that a kill leaves", () => {
  const LATER = ["a", "b", "c", "d", "e"];
  function killed(damage) {
    const { folder, store } = filled();
    for (const each of LATER) add(store, each);
    const copy = copyOf(folder);
    damage(join(copy, "skillet.db"));
    return opened(copy);
  }

  it.each([
    ["its header", (path) => overwriting(0, 32)(`${path}-wal`)],
    ["an early frame", (path) => overwriting(32 + FRAME, 32 + 2 * FRAME, 7)(`${path}-wal`)],
    ["the database's header", overwriting(0, 100)],
  ])("gives all its changes with damage to %s", (_, damage) => {
    const store = killed(damage);
    expect([things(store), told(store)]).toEqual([[...ALL, ...LATER], ["salvaged"]]);
  });

  it("is not thrown away beside an empty database", () => {
    expect(things(killed((path) => truncateSync(path))).slice(-5)).toEqual(LATER);
  });

  it("is not called damaged when only its last write is torn", () => {
    const store = killed((path) => changing((bytes) => bytes.fill(7, bytes.length - 512))(`${path}-wal`));
    expect([things(store), told(store)]).toEqual([[...ALL, ...LATER.slice(0, -1)], []]);
  });
});

describe("the settings", () => {
  const SET = { muted: true, volume: 10, "wake.phrases": ["hello kitchen", "alexa"], "consent.weather": "never" };
  const SETTINGS_DAMAGE = [
    ["half a file", changing((bytes) => bytes.subarray(0, bytes.indexOf("alexa")))],
    ["a number cut short", changing((bytes) => bytes.subarray(0, bytes.indexOf("10") + 1))],
    ["an empty file", (path) => truncateSync(path)],
    ["zeros", overwriting(0)],
    ["a list", (path) => writeFileSync(path, "[1]")],
    ["a huge file", (path) => truncateSync(path, 2 ** 23)],
    ["a folder in their place", intoFolder],
  ];
  function damaged(damage) {
    const folder = scratchFolder();
    for (const [key, value] of Object.entries(SET)) writeSetting(folder, key, value, memoryLog());
    damage(join(folder, "settings.json"));
    return folder;
  }
  const soundIn = (folder) => readSettings(folder, (problem) => expect.fail(problem));

  it.each(SETTINGS_DAMAGE)("come through %s whole, which is kept aside and reported", (_, damage) => {
    const folder = damaged(damage);
    const problems = [];
    expect(readSettings(folder, (problem) => problems.push(problem))).toMatchObject(SET);
    expect(problems).toEqual([expect.stringContaining("is damaged")]);
    expect(told(opened(folder))).toEqual(["settings"]);
    expect(soundIn(folder)).toMatchObject(SET);
    expect(asideIn(folder)).toHaveLength(1);
  });

  it("are mended by the next change, when they were damaged under a running speaker", () => {
    const folder = damaged(() => {});
    const store = opened(folder);
    writeFileSync(join(folder, "settings.json"), '{"vol');
    writeSetting(folder, "sounds", false, memoryLog());
    store.tend();
    store.tend();
    expect([soundIn(folder), told(store)]).toMatchObject([{ ...SET, sounds: false }, ["settings"]]);
    expect(readFileSync(join(folder, asideIn(folder)[0]), "utf8")).toBe('{"vol');
  });

  it("keep what a hand edit has whole around its slip, and nothing that is commented out", () => {
    const folder = scratchFolder();
    const text = '{\n"volume": 2\n"sounds": false,\n// "consent.llm": "always",\n"room": hall,\n"language": "it"\n';
    writeFileSync(join(folder, "settings.json"), text);
    const wanted = { volume: 2, sounds: false, "consent.llm": "ask", room: "kitchen", language: "it" };
    expect(readSettings(folder, () => {})).toMatchObject(wanted);
  });

  it("do not get back a consent that was taken out by hand", () => {
    const folder = scratchFolder();
    writeSetting(folder, "consent.llm", "always", memoryLog());
    writeFileSync(join(folder, "settings.json"), "{}");
    opened(folder);
    truncateSync(join(folder, "settings.json"));
    expect(readSettings(folder, () => {})["consent.llm"]).toBe("ask");
  });

  it("are refused and left alone if a newer release wrote them", () => {
    const folder = damaged((path) => writeFileSync(path, '{"version": 2}'));
    opened(folder);
    expect(() => soundIn(folder)).toThrow(/newer Skillet/);
    expect(() => writeSetting(folder, "volume", 1, memoryLog())).toThrow(/newer Skillet/);
    expect(readFileSync(join(folder, "settings.json"), "utf8")).toBe('{"version": 2}');
  });
});

describe("the household", () => {
  it("is told aloud and at its next request, with no ring, and then no more", async () => {
    const { folder, store, path } = filled();
    store.close();
    overwriting(0, 100)(path);
    const home = fakeSpeaker({ store: opened(folder) });
    await home.clock.advance(60_000);
    expect(home.said.map(({ text }) => text)).toEqual([expect.stringMatching(/^My storage was damaged/)]);
    expect(home.events("ring")).toEqual([]);
    home.speaker.checkRinger();
    expect(await home.turn("add milk")).toMatch(/^My storage was damaged.* Added milk\.$/);
    expect(await home.turn("add eggs")).toBe("Added eggs.");
  });

  it("is told by `ask`, and by `doctor` for as long as the file is kept", async () => {
    const { folder, store, path } = filled();
    store.close();
    truncateSync(path, 3 * PAGE);
    expect((await skillet(folder, "ask", "add milk")).out).toMatch(/^My storage was damaged.* Added milk\.\n$/);
    const none = join(folder, "no-pipe");
    const { out } = await skillet(folder, "doctor", "--mic", none, "--speaker", none);
    expect(out).toContain(`A damaged file is kept as ${join(folder, asideIn(folder)[0])}`);
  });
});
