/** node bench/knowledge.ts [tuning|held-out|scale]: how well and how fast notes answer. See docs/measurements/accuracy.md. */
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { contextOf } from "../src/assistant/household.ts";
import { importInto } from "../src/assistant/import.ts";
import type { Embed } from "../src/core/meaning.ts";
import { note } from "../src/skills/note.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { kitchen } from "../test/support/kitchen.ts";
import { type Home, heldOut, tuning } from "./knowledge-homes.ts";
import { seeded } from "./scenes.ts";

const FILES = 5000;
const NOTES = 1000;

async function open({ notes, files }: Pick<Home, "notes" | "files">, embed: Embed = embedHere) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-bench-"));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "vault", file)), { recursive: true });
    writeFileSync(join(folder, "vault", file), text);
  }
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
      if (process.argv.includes("--all")) console.log(`${question} => ${reply} [${labels.join("; ")}]`);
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
    const taken = { cpu: [] as number[], clock: [] as number[] };
    for (const question of questions) {
      const [cpu, beganMs] = [process.threadCpuUsage(), performance.now()];
      await run(question);
      const { user, system } = process.threadCpuUsage(cpu);
      taken.cpu.push((user + system) / 1000);
      taken.clock.push(performance.now() - beganMs);
    }
    for (const [kind, ms] of Object.entries(taken)) {
      const at = (share: number): string => ms.sort((a, b) => a - b)[Math.floor(share * (ms.length - 1))]!.toFixed(1);
      console.log(`${label}, ${kind} ms: median ${at(0.5)}, 95% ${at(0.95)}`);
    }
  }
  await home.close();
}

const [, , which = "held-out"] = process.argv;
await (which === "scale" ? scale() : score(which === "tuning" ? tuning : heldOut));
