import { parseArgs } from "node:util";
import { understand } from "../src/assistant/understand.ts";
import type { Call } from "../src/core/action.ts";
import { MAX_REQUEST_LENGTH } from "../src/core/hearing.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { readClassifier } from "../src/language/learned/classifier.ts";
import { createMatcher, type Matcher } from "../src/language/learned/matcher.ts";
import { skills } from "../src/skills/index.ts";
import { languageFor, loadPack } from "../src/wiring/household.ts";
import { matcherFor } from "../src/wiring/matcher.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { fit } from "../train/matcher-fit.ts";
import { isHeldOut, type Labelled, lessonsOf, overheard, ownRows, readRows } from "../train/matcher-lessons.ts";
import { stored } from "../train/matcher-store.ts";

const FOLDS = 5;

import { cpuMs } from "./figures.ts";

const { values, positionals } = parseArgs({ options: { folds: { type: "boolean" } }, allowPositionals: true });
const [data] = positionals;
if (!data) {
  console.error("Usage: npm run bench -- DATA --only requests [--folds]");
  process.exit(2);
}

const settings = defaultSettings();
const language = languageFor(await loadPack(settings.language), settings);
const now = { nowMs: Date.parse("2027-03-10T15:00:00+01:00"), timeZone: "Europe/Rome" };

interface Tried extends Labelled {
  call: Call | undefined;
  guessed: boolean;
  byGrammar: boolean;
  ms: number;
}

async function attempt(rows: Labelled[], matcher: Matcher): Promise<Tried[]> {
  const situation = { language, matcher: () => matcher, embed: embedHere, conversation: {}, ...now };
  const tried: Tried[] = [];
  for (const row of rows) {
    const beforeMs = cpuMs();
    const understood = await understand(row, situation);
    const ms = cpuMs() - beforeMs;
    const guessed = understood.kind === "question" && !!understood.guess;
    const { calls } =
      understood.kind === "question" ? understood.question : understood.kind === "calls" ? understood : { calls: [] };
    tried.push({
      ...row,
      call: guessed ? undefined : calls[0],
      guessed,
      byGrammar: !!language.match(row.text),
      ms,
    });
  }
  return tried;
}

function isRight({ call, expect, seconds }: Tried): boolean {
  return (
    !!call && expect.includes(call.id) && (!seconds || call.id !== "timer.start" || call.slots.seconds === seconds)
  );
}

function report(title: string, tried: Tried[]): void {
  const wanted = tried.filter(({ expect }) => expect.length);
  const others = tried.filter(({ expect }) => !expect.length);
  const share = (rows: Tried[], test: (row: Tried) => unknown): string =>
    `${((100 * rows.filter(test).length) / rows.length).toFixed(1)}%`;
  console.log(title);
  if (wanted.length) {
    console.log(
      `  ${wanted.length} in scope: ${share(wanted, isRight)} right (${share(wanted, (row) => isRight(row) && row.byGrammar)} by the grammar)`,
    );
    console.log(
      `    ${share(wanted, (row) => row.call && !isRight(row))} wrong, ${share(wanted, (row) => row.guessed)} "did you mean"`,
    );
  }
  console.log(
    `  ${others.length} out of scope: ${share(others, (row) => row.call)} acted on, ${share(others, (row) => row.guessed)} "did you mean"`,
  );
}

function reportTime(title: string, tried: Tried[]): void {
  const times = tried.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))]!.toFixed(1);
  console.log(`${title}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms`);
}

/** For tuning: each fifth of the training rows, understood by a matcher that was trained on the rest. */
async function crossValidate(rows: Labelled[], folder: string): Promise<void> {
  const lessons = await lessonsOf([...rows, ...(await ownRows(folder, language))], language, embedHere);
  const actions = skills.flatMap((skill) => skill.actions);
  const tried: Tried[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const isTested = (_: unknown, n: number): boolean => n < rows.length && n % FOLDS === fold;
    const classifier = readClassifier(stored(fit(lessons.filter((each, n) => !isTested(each, n))), language.pack));
    tried.push(...(await attempt(rows.filter(isTested), createMatcher(language, actions, classifier))));
  }
  for (const row of tried)
    if (row.call ? !isRight(row) : row.expect.length) console.log(row.text, "=>", row.call?.id, row.expect);
  report("Cross-validated", tried);
}

async function measure(heldOut: Labelled[], folder: string): Promise<void> {
  const matcher = matcherFor(language);
  const unlabelled = (texts: string[]): Labelled[] => texts.map((text) => ({ text, expect: [] }));
  report("Held out", await attempt(heldOut, matcher));
  report(
    "Coffee orders, book passages and jumbled words",
    await attempt(unlabelled(await overheard(folder, 2)), matcher),
  );

  const warm = await attempt(heldOut, matcher);
  reportTime("Any sentence", warm);
  reportTime(
    "By the grammar",
    warm.filter((row) => row.byGrammar),
  );
  reportTime(
    "By the matcher",
    warm.filter((row) => !row.byGrammar),
  );
  const repeated = [
    ["add ", "eggs and "],
    ["remind me to ", "call at five "],
    ["play ", "jazz and play "],
    ["", "one plus "],
    ["", "no, "],
    ["", "x"],
  ];
  const longest = repeated.map(([start, part]) => start!.padEnd(MAX_REQUEST_LENGTH, part));
  reportTime(`${MAX_REQUEST_LENGTH} characters`, await attempt(unlabelled(longest), matcher));
}

const rows = await readRows<Labelled>(data, "text/requests");
if (values.folds)
  await crossValidate(
    rows.filter((row) => !isHeldOut(row)),
    data,
  );
else await measure(rows.filter(isHeldOut), data);
