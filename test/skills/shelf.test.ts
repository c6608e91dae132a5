import { existsSync, mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { embedHere } from "../../src/wiring/meaning.ts";
import { openShelf } from "../../src/wiring/shelf.ts";
import { passagesOf } from "../../src/workers/shelf-markdown.ts";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";

const BOILER = `# Boiler\nLast serviced in May.\n## Reset\nHold the flame button for five seconds.`;

function withVault(files, options = {}) {
  const [vault, folder] = [scratchFolder(), options.folder ?? scratchFolder()];
  const save = (file, contents) => {
    mkdirSync(dirname(join(vault, file)), { recursive: true });
    writeFileSync(join(vault, file), contents);
  };
  for (const [file, contents] of Object.entries(files)) save(file, contents);
  const k = kitchen({ ...options, folder, settings: { "notes.folder": vault } });
  onTestFinished(() => k.parts.close());
  // Doctor waits for the folder to be read, however busy the machine is.
  const examined = async () => (await k.parts.examine("shelf"))[0];
  return { ...k, vault, save, examined };
}

describe("a Markdown file", () => {
  const textOf = (source) =>
    passagesOf("a.md", source)
      .map(({ text }) => text)
      .join("\n");

  it.each([
    ["See [[People/Sam|Sam]] and [[Bins]]. ![[photo.png]] ^ab12", "See Sam and Bins."],
    ["**Bold** ==bright== [link](http://x.example) %%private%% #house", "Bold bright link house"],
    ["> [!warning] Gas\r\n> Turn it ~~left~~ right", "Gas\nTurn it right"],
    ["Key: `a*b*_c_==`\n```\nhunter2\n```\n```mermaid\ngraph TD\n```", "Key: a*b*_c_==\nhunter2"],
    ["- Tyres\n  - front 2.3\n- MOT in June\n- [x] wash\n- [ ] wax", "Tyres: front 2.3\nMOT in June\nwash\n[ ] wax"],
    ["| Bin | Day |\n|-|-|\n| Glass | Friday |", "Glass, Day: Friday"],
    ["<div>Shed<script>x()</script> &amp; hut</div>", "Shed & hut"],
    ["---\ntags: [a]\npin: 0042\n---\nBody", "pin: 0042\nBody"],
    ["\n--- \r\ntags: [a]\r\npin: 1\r\n--- \r\nBody", "pin: 1\nBody"],
    ["---\n: [broken\n  *x\n---\nBody", "Body"],
  ])("is read as its words: %j", (source, text) => expect(textOf(source)).toContain(text));

  it("keeps its aliases and headings with each passage", () => {
    expect(
      passagesOf("House/Oven.md", "---\naliases:\n  - Cooker\n---\n# Oven\n## A\n### B\none\n## C\ntwo"),
    ).toMatchObject([
      { title: "Oven, Cooker", headings: ["A", "B"], text: "one" },
      { headings: ["C"], text: "two" },
    ]);
  });

  it("loses no word of a long paragraph", () => {
    const words = Array.from({ length: 900 }, (_, n) => `word${n}${n % 40 ? "" : "."}`);
    expect(textOf(words.join(" ")).split(/\s/)).toEqual(words);
  });

  it("gives short passages whatever it holds", () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom("---\n", "\n", "- ", "| a |\n|-|\n", "# ", "*a: &b", "x ".repeat(300)),
    );
    const isShort = (pieces) => passagesOf("a.md", pieces.join("")).every(({ text }) => text && text.length < 460);
    fc.assert(fc.property(fc.array(piece), isShort), { seed: 1, numRuns: 300 });
  });
});

it("answers from a file by words or meaning, names it, and leaves general questions alone", async () => {
  const k = withVault({
    "House/boiler.md": BOILER,
    "net.txt": Buffer.from("\ufeffTo do:\n\n- [ ] change the wifi password\n\nWi-Fi password: plum-88", "utf16le"),
    "France.md": "The market in Paris was the highlight.",
  });
  await k.examined();
  expect(await k.reply("how do I reset the boiler")).toBe(
    "From boiler.md, under Reset: Hold the flame button for five seconds.",
  );
  expect(await k.reply("what's the wifi password")).toBe("From net.txt: Wi-Fi password: plum-88.");
  expect(await k.reply("search my notes for when the furnace had its service")).toMatch(/no exact match.*in May/);
  expect(await k.reply("search my notes for elephants")).toBe("I found nothing about elephants in your notes.");
  expect(await k.reply('search my notes for "zebra" OR NEAR(* 🦓')).toMatch(/^I found nothing/);
  for (const text of ["what is a boiler", "where is Paris", "what is boiler reset", "how does the boiler work"])
    expect((await k.ask(text)).actions, text).toEqual([]);
  expect(k.store.read("cache: note vectors").size).toBe(0);
  expect(k.log.lines).toEqual([]);
});

