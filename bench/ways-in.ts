/** Times every action through every way in, on a small store and a large one. docs/measurements/ways-in.md has the method. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import pLimit from "p-limit";
import { plain } from "../src/language/words.ts";
import { skills } from "../src/skills/index.ts";
import { loadPack } from "../src/wiring/household.ts";
import { mainThreadMs } from "./figures.ts";
import { descendantsOf } from "./live-room.ts";
import { type House, openHouse } from "./ways-in/house.ts";
import { SCENES, type Step } from "./ways-in/script.ts";
import { SIZES } from "./ways-in/stock.ts";
import { type Cell, tablesOf } from "./ways-in/table.ts";
import { record, type Taken, WAYS, type Way, type WayName, web } from "./ways-in/ways.ts";

/** What a request leaves to be done after its reply should not be charged to the next. */
const SETTLE_MS = 20;
const [YES, NO] = ["Yes please.", "No thanks."];

const allOf = (flags: string, names: string[]): Option => new Option(flags).choices(names).default(names);
const options = new Command("npm run bench -- --only ways-in")
  .addOption(allOf("--ways <names...>", Object.keys(WAYS)))
  .addOption(allOf("--stores <names...>", Object.keys(SIZES)))
  .option("--actions <beginnings...>", "only the actions whose ids begin so", [""])
  .option("--full", "also a row for every action")
  .option("--cpu", "for the typed ways on a busy machine: processor time in place of the clock's")
  .option("--verbose", "print every reply")
  .parse()
  .opts();

const examples = (await loadPack("en")).skills.flatMap((skill) => Object.values(skill.examples ?? {}).flat());
const taught = new Set(examples.map(plain));
const copied = SCENES.flat().filter(({ say }) => say && taught.has(plain(say)));
if (copied.length) throw new Error(`The pack has the script's sentence for ${copied.map(({ id }) => id).join(", ")}.`);

const isChosen = ({ id }: { id: string }): boolean =>
  options.actions.some((beginning: string) => id.startsWith(beginning));

/** Of the main thread of each of the speaker's processes that deal with text, and of every command that has ended. */
function cpuMs({ room: { process: speaker } }: House): number {
  const ended = readFileSync("/proc/self/stat", "utf8").split(") ")[1]!.split(" ").slice(13, 15);
  const pids = speaker.exitCode === null ? [speaker.pid!, ...descendantsOf(speaker.pid!)] : [];
  const running = pids
    .filter((pid) => /workers.(?!ears|voice)|main.ts/.test(readFileSync(`/proc/${pid}/cmdline`, "utf8")))
    .map(mainThreadMs);
  return [...ended.map((ticks) => 10 * Number(ticks)), ...running].reduce((sum, ms) => sum + ms);
}

/** A request and the answer to its question. The time is that of the slower turn. Undefined if it is not offered. */
async function play(step: Step, way: Way, house: House, word: string) {
  const slots = typeof step.slots === "function" ? await step.slots(house) : (step.slots ?? {});
  const call = { id: step.id, slots };
  async function turn(text: string | undefined, follows?: boolean, asks?: boolean): Promise<Taken | undefined> {
    const beforeMs = options.cpu ? cpuMs(house) : 0;
    const taken = await way.ask({ text, call, follows, asks });
    await sleep(SETTLE_MS);
    return taken && options.cpu ? { ...taken, ms: cpuMs(house) - beforeMs } : taken;
  }
  const was = step.plays ? await house.view("playing") : null;
  const ran = async ({ actions, reply }: Taken): Promise<boolean> =>
    (step.unreported || actions.some(({ id, ok }) => id === step.id && ok)) &&
    (step.replies?.test(reply) ?? true) &&
    (step.plays?.(await house.view("playing"), was) ?? true);

  const question = step.confirms ?? step.declines;
  const asked = await turn(step.say?.replace("#", word), step.follows, !!(question || step.asks));
  if (!asked || !question) return asked && { ...asked, right: await ran(asked) };
  // Nothing but the question that was expected ever gets a yes.
  const expected = asked.reply.includes("?") && asked.reply.toLowerCase().includes(question.toLowerCase());
  const agreed = expected && !!step.confirms;
  const answered = (await turn(agreed ? YES : NO, true))!;
  if (!agreed) return { ...asked, right: expected };
  return { ...answered, ms: Math.max(asked.ms, answered.ms), right: await ran(answered) };
}

const scenes = SCENES.filter((scene) => scene.some(isChosen));
const sentencesOf = (name: WayName): string[] => [
  ...scenes.flat().flatMap(({ say }) => say?.replace("#", WAYS[name].word) ?? []),
  YES,
  NO,
];

async function pass(name: WayName, store: string, house: House): Promise<Cell[]> {
  const { open, word } = WAYS[name];
  const [way, standIn] = [await open(house, sentencesOf(name)), await web(house)];
  const cells: Cell[] = [];
  for (const scene of scenes.filter((steps) => steps.some(way.offers))) {
    for (const step of name === "alone" ? scene.filter(way.offers) : scene) {
      await step.before?.(house);
      const played = way.offers(step) ? await play(step, way, house, word) : undefined;
      // The rest of the scene needs this step done.
      if (!played?.right && name !== "alone") await play(step, standIn, house, word);
      if (!played || !isChosen(step)) continue;
      const { ms, actions, heard = "", reply } = played;
      const right = played.right && Number.isFinite(ms);
      cells.push({ id: step.id, way: name, store, ms: right ? ms : undefined });
      const did = actions.map(({ id, ok }) => (ok ? id : `${id} (not ok)`)).join(", ");
      if (!right || options.verbose)
        console.error(
          `${right ? `${ms.toFixed(0)} ms` : "Missed"}: ${step.id}, ${name}, ${store}. ${heard} [${did}] ${reply}`,
        );
      // A synthetic voice is sometimes misheard, which other benchmarks measure.
      if (!right && name !== "voice") process.exitCode = 1;
    }
  }
  await way.close?.();
  return cells;
}

async function measure(): Promise<Cell[]> {
  await using ending = new AsyncDisposableStack();
  const stores = options.stores as (keyof typeof SIZES)[];
  const [houses] = await Promise.all([
    Promise.all(stores.map((store) => openHouse(SIZES[store], ending))),
    options.ways.includes("voice") && record(sentencesOf("voice")),
  ]);
  const cells: Cell[] = [];
  for (const name of (Object.keys(WAYS) as WayName[]).filter((each) => options.ways.includes(each))) {
    const passes = pLimit(WAYS[name].waits ? stores.length : 1).map(stores, (store, n) =>
      pass(name, store, houses[n]!),
    );
    cells.push(...(await passes).flat());
    console.error(`${WAYS[name].title}: done after ${process.uptime().toFixed(0)} s`);
  }
  return cells;
}

const catalogue = skills.flatMap(({ actions }) => actions.filter(isChosen).map(({ id }) => id));
const partial = SCENES.flat().flatMap(({ id, declines }) => (declines ? id : []));
console.log(tablesOf(await measure(), { catalogue, partial, full: options.full }));
// The stand-in for Telegram would sit out its last long poll.
process.exit();
