import type { Data } from "../../core/line.ts";
import type { Language, Pieces } from "../language.ts";
import type { Match } from "../progress.ts";
import { textsOf, type Word, wordsOf } from "../words.ts";

/**
 * What is lost with a word that no piece took: nothing, a `figure` such as a number or a day, which some slot has in
 * its vocabulary, or perhaps a name, if it is `strange`.
 */
type Leftover = "idle" | "figure" | "strange";

export interface Filled {
  slots: Data;
  leftovers: { at: number; kind: Leftover }[];
  /** Low if the action's own words explain the sentence. */
  cost: number;
}

/** Covers as much of a sentence as it can with an action's templates, wherever they stand, and gives their slots. */
export interface Filler {
  request(words: readonly Word[], id: string): Filled;
  answer(words: readonly Word[], id: string, answers: string[]): Filled;
}

/** Beside the cost of a word in a free slot, which is about 1: such a slot takes strange words and leaves idle ones. */
const PASSING_COST: Record<Leftover, number> = { idle: 0.5, strange: 1.5, figure: 3 };
/** For ending a free slot in mid-phrase, which would make "get" of "get help". */
const CUT_COST = 1.3;
const PIECE_COST = 0.05;
const READINGS_KEPT = 6;

interface Reading extends Filled {
  /** Its last piece ended in a free slot that could have gone on. */
  cut: boolean;
}

interface Wording extends Pieces {
  /** People use this word to ask for the action. */
  isOwn(text: string): boolean;
}

export function createFiller(language: Language): Filler {
  const { pack, lexicon } = language;
  const idle = new Set([...pack.functionWords, ...pack.cues.idle, ...pack.fillers].flatMap(textsOf));
  const compiled = new Map<string, Wording>();
  const textsUnder = (kind: "sentences" | "fragments" | "answers" | "examples", key: string): string[] =>
    pack.skills.flatMap((skill) => skill[kind]?.[key] ?? []);

  function wordingOf(key: string, id: string, templates: () => string[]): Wording {
    if (!compiled.has(key)) {
      const pieces = language.pieces(id, [...templates(), pack.frame.before, pack.frame.after]);
      const bare = { ...pieces, isOwn: (text: string) => pieces.literals.has(text) };
      // Covering all of the examples would make an action's first request ten times slower than the rest.
      const examples = textsUnder("examples", key).map((text) => ({
        words: wordsOf(text),
        left: undefined as string[] | undefined,
      }));
      const isLeftOver = (text: string): boolean =>
        examples.some((example) => {
          if (!example.words.some((word) => word.text === text)) return false;
          example.left ??= cover(example.words, bare, idle).leftovers.map(({ at }) => example.words[at]!.text);
          return example.left.includes(text);
        });
      // What is left over of the action's own examples is how people ask for it, and names nothing.
      compiled.set(key, { ...pieces, isOwn: (text) => bare.isOwn(text) || (!lexicon.knows(text) && isLeftOver(text)) });
    }
    return compiled.get(key)!;
  }

  return {
    request(words, id) {
      const templates = (): string[] => [...textsUnder("fragments", id), ...textsUnder("sentences", id)];
      return cover(words, wordingOf(id, id, templates), idle);
    },
    answer(words, id, answers) {
      const templates = (): string[] => answers.flatMap((name) => textsUnder("answers", name));
      return cover(words, wordingOf(`${id} ${answers}`, id, templates), idle);
    },
  };
}

function cover(words: readonly Word[], { start, isOwn, parsers }: Wording, idle: ReadonlySet<string>): Filled {
  function kindOf({ text }: Word): Leftover {
    if (idle.has(text)) return "idle";
    if (parsers.values().some((parser) => parser.fit(text, []) === "own")) return "figure";
    return isOwn(text) ? "idle" : "strange";
  }

  const upTo: Reading[][] = [[{ slots: {}, leftovers: [], cost: 0, cut: false }], ...words.map(() => [])];
  for (const [at, word] of words.entries()) {
    const readings = cheapest(upTo[at]!);
    const kind = kindOf(word);
    for (const { slots, leftovers, cost, cut } of readings) {
      const passing = PASSING_COST[kind] + (cut ? CUT_COST : 0);
      upTo[at + 1]!.push({ slots, leftovers: [...leftovers, { at, kind }], cost: cost + passing, cut: false });
    }

    const matches: (Match | undefined)[] = [];
    for (let progress = start.next(word); progress; ) {
      const next = words[at + matches.push(progress.match())];
      progress = next && progress.next(next);
    }
    for (const [n, match] of matches.entries()) {
      if (!match) continue;
      const couldGoOn = (matches[n + 1]?.cost ?? 0) - match.cost > PASSING_COST.idle;
      const cut = match.ending === "open" && couldGoOn && !words[at + n]!.pause;
      for (const { slots: before, leftovers, cost } of readings) {
        const slots = merged(before, match.calls[0]!.slots);
        if (slots) upTo[at + n + 1]!.push({ slots, leftovers, cost: cost + match.cost + PIECE_COST, cut });
      }
    }
  }
  return cheapest(upTo[words.length]!)[0]!;
}

/** The cheapest reading for each set of slots. */
function cheapest(readings: Reading[]): Reading[] {
  const bySlots = Map.groupBy(
    readings.sort((a, b) => a.cost - b.cost),
    ({ slots, cut }) => `${Object.keys(slots).sort()} ${cut}`,
  );
  return Array.from(bySlots.values(), (alike) => alike[0]!).slice(0, READINGS_KEPT);
}

/** Undefined if a slot would get a second value. A slot may come in parts, as the day and the hour of a moment do. */
function merged(before: Data, added: Data): Data | undefined {
  const fieldsOf = (parts: unknown[]): string[] =>
    parts.flatMap((part) => (typeof part === "object" ? Object.keys(part!) : "whole"));
  const slots = { ...before };
  for (const [name, value] of Object.entries(added)) {
    const earlier = slots[name];
    if (earlier === undefined || earlier === value) slots[name] = value;
    else if (!Array.isArray(earlier) || !Array.isArray(value)) return undefined;
    else if (fieldsOf(earlier).some((field) => fieldsOf(value).includes(field))) return undefined;
    else slots[name] = [...earlier, ...value];
  }
  return slots;
}
