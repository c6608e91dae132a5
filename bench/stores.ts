/** node bench/stores.ts: long lists and many notes on the real store, and how well notes are found. See docs/measurements/parts.md. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { openStore } from "../src/adapters/state/store.ts";
import { createAssistant } from "../src/assistant/assistant.ts";
import { type Household, namesOf } from "../src/assistant/household.ts";
import { importInto } from "../src/assistant/import.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { householdOf, loadPack } from "../src/wiring/household.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { briefLog as log } from "../src/wiring/state.ts";

const SIZE = 5000;
const ROUNDS = 9;

/** Model-written: a note, and a way to ask for it that mostly avoids its words. */
const NOTES = [
  ["the boiler was serviced in May", "the heating"],
  ["the wifi password is on the back of the router", "the internet"],
  ["the spare key is in the blue drawer", "getting into the house"],
  ["we parked on level three", "where the car is"],
  ["the plumber charges sixty an hour", "plumbing costs"],
  ["Rex gets half a tablet with his dog food", "pet medicine"],
  ["the brownies needed five more minutes in the oven", "baking"],
  ["the hall paint is called pale sage", "the wall colour"],
  ["the bins go out on Tuesday night", "rubbish collection"],
  ["grandma is allergic to walnuts", "nut allergies"],
  ["the passports are in the top of the wardrobe", "travel documents"],
  ["tyre pressure should be 2.3 bar", "the tires"],
  ["the tomatoes were planted on the ninth of April", "the garden"],
  ["the dentist moved to Station Road", "teeth"],
  ["the electricity meter read 45120", "the power bill"],
  ["the school play starts at six", "the kids' performance"],
  ["that Rioja from the market was lovely", "wine"],
  ["the sourdough starter is fed on Sundays", "bread"],
  ["the gate code is 4471", "the gate"],
  ["the mortgage rate is fixed until 2029", "the home loan"],
] as const;
const UNNOTED =
  `elephants, the moon landing, my tax return, football, the piano, haircuts, the library, swimming lessons,
  chess, my glasses, the wedding, shoes, the printer, jury duty, knitting, the cinema, yoga, bicycles, coffee, the roof`.split(
    /,\s+/,
  );

const pack = await loadPack("en");

async function withHousehold(work: (household: Household, ask: (text: string) => Promise<string>) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-bench-"));
  const store = openStore(folder, log);
  const settings = defaultSettings();
  const outside = { embed: embedHere } as Household["outside"];
  const household = householdOf(pack, { store, clock, settings: () => settings, outside });
  const assistant = createAssistant({ household, log, missed: () => true });
  try {
    await work(household, async (text) => (await assistant.answer({ text })).reply);
  } finally {
    store.close();
    rmSync(folder, { recursive: true });
  }
}

/** Runs the steps in order, round after round, and prints the time that each took on this thread's processor and the clock. */
async function time(steps: [label: string, run: () => unknown][], rounds = ROUNDS): Promise<void> {
  const taken = steps.map(() => ({ cpu: [] as number[], wall: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const [n, [, run]] of steps.entries()) {
      const [cpu, began] = [process.threadCpuUsage(), performance.now()];
      await run();
      const { user, system } = process.threadCpuUsage(cpu);
      taken[n]!.cpu.push((user + system) / 1000);
      taken[n]!.wall.push(performance.now() - began);
    }
  }
  const shown = (ms: number[]): string =>
    `${ms.toSorted((a, b) => a - b)[ms.length >> 1]!.toFixed(1)} (worst ${Math.max(...ms).toFixed(1)})`.padEnd(24);
  for (const [n, [label]] of steps.entries()) {
    console.log(`${label.padEnd(44)} CPU ms ${shown(taken[n]!.cpu)} clock ms ${shown(taken[n]!.wall)}`);
  }
}

const asking = (ask: (text: string) => Promise<string>, texts: string[]) =>
  texts.map((text): [string, () => unknown] => [text, () => ask(text)]);
const things = Object.values(pack.items.aisles).flat();
const thing = (n: number): string => `brand ${Math.floor(n / things.length)} ${things[n % things.length]}`;

await withHousehold(async (household, ask) => {
  const items = Array.from({ length: SIZE }, (_, n) => ({ text: thing(n) }));
  await time([[`import ${SIZE} items`, () => importInto(household, { lists: { shopping: items } })]], 1);
  await time([
    ...asking(ask, [
      "add two litres of milk to the list",
      "is milk on the list",
      "when did I add milk",
      "what's on the list",
      "go on",
      "what lists do I have",
      "tick off milk",
      "undo that",
      "remove milk from the list",
      "remove granite from the list",
      "clear the list",
      "yes",
      "undo that",
    ]),
    ["names for hearing", () => namesOf(household)],
  ]);
});

await withHousehold(async (household, ask) => {
  importInto(household, { notes: NOTES.map(([text]) => ({ text })) });
  const search = (topic: string): Promise<string> => ask(`search my notes for ${topic}`);
  const counts = { found: 0, wrong: 0, quiet: 0 };
  for (const [text, topic] of NOTES) {
    const reply = (await search(topic)).toLowerCase();
    if (reply.includes(text.toLowerCase())) counts.found++;
    else if (!reply.includes("nothing")) counts.wrong++;
  }
  for (const topic of UNNOTED) counts.quiet += Number((await search(topic)).includes("nothing"));
  console.log(`Of ${NOTES.length} notes, ${counts.found} were found, and for ${counts.wrong} only others were.`);
  console.log(`Of ${UNNOTED.length} topics with no note, ${counts.quiet} got "I found nothing".`);

  importInto(household, { notes: Array.from({ length: SIZE }, (_, n) => ({ text: `we liked the ${thing(n)}` })) });
  const readAll = async (): Promise<void> => {
    while ((await search("elephants")).includes("only"));
  };
  await time([[`first reading of ${SIZE} notes`, readAll]], 1);
  await time(
    asking(ask, [
      "note that the oven runs hot",
      "search my notes for the heating",
      "read my notes",
      "delete my last note",
    ]),
  );
});
