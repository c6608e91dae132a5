import type { Data } from "../../core/line.ts";
import type { Pieces } from "../language.ts";
import type { Match } from "../progress.ts";
import type { Word } from "../words.ts";

/**
 * What is lost with a word that no piece took: nothing, a `figure` such as a number or a day, which some slot has in
 * its vocabulary, or perhaps a name, if it is `strange`.
 */
export type Leftover = "idle" | "figure" | "strange";

export interface Filled {
  slots: Data;
  leftovers: { at: number; kind: Leftover }[];
}

/** Beside the cost of a word in a free slot, which is about 1: such a slot takes strange words and leaves idle ones. */
const PASSING_COST: Record<Leftover, number> = { idle: 0.5, strange: 1.5, figure: 3 };
/** For ending a free slot in mid-phrase, which would make "get" of "get help". */
const CUT_COST = 1.3;
const PIECE_COST = 0.05;
const READINGS_KEPT = 6;

interface Reading extends Filled {
  cost: number;
  /** Its last piece ended in a free slot, with no pause after it. */
  open: boolean;
}

/** Covers as much of a sentence as it can with pieces, wherever they stand, and gives their slots. */
export function fill(words: readonly Word[], pieces: Pieces, idle: ReadonlySet<string>): Filled {
  function kindOf({ text }: Word): Leftover {
    if (idle.has(text)) return "idle";
    if ([...pieces.parsers].some((parser) => parser.fit(text, []) === "own")) return "figure";
    return pieces.literals.has(text) ? "idle" : "strange";
  }

  const upTo: Reading[][] = [[{ slots: {}, leftovers: [], cost: 0, open: false }], ...words.map(() => [])];
  for (const [at, word] of words.entries()) {
    const readings = cheapest(upTo[at]!);
    const kind = kindOf(word);
    for (const { slots, leftovers, cost, open } of readings) {
      const passing = PASSING_COST[kind] + (open ? CUT_COST : 0);
      upTo[at + 1]!.push({ slots, leftovers: [...leftovers, { at, kind }], cost: cost + passing, open: false });
    }
    let progress = pieces.start.next(word);
    for (let end = at + 1; progress; progress = words[end] && progress.next(words[end++]!)) {
      const match = progress.match();
      if (match) upTo[end]!.push(...readings.flatMap((reading) => joined(reading, match, words[end - 1]!)));
    }
  }
  return cheapest(upTo[words.length]!)[0]!;
}

/** The cheapest reading for each set of slots. */
function cheapest(readings: Reading[]): Reading[] {
  const bySlots = Map.groupBy(
    readings.sort((a, b) => a.cost - b.cost),
    ({ slots, open }) => `${Object.keys(slots).sort()} ${open}`,
  );
  return Array.from(bySlots.values(), (alike) => alike[0]!).slice(0, READINGS_KEPT);
}

/** Nothing if the piece gives a slot a second value. As in the grammar, lists add up. */
function joined(reading: Reading, match: Match, last: Word): Reading[] {
  const slots = { ...reading.slots };
  for (const [name, value] of Object.entries(match.calls[0]!.slots)) {
    const earlier = slots[name];
    if (earlier !== undefined && earlier !== value && !Array.isArray(earlier)) return [];
    slots[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  const open = match.ending === "open" && match.cost > PASSING_COST.idle && !last.pause;
  return [{ slots, leftovers: reading.leftovers, cost: reading.cost + match.cost + PIECE_COST, open }];
}
