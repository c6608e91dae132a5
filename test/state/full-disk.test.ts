import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { SKILLET } from "../../bench/live-room.ts";
import { readSettings, writeSetting } from "../../src/adapters/state/settings-file.ts";
import { importInto } from "../../src/assistant/import.ts";
import { kitchen, memoryLog } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { add, asideIn, copyOf, fillDisk, opened, things, told } from "./files.ts";

describe.runIf(process.platform === "linux")("on a full disk", () => {
  it("a new speaker starts, refuses changes, and stores once there is room", () => {
    const folder = scratchFolder();
    const makeRoom = fillDisk();
    const store = opened(folder);
    expect(() => add(store, "refused")).toThrow(/Cannot write/);
    makeRoom();
    add(store, "kept");
    const again = opened(copyOf(folder));
    expect([things(again), told(again)]).toEqual([["kept"], []]);
  });

  it.each([0, 3000, 9000, 20_000])("a change that is cut off after %i bytes leaves no trace", (bytes) => {
    const folder = scratchFolder();
    const store = opened(folder);
    add(store, "before");
    const makeRoom = fillDisk(bytes);
    expect(() => add(store, "x".repeat(30_000))).toThrow(/Cannot write/);
    store.tend();
    makeRoom();
    expect(things(opened(copyOf(folder)))).toEqual(["before"]);
    for (const each of ["after", "last"]) add(store, each);
    const again = opened(copyOf(folder));
    expect([things(again), told(again)]).toEqual([["before", "after", "last"], []]);
  });

  it("a damaged database is read where it is, and replaced once there is room", () => {
    const folder = scratchFolder();
    const first = opened(folder);
    add(first, "kept");
    first.close();
    const path = join(folder, "skillet.db");
    writeFileSync(path, readFileSync(path).fill(0, 0, 100));
    const makeRoom = fillDisk();
    const store = opened(folder);
    expect([things(store), told(store), asideIn(folder)]).toEqual([["kept"], ["salvaged"], []]);
    makeRoom();
    store.tend();
    expect([things(opened(copyOf(folder))), asideIn(folder).length > 0]).toEqual([["kept"], true]);
  });

  it("a stored timer rings once after a kill, stops for good, and no change is claimed", async () => {
    const folder = scratchFolder();
    const before = kitchen({ store: opened(folder) });
    await before.ask("set a pasta timer for one minute");
    const killed = copyOf(folder);
    const makeRoom = fillDisk();
    const home = fakeSpeaker({ store: opened(killed), clock: before.clock });
    expect(await home.turn("add milk")).toMatch(/^I couldn't save that/);
    await home.clock.advance(60_000);
    expect(home.mixer.state.ringing).toBe(true);
    await home.stopWord();
    await home.clock.advance(3_600_000);
    expect([home.events("ring").length, home.mixer.state.ringing, home.log.lines.length]).toEqual([1, false, 2]);
    makeRoom();
    await home.clock.advance(1000);
    expect(await home.turn("add milk")).toBe("Added milk.");
    expect(kitchen({ store: opened(copyOf(killed)) }).exported()).toMatchObject({
      timers: [],
      lists: { shopping: [{ text: "milk" }] },
    });
  });

  it("a ring that nobody stops ends by itself, once", async () => {
    const home = fakeSpeaker({ store: opened(scratchFolder()) });
    await home.turn("set an alarm for 3:05 pm");
    fillDisk();
    await home.clock.advance(3_600_000);
    expect([home.events("ring").length, home.mixer.state.ringing]).toEqual([1, false]);
  });

  it("an import adds nothing and says so, and an export is whole", async () => {
    const home = kitchen({ store: opened(scratchFolder()) });
    await home.ask("add milk");
    const before = home.exported();
    fillDisk();
    const backup = { lists: { shopping: [{ text: "eggs" }] }, settings: { volume: 1 } };
    expect(() => importInto(home.household, backup)).toThrow(/^Nothing was imported\. Cannot write/);
    expect(home.exported()).toEqual(before);
  });

  it("an export that is cut short fails, and says why", () => {
    const folder = scratchFolder();
    const out = openSync(join(folder, "backup.json"), "w");
    const command = ["--fsize=1000", SKILLET, "export", "--state", folder];
    // The limit would cut short the files of the compile cache too.
    const env = { ...process.env, SKILLET_CACHE: folder };
    const { status, stderr } = spawnSync("prlimit", command, { env, stdio: ["ignore", out, "pipe"] });
    closeSync(out);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining("file too large")]);
  });

  it("an import whose settings find no room says which, and what it did add", () => {
    const folder = scratchFolder();
    const home = kitchen({ world: { setSetting: (key, value) => writeSetting(folder, key, value, memoryLog()) } });
    fillDisk();
    expect(importInto(home.household, { notes: [{ text: "a note" }], settings: { volume: 1 } })).toMatchObject({
      counts: { notes: 1 },
      settings: { restored: [], byHand: ["volume"] },
    });
  });

  it.each([
    ["sound", '{"volume": 3}'],
    ["damaged", '{"volume": 3, "sou'],
  ])("a setting is refused, and the %s file stays as it was", (_, text) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "settings.json"), text);
    const makeRoom = fillDisk(20);
    expect(() => writeSetting(folder, "sounds", false, memoryLog())).toThrow(/Cannot write/);
    expect(readFileSync(join(folder, "settings.json"), "utf8")).toBe(text);
    expect(readdirSync(folder)).toEqual(["settings.json"]);
    makeRoom();
    writeSetting(folder, "sounds", false, memoryLog());
    expect(readSettings(folder, () => {})).toMatchObject({ volume: 3, sounds: false });
  });
});
