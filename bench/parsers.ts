import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { crc32 } from "node:zlib";
import type { When } from "../src/core/slot-types/time.ts";
import { createLexicon } from "../src/language/lexicon.ts";
import { slotParsers } from "../src/language/slots/parsers.ts";
import { DAY_MS, dayOf } from "../src/language/time/calendar.ts";
import { dayMeant } from "../src/language/time/days.ts";
import { minutesMeant } from "../src/language/time/moment.ts";
import { amended, namesDay } from "../src/language/time/pieces.ts";
import { wordsOf } from "../src/language/words.ts";
import { loadPack } from "../src/wiring/household.ts";

/**
 * Measures the slot parsers on the Recognizers-Text cases (Microsoft and contributors, MIT), each given the words
 * that its case marks. A fifth of the cases, chosen by checksum, is held out: `--verbose` never shows those.
 *
 *   npm run bench -- DATA --only parsers [--verbose]
 */
const { values: options, positionals } = parseArgs({
  options: { verbose: { type: "boolean" } },
  allowPositionals: true,
});
const [folder] = positionals;
if (!folder) throw new Error("Give the data folder, which has text/recognizers in it.");

interface Spec {
  Context?: { ReferenceDateTime: string };
  Results: {
    Text: string;
    TypeName?: string;
    Resolution?: { value?: string; values?: { value?: string }[] };
    Value?: { FutureResolution: Record<string, string> };
  }[];
}

interface Case {
  kind: string;
  text: string;
  /** Any one of them is right. */
  wanted: string[];
  nowMs: number;
}

function casesOf(file: string): Case[] {
  const specs: Spec[] = JSON.parse(
    new TextDecoder().decode(readFileSync(join(folder!, "text/recognizers", `${file}.json`))),
  );
  return specs.flatMap(({ Context, Results }) =>
    Results.map(({ Text, TypeName, Resolution, Value }) => {
      const [own] = Object.entries(Value?.FutureResolution ?? {});
      const values = [own?.[1], Resolution?.value, ...(Resolution?.values ?? []).map(({ value }) => value)];
      return {
        kind: own?.[0] ?? TypeName?.replace("datetimeV2.", "") ?? "",
        text: Text,
        wanted: values.filter((value) => value !== undefined),
        nowMs: Date.parse(`${Context?.ReferenceDateTime.slice(0, 19) ?? "2016-11-07T00:00:00"}Z`),
      };
    }),
  );
}

/** Leaves out ranges, sets, the past, lengths over a week, and numbers beyond a million or in scientific notation. */
function isForKitchen({ kind, text, wanted, nowMs }: Case): boolean {
  if (kind === "number") return Math.abs(Number(wanted[0])) <= 1e6 && !/\de|\^/i.test(text);
  if (kind === "duration") return Number(wanted[0]) <= 7 * 86_400;
  if (kind === "time") return wanted.length > 0;
  const ahead = (value: string): boolean => dayOf(Date.parse(value.slice(0, 10))) >= dayOf(nowMs);
  return ["date", "datetime"].includes(kind) && wanted.some(ahead);
}

const pack = await loadPack("en");
const parsers = slotParsers(pack, createLexicon(pack));
/** The speaker keeps times to the minute, and lengths to the second. */
const toMinute = (value: string): string => value.replace(/(:\d\d):\d\d$/, "$1");
const stamp = (ms: number): string => new Date(ms).toISOString().slice(0, 19).replace("T", " ");

/** "Asks" is for words that were understood, and leave open something that the speaker asks about. */
function outcomeOf({ kind, text, wanted, nowMs }: Case): [outcome: string, got?: unknown] {
  const words = wordsOf(text);
  const judged = (got: string) =>
    [wanted.some((each) => toMinute(each) === toMinute(got)) ? "right" : "wrong", got] as [string, string];
  if (kind === "number" || kind === "duration") {
    const value = parsers[kind]!.parse(words) as number | undefined;
    if (value === undefined) return ["unread"];
    return [Math.abs(value - Number(wanted[0])) <= (kind === "duration" ? 0.5 : 1e-6) ? "right" : "wrong", value];
  }
  const when = (parsers.looseMoment!.parse(words) as When[] | undefined)?.reduce(amended, {});
  if (!when) return ["unread"];
  if (when.seconds !== undefined) return judged(stamp(nowMs + when.seconds * 1000));
  const timeMs = (minutesMeant(when, "reminder")[0]! % 1440) * 60_000;
  if (kind !== "date" && when.hour === undefined) return ["asks"];
  if (kind === "time") return judged(stamp(timeMs).slice(11));
  const days = dayMeant(when, dayOf(nowMs));
  if (!Array.isArray(days) || !namesDay(when)) return ["asks"];
  return judged(stamp(days[0]! * DAY_MS + (kind === "date" ? 0 : timeMs)).slice(0, kind === "date" ? 10 : 19));
}

const table: Record<string, Record<string, number>> = {};
const cases = ["NumberModel", "DurationParser", "TimeParser", "DateTimeModel"].flatMap(casesOf).filter(isForKitchen);
for (const each of cases) {
  const heldOut = crc32(each.text.toLowerCase()) % 5 === 0;
  const [outcome, got] = outcomeOf(each);
  for (const name of [each.kind, "all"].map((kind) => `${heldOut ? "held out" : "tuning"}: ${kind}`)) {
    const row = table[name] ?? { cases: 0, right: 0, asks: 0, unread: 0, wrong: 0 };
    table[name] = { ...row, cases: row.cases! + 1, [outcome]: row[outcome]! + 1 };
  }
  if (options.verbose && !heldOut && outcome !== "right") {
    console.log(
      outcome,
      each.kind,
      JSON.stringify(each.text),
      ...(got === undefined ? [] : [got, "for", ...each.wanted]),
    );
  }
}
console.table(Object.fromEntries(Object.entries(table).sort()));