it("sees files that are added, changed and removed, and says when the folder has gone", async () => {
  const k = withVault({ "a.md": "Nothing much." });
  const says = (pattern) =>
    vi.waitFor(async () => expect(await k.reply("search my notes for gate code")).toMatch(pattern), 10_000);
  await k.examined();
  k.save("new/gate.md", "The gate code is 1111.");
  await says(/1111/);
  k.save("new/gate.md", "The gate code is 2222.");
  await says(/^From gate.md: The gate code is 2222.$/);
  rmSync(join(k.vault, "new"), { recursive: true });
  await says(/found nothing/);
  rmSync(k.vault, { recursive: true });
  await says(/couldn't read your notes folder/);
  expect(await k.examined()).toMatchObject({ status: "fail" });
  k.save("back.md", "The gate code is 3333.");
  await says(/3333/);
});

it("passes over hidden, linked and oversized files, mends its index, and deletes it with the setting", async () => {
  const [outside, folder] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(outside, "safe.md"), "The safe code is 9.");
  writeFileSync(join(folder, "notes-index.db"), "not a database, though long enough to be taken for one".repeat(99));
  const k = withVault(
    { ".trash/a.md": "The safe code is 8.", "big.md": "safe code ".repeat(60_000), "boiler.md": BOILER },
    { folder },
  );
  symlinkSync(outside, join(k.vault, "linked"));
  expect(await k.examined()).toMatchObject({ status: "warn", detail: `${k.vault}: 1 files, 2 passages, 1 skipped` });
  expect(await k.reply("search my notes for the safe code")).toMatch(/found nothing/);
  expect(statSync(join(folder, "notes-index.db")).mode & 0o077).toBe(0);
  k.household.outside.setSetting("notes.folder", outside);
  await k.examined();
  expect(await k.reply("what's the safe code")).toBe("From safe.md: The safe code is 9.");
  expect(await k.reply("search my notes for boiler")).toMatch(/found nothing/);
  k.household.outside.setSetting("notes.folder", "");
  await vi.waitFor(() => expect(existsSync(join(folder, "notes-index.db"))).toBe(false));
});

it("names a file that is not UTF-8, and still answers from it", async () => {
  const k = withVault({ "@Sam.txt": Buffer.from("Café notes\r\n\r\nThe gate code is 1111.", "latin1") });
  expect(await k.examined()).toMatchObject({
    detail: expect.stringContaining("of @Sam.txt"),
    mend: "Save it as UTF-8.",
  });
  expect(await k.reply("search my notes for gate code")).toContain("1111");
});

it("works out vectors in the background, but not during a turn, and each only once", async () => {
  const embedded = [];
  const world = { embed: (texts) => embedded.push(...texts) && embedHere(texts) };
  const k = withVault({ "boiler.md": BOILER }, { running: true, world });
  const status = vi.fn(() => ({ phase: "listening" }));
  const until = (check) => vi.waitFor(async () => check(await k.clock.advance(500)), 10_000);
  const { port, attend, close } = openShelf({
    ...k,
    settings: k.household.settings,
    running: true,
  });
  onTestFinished(close);
  attend({ household: k.household, status, onStatus: () => () => {} });
  await k.clock.advance(10_000);
  await until(() => expect(status).toHaveBeenCalled());
  expect(embedded).toEqual([]);
  status.mockReturnValue({ phase: "idle" });
  await until(async () => expect((await port.near([], undefined)).state).toBe("whole"));
  k.save("boiler.md", `${BOILER}\n## Warranty\nUntil 2031.`);
  await until(() => expect(embedded).toContain("boiler: Warranty: Until 2031."));
  expect(embedded).toHaveLength(3);
});
