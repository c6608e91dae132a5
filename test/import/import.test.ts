import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { exportedFrom } from "../../src/adapters/import/read.ts";
import { remoteOwner, serveOwner } from "../../src/adapters/state/socket.ts";
import { importInto } from "../../src/assistant/import.ts";
import { skillet } from "../support/cli.ts";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";

const asFile = (k) => JSON.parse(JSON.stringify(k.exported()));

function imported(name, content, options = {}) {
  const k = kitchen();
  const given = { encoding: "utf-8", timeZone: "Europe/Rome", ...options };
  importInto(k.household, exportedFrom(Buffer.from(content), name, given).exported);
  return k.exported();
}

function listsIn(...file) {
  const lists = Object.entries(imported(...file).lists).filter(([, items]) => items.length);
  return Object.fromEntries(
    lists.map(([list, items]) => [list, items.map((item) => (item.tickedAt ? "x " : "") + item.text)]),
  );
}

describe("an export", () => {
  const requests = [
    "add two litres of milk",
    "add a bottle of milk",
    "add eggs and rice",
    "tick off eggs",
    "remove rice",
    "put call mum on my to do list",
    "make a list called party",
    "add socks to the packing list",
    "note that the key is under the pot",
    "set a pasta timer for nine minutes",
    "set a timer for five minutes",
    "pause all timers",
  ];

  it("comes back the same, and a second time adds nothing", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...requests), { maxLength: 12 }), async (said) => {
        const [from, to] = [kitchen({ settings: { volume: 3 } }), kitchen()];
        for (const text of said) await from.ask(text);
        importInto(to.household, asFile(from));
        const { counts } = importInto(to.household, asFile(from));
        expect(asFile(to)).toEqual(asFile(from));
        expect(Object.values(counts).filter(Boolean)).toEqual([]);
      }),
      { seed: 42, numRuns: 60 },
    );
  });

  it("leaves out a timer that has run out since", () => {
    const timers = [{ name: null, seconds: 60, secondsLeft: 60, paused: false, endsAt: "2027-03-01T10:00:00Z" }];
    expect(importInto(kitchen().household, { timers }).counts.timers).toBe(0);
  });

  it("gives no consent, names no server, and keeps what the owner has set", () => {
    const k = kitchen({ settings: { volume: 9 } });
    const settings = {
      volume: 2,
      sounds: false,
      "consent.weather": "always",
      "log.transcripts": true,
      "llm.url": "http://localhost:1",
    };
    expect(importInto(k.household, { settings }).settings).toEqual({
      restored: ["sounds"],
      left: ["volume"],
      byHand: ["consent.weather", "llm.url", "log.transcripts"],
    });
    expect(k.household.settings()).toMatchObject({
      volume: 9,
      sounds: false,
      "consent.weather": "ask",
      "log.transcripts": false,
      "llm.url": undefined,
    });
  });

  it.each([
    [{ notes: [{ text: 5 }] }, /notes\[0\]\.text: must be text/],
    [{ settings: { volume: 99 } }, /volume cannot be 99/],
    [{ version: 2 }, /newer Skillet/],
    [{ notes: Array.from({ length: 10_001 }, (_, n) => ({ text: `note ${n}` })) }, /more than 10000 notes/],
  ])("stores nothing if any of it is bad (%#)", (bad, message) => {
    const k = kitchen();
    const before = asFile(k);
    const good = { settings: { sounds: false }, lists: { shopping: [{ text: "milk" }] } };
    expect(() => importInto(k.household, { ...good, ...bad })).toThrow(message);
    expect(asFile(k)).toEqual(before);
  });
});

