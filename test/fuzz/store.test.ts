import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { encodePcm, pcmDecoder } from "../../src/adapters/audio/pcm.ts";
import { exportedFrom } from "../../src/adapters/import/read.ts";
import { salvage } from "../../src/adapters/state/salvage.ts";
import { readSettings } from "../../src/adapters/state/settings-file.ts";
import { readWal } from "../../src/adapters/state/wal.ts";
import { importInto } from "../../src/assistant/import.ts";
import { Fault } from "../../src/core/fault.ts";
import { defaultSettings, parseSetting, settingKeys, shownSetting } from "../../src/core/settings.ts";
import { add, opened, things } from "../state/files.ts";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";
import { runs } from "./runs.ts";

const joined = (...pieces) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 6 }, fc.string()), { maxLength: 30 })
    .map((all) => all.join(""));

function unlessFault(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
}

/** Stretches of a file are overwritten, often near the start of a page, and its end may be cut off. */
const harm = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(40), fc.oneof(fc.nat(120), fc.nat(4095)), fc.uint8Array({ minLength: 1 })), {
      maxLength: 4,
    }),
    fc.option(fc.nat(), { freq: 2 }),
  )
  .map(([patches, end]) => (sound) => {
    const bytes = Buffer.from(sound);
    for (const [page, at, patch] of patches) Buffer.from(patch).copy(bytes, (page * 4096 + at) % bytes.length);
    return bytes.subarray(0, end === null ? undefined : end % bytes.length);
  });

describe("the database", () => {
  const filesOf = (folder) => ["", "-wal"].map((ending) => readFileSync(join(folder, `skillet.db${ending}`)));

  it("is salvaged exactly as SQLite has it, after any changes", async () => {
    const folder = scratchFolder();
    const store = opened(folder);
    const value = fc.option(fc.tuple(fc.string({ unit: "binary" }), fc.nat(9000)), { nil: undefined, freq: 3 });
    const batch = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), value), { minLength: 1 });
    await fc.assert(
      fc.property(batch, fc.boolean(), (changes, settle) => {
        store.commit(changes.map(([id, to]) => ({ collection: "things", id, after: to?.[0].padEnd(to[1], "x") })));
        if (settle) store.tend();
        const [file, log] = filesOf(folder);
        expect(readWal(log).damaged).toBe(false);
        expect(new Map(salvage(file, readWal(log)).map(({ id, after }) => [id, after]))).toEqual(store.read("things"));
      }),
      runs(30),
    );
  });

  it("opens and takes a change, whatever has become of its files", async () => {
    const sound = scratchFolder();
    const store = opened(sound);
    for (let n = 0; n < 20; n++) {
      add(store, "x".repeat(n * 300));
      if (n === 15) store.tend();
    }
    const [file, log] = filesOf(sound);
    await fc.assert(
      fc.property(harm, harm, (toFile, toLog) => {
        const folder = scratchFolder();
        // A version that a later release could have is refused, and not salvaged.
        const harmed = toFile(file);
        fc.pre(harmed.length < 64 || harmed[63] === 1);
        writeFileSync(join(folder, "skillet.db"), harmed);
        writeFileSync(join(folder, "skillet.db-wal"), toLog(log));
        const first = opened(folder);
        add(first, "next");
        first.close();
        const second = opened(folder);
        expect(things(second)).toContain("next");
        second.close();
      }),
      runs(30),
    );
  });
});

describe("the settings", () => {
  it("take any value or refuse it with a Fault, and take back what they gave", async () => {
    const typed = joined("http://", "a", "=", ",", "1", ":", "-", "07:30", "true", "/", "[", "]", "{", "}", "@", " ");
    await fc.assert(
      fc.property(fc.constantFrom(...settingKeys), fc.oneof(typed, fc.jsonValue()), (key, value) => {
        const parsed = unlessFault(() => parseSetting(key, value));
        if (!parsed) return;
        expect(parseSetting(key, parsed[key])).toEqual(parsed);
        expect(shownSetting(parsed[key])).toBeTypeOf("string");
      }),
      runs(1000),
    );
  });

  it("give each value as it was or its default, wherever their file is cut off or has zeros", async () => {
    const set = {
      volume: 10,
      room: "back hall",
      "voice.respell": { room: "rume" },
      "wake.phrases": ["a", "b"],
      muted: true,
    };
    const text = Buffer.from(JSON.stringify(set, undefined, "\t"));
    const [folder, defaults] = [scratchFolder(), defaultSettings()];
    await fc.assert(
      fc.property(fc.nat(text.length), fc.nat(text.length), fc.boolean(), (from, length, cut) => {
        const bytes = cut
          ? text.subarray(0, from)
          : Buffer.from(text).fill(0, from, Math.min(text.length, from + length));
        writeFileSync(join(folder, "settings.json"), bytes);
        const settings = readSettings(folder, () => {});
        for (const key of Object.keys(set)) expect([set[key], defaults[key]]).toContainEqual(settings[key]);
      }),
      runs(200),
    );
  });
});

describe("an import", () => {
  const options = { encoding: "utf-8", timeZone: "Europe/Rome" };
  const KEYS = [
    "items",
    "name",
    "text",
    "list",
    "notes",
    "done",
    "date",
    "qty",
    "lists",
    "timers",
    "version",
    "__proto__",
  ];
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("milk", 1, true, null, "2027-01-02", ""),
      fc.array(tie("json"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...KEYS), tie("json"), { maxKeys: 4 }),
    ),
  }));
  const text = joined(...KEYS, ...'\n\n\n,,;\t|"#-*: ', "- [x] ", "1.5", "3/4/27", "jan 2027", "---", "milk", "99999");

  it("of any text or JSON is stored or refused with a Fault, and leaves what can be exported again", async () => {
    const home = kitchen();
    const file = fc.oneof(
      text,
      json.map((value) => JSON.stringify(value)),
    );
    await fc.assert(
      fc.property(file, fc.constantFrom("a", "a.csv", "notes.md"), (content, name) => {
        const read = unlessFault(() => exportedFrom(Buffer.from(content), name, options));
        if (read) unlessFault(() => importInto(home.household, read.exported));
        const { counts } = importInto(home.household, JSON.parse(JSON.stringify(home.exported())));
        expect(Object.values(counts).filter(Boolean)).toEqual([]);
        for (const each of ["items", "lists", "notes"]) home.store.read(each).clear();
      }),
      runs(300),
    );
  });

  it.each([
    ["a.txt", "a,".repeat(60_000), "Line 1 is longer than 100000"],
    ["a.json", JSON.stringify(Array(100_001).fill(null)), "more than 100000 entries"],
    ["a.csv", `item,date\nmilk,${"jan ".repeat(20_000)}`, "is not a date"],
  ])("of an outsized %s names the limit", (name, content, message) => {
    expect(() => exportedFrom(Buffer.from(content), name, options)).toThrow(message);
  });
});

it("sound comes back the same, wherever its bytes are cut", async () => {
  await fc.assert(
    fc.property(fc.int16Array(), fc.nat(), (whole, at) => {
      const samples = Float32Array.from(whole, (sample) => sample / 32_768);
      const [bytes, decode] = [encodePcm(samples), pcmDecoder()];
      const cut = at % (bytes.length + 1);
      expect([...decode(bytes.subarray(0, cut)), ...decode(bytes.subarray(cut))]).toEqual([...samples]);
    }),
    runs(100),
  );
});
