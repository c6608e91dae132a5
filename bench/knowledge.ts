/** How well and how fast notes answer. See docs/measurements/accuracy.md. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { contextOf } from "../src/assistant/household.ts";
import { importInto } from "../src/assistant/import.ts";
import type { Embed } from "../src/core/meaning.ts";
import { note } from "../src/skills/note.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { kitchen } from "../test/support/kitchen.ts";
import { cpuMsOf, spread } from "./figures.ts";
import { type Home, heldOut, TOPICS, tuning, UNNOTED } from "./knowledge-homes.ts";
import { writeFiles } from "./made-up.ts";
import { seeded } from "./scenes.ts";

const FILES = 5000;
const NOTES = 1000;

async function open({ notes, files }: Pick<Home, "notes" | "files">, embed: Embed = embedHere) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-bench-"));
  writeFiles(join(folder, "vault"), files);
  const home = kitchen({ folder, clock: clock as never, settings: { "notes.folder": join(folder, "vault") } });
  const { household, parts } = home;
  importInto(household, { notes: notes.map((text) => ({ text })) });
  while ((await parts.port.shelf.near([], undefined)).state !== "whole") {
    if (home.log.lines.length) throw new Error(home.log.lines.join("\n"));
    await parts.port.shelf.study(embed);
  }
  const reach = { ...household.outside, consented: [], signal: new AbortController().signal };
  return {
    folder,
    search: async (about: string): Promise<string> =>
      (await home.ask("", { calls: [{ id: "note.read", slots: { about } }] })).reply,
    rescued: async (text: string): Promise<boolean> => !!(await note.rescue!(text, reach, contextOf(household))),
    async close() {
      await parts.close();
      rmSync(folder, { recursive: true });
    },
  };
}

async function score(home: Home): Promise<void> {
  const { search, rescued, close } = await open(home);
  const counts = new Map<string, number>();
  for (const kind of ["answered", "unanswered", "general"] as const) {
    for (const [question, answer] of home[kind].map((each) => (typeof each === "string" ? [each] : each))) {
      const reply = await search(question!);
      const hedge = reply.includes("no exact match") ? ", as a maybe" : "";
      const verdict = reply.includes("found nothing")
        ? "nothing"
        : `${answer && reply.includes(answer) ? "right" : "other"}${hedge}`;
      const labels = kind === "general" ? [] : [`${kind}, searched: ${verdict}`];
      if (await rescued(question!)) labels.push(`${kind}, unasked: ${verdict}`);
      for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
      if (program.opts().all) console.log(`${question} => ${reply} [${labels.join("; ")}]`);
    }
    console.log(`${home[kind].length} ${kind}`);
  }
  for (const [label, count] of [...counts].sort()) console.log(`${label}: ${count}`);
  await close();
}

/** Files of sentences shuffled from the households' own words, so that every question has many candidates. */
async function scale(): Promise<void> {
  const random = seeded(1);
  const words = [tuning, heldOut].flatMap(
    ({ files }) =>
      Object.values(files)
        .join(" ")
        .match(/[a-z]+/g)!,
  );
  const some = (count: number): string =>
    Array.from({ length: count }, () => words[Math.floor(random() * words.length)]).join(" ");
  const section = (): string => `## ${some(2)}\nA ${some(12)}. The ${some(12)}.\n`;
  const files = Array.from({ length: FILES }, (_, n) => [`${n % 100}/${n}.md`, section() + section() + section()]);
  // Any vector takes as long to compare as a true one, and true ones would take minutes to make.
  const anyVector: Embed = async () => [Float32Array.from({ length: 384 }, () => random() - 0.5)];
  const notes = Array.from({ length: NOTES }, () => some(10));
  const home = await open({ files: { ...Object.fromEntries(files), ...heldOut.files }, notes }, anyVector);
  console.log(`Index: ${(statSync(join(home.folder, "notes-index.db")).size / 1e6).toFixed(0)} MB`);
  while ((await home.search("elephants")).includes("only"));
  const questions = [...heldOut.answered.map(([question]) => question), ...heldOut.unanswered, ...heldOut.general];
  for (const [label, run] of [
    ["unasked", home.rescued],
    ["searched", home.search],
  ] as const) {
    const times: number[] = [];
    for (const question of questions) times.push(await cpuMsOf(() => run(question)));
    console.log(`${label}, processor time: ${spread(times)}`);
  }
  await home.close();
}

async function topics(): Promise<void> {
  const { search, close } = await open({ notes: TOPICS.map(([text]) => text), files: {} });
  const counts = { found: 0, wrong: 0, quiet: 0 };
  for (const [text, topic] of TOPICS) {
    const reply = (await search(topic)).toLowerCase();
    if (reply.includes(text.toLowerCase())) counts.found++;
    else if (!reply.includes("nothing")) counts.wrong++;
  }
  for (const topic of UNNOTED) counts.quiet += Number((await search(topic)).includes("nothing"));
  console.log(`Of ${TOPICS.length} notes, ${counts.found} were found, and for ${counts.wrong} only others were.`);
  console.log(`Of ${UNNOTED.length} topics with no note, ${counts.quiet} got "I found nothing".`);
  await close();
}

const PARTS = { "held-out": () => score(heldOut), tuning: () => score(tuning), topics, scale };
const program = new Command("npm run bench -- --only knowledge")
  .addArgument(new Argument("[part]").choices(Object.keys(PARTS)).default("held-out"))
  .option("--all", "print every answer")
  .parse();
await PARTS[program.processedArgs[0] as keyof typeof PARTS]();