describe("a saved list", () => {
  it.each([
    ["a.txt", "\uFEFFmilk\r\n\r\n• 2 lemons\r\nMilk\r\n", { shopping: ["milk", "2 lemons"] }],
    ["a.txt", Buffer.from("\uFEFFcrème fraîche\n", "utf16le"), { shopping: ["crème fraîche"] }],
    ["", "milk, eggs, 1,5 kg flour", { shopping: ["milk", "eggs", "1,5 kg flour"] }],
    ["todo.txt", "1. wash and dry the dishes", { todo: ["wash and dry the dishes"] }],
    ["", "[x] milk\n[ ] eggs", { shopping: ["x milk", "eggs"] }],
    [
      "a.md",
      "# My grocery list\n## Dairy\n- [x] **milk**\n\n# Camping\n* tent",
      { shopping: ["x milk"], camping: ["tent"] },
    ],
    ["a.md", "| Item | Qty |\n|---|---|\n| lemons | 3 |", { shopping: ["3 lemons"] }],
    [
      "a.csv",
      'Week 10\n\nItem;Qty;Unit;Done\nflour;1,5;kg;no\n"a; b";1;;TRUE\n;;;\n',
      { shopping: ["1.5 kg flour", "x a; b"] },
    ],
    ["", "```\nlist\titem\nTo-do\tiron\n```", { todo: ["iron"] }],
    ["a.csv", "milk\neggs\n", { shopping: ["milk", "eggs"] }],
    ["", '["milk", "eggs",]', { shopping: ["milk", "eggs"] }],
    ["", '{"name":"milk","complete":true}\n{"name":"eggs"}', { shopping: ["x milk", "eggs"] }],
    ["", '{"title":"Party","listContent":[{"text":"cake","isChecked":false}]}', { party: ["cake"] }],
    ["", '{"groceries":["milk"],"constructor":["nails"]}', { shopping: ["milk"], constructor: ["nails"] }],
  ])("is read from %s %j", (name, content, lists) => {
    expect(listsIn(name, content)).toEqual(lists);
  });

  it.each([
    ["a.csv", "2,milk\n3,eggs", /--column/, { column: "2" }, ["milk", "eggs"]],
    ["a.txt", "beans, dried\nham, sliced", /--format text/, { format: "text" }, ["beans, dried", "ham, sliced"]],
    [
      "a.txt",
      Buffer.from("tea\ncrème", "latin1"),
      /Line 2.*--encoding/,
      { encoding: "windows-1252" },
      ["tea", "crème"],
    ],
    ["a.csv", "item,added\nmilk,01/02/2027", /Line 2: 01\/02\/2027.*--dates/, { dates: "dmy" }, ["milk"]],
  ])("names the option that an unclear %s %j needs", (name, content, message, options, items) => {
    expect(() => imported(name, content)).toThrow(message);
    expect(listsIn(name, content, options)).toEqual({ shopping: items });
  });

  it.each([
    ["item,qty\nrice,1.500", /Line 2: the quantity 1.500/],
    ["item,done\nrice,maybe", /Line 2: "maybe"/],
    ["item,qty\nbeans, dried,2", /Line 2 has more cells/],
    [`item\n${"long ".repeat(40)}`, /Line 2 is longer.*--notes/],
  ])("refuses %j", (content, message) => {
    expect(() => imported("a.csv", content)).toThrow(message);
  });

  it("takes the order of day and month from a date that shows it", () => {
    const { lists } = imported("a.csv", "item,added\nmilk,01/02/2027\neggs,25/02/2027 18:30");
    expect(lists.shopping.map((item) => item.addedAt)).toEqual([
      "2027-01-31T23:00:00.000Z",
      "2027-02-25T17:30:00.000Z",
    ]);
  });

  it("reads notes, joining what an editor wrapped", () => {
    const wrapped = "The boiler was serviced in May, and the man said that the valve\nwill need changing.";
    const { notes } = imported("a.md", `${wrapped}\nThe code is 4471\n\n# Car\n- Level three`, { notes: true });
    expect(notes.map((note) => note.text)).toEqual([
      wrapped.replace("\n", " "),
      "The code is 4471",
      "Car: Level three",
    ]);
  });
});

describe("skillet import", () => {
  it("takes a file or standard input, and prints what was new", async () => {
    const state = scratchFolder();
    const file = join(scratchFolder(), "things.txt");
    writeFileSync(file, "tent\nstove\n");
    expect(await skillet(state, "import", file, "--list", "Camping")).toMatchObject({
      code: 0,
      out: "Added: lists 1, items 2.\n",
    });
    const { out: input } = await skillet(state, "export");
    expect(await skillet(state, "import", { input })).toMatchObject({ code: 0, out: "Nothing new to add.\n" });
    expect(await skillet(state, "import", { input: "x".repeat(33 * 2 ** 20) })).toMatchObject({
      code: 1,
      err: expect.stringContaining("larger than 32 MB"),
    });
  });

  it("gets a large file through a running speaker's socket", async () => {
    const [k, folder] = [kitchen(), scratchFolder()];
    onTestFinished(await serveOwner(folder, { import: async (exported) => importInto(k.household, exported) }));
    const notes = Array.from({ length: 300 }, (_, n) => ({ text: `${n} ${"word ".repeat(300)}` }));
    expect((await remoteOwner(folder).import({ notes })).counts.notes).toBe(300);
  });
});
