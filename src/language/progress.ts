import type { Call, Signatures } from "../core/action.ts";
import type { Joining } from "../core/pack.ts";
import { type GrammarNode, type Mark, movesFrom, type SlotEdge } from "./grammar.ts";
import type { Ending, Fit, SlotParser } from "./slots/parser.ts";
import { beginningsOf, readingsOf } from "./spelling.ts";
import type { Word } from "./words.ts";

export interface Match {
  calls: Call[];
  /** How many words in free slots are unfamiliar. */
  unfamiliar: number;
  /** How much of the sentence is left to free slots: about one for each word. */
  cost: number;
  ending: Ending;
}

/** How far a sentence has come through the grammar. It never changes, so a search can branch from it. */
export interface Progress {
  /** Undefined if no sentence goes on with this word. */
  next(word: Word): Progress | undefined;
  /** The fewest unfamiliar words of any reading in which a word that begins so comes next. */
  unfamiliarWith(prefix: string): number | undefined;
  /** The fewest unfamiliar words of any reading so far. */
  readonly unfamiliar: number;
  /** The best reading, if the sentence can end here. */
  match(): Match | undefined;
}

/** One reading of the words so far. */
interface Thread {
  /** Where it stands, or will stand when its slot ends. */
  node: GrammarNode;
  inSlot?: { edge: SlotEdge; words: Word[] };
  /** The slot that its last word ended. */
  closed?: { parser: SlotParser; words: Word[] };
  marks: (Mark | Unparsed)[];
  /** The parser of its latest slot that is still unparsed, and so may yet turn out not to fit. */
  unproven?: SlotParser;
  cost: number;
  unfamiliar: number;
}

type Unparsed = { slot: string; parse(): unknown };

/** The cheapest reading wins: the one that leaves the fewest words to free slots, and then has the fewest calls. */
const COST: Record<Fit, number> = { own: 0.01, familiar: 0.7, unfamiliar: 1, free: 1.1 };
const CALL_COST = 0.8;
/** So that a word which fits as it stands is not taken apart. */
const CUT_COST = 0.03;
const MOST_IN_SLOTS = 120;
/** A longer slot is parsed only once the sentence is over. Parsing it again at every word would take seconds. */
const MOST_PARSED_AT_ONCE = 24;

export function startProgress(
  node: GrammarNode,
  signatures: Signatures,
  fillers: ReadonlySet<string>,
  joining?: Joining,
): Progress {
  function progress(threads: Thread[], afterPause: boolean): Progress {
    return {
      unfamiliar: Math.min(...threads.map((thread) => thread.unfamiliar)),
      next(word) {
        if (fillers.has(word.text)) return progress(threads, afterPause);
        const next = advance(threads, word, afterPause);
        for (const words of joining ? readingsOf(word, joining) : []) {
          const cut = words.reduce((sofar, part, n) => advance(sofar, part, afterPause && !n), threads);
          next.push(...cut.map((thread) => ({ ...thread, cost: thread.cost + CUT_COST })));
          next.sort((a, b) => a.cost - b.cost);
        }
        return next.length ? progress(next, word.pause) : undefined;
      },
      unfamiliarWith(prefix) {
        let fewest = Infinity;
        for (const thread of threads) {
          const moves = thread.inSlot ? undefined : movesFrom(thread.node, afterPause);
          if (moves?.prefixes.has(prefix) || fillers.has(prefix)) fewest = Math.min(fewest, thread.unfamiliar);
          if (fewest <= thread.unfamiliar) continue;
          for (const { edge } of moves?.slots ?? [thread.inSlot!]) {
            const fit = edge.parser.fitStart(prefix);
            if (fit) fewest = Math.min(fewest, thread.unfamiliar + Number(fit === "unfamiliar"));
          }
        }
        for (const [first, rest] of joining ? beginningsOf(prefix, joining) : []) {
          const begun = progress(advance(threads, first, afterPause), false);
          fewest = Math.min(fewest, (rest ? begun.unfamiliarWith(rest) : begun.unfamiliar) ?? Infinity);
        }
        return fewest === Infinity ? undefined : fewest;
      },
      match() {
        for (const thread of threads) {
          const end = thread.inSlot ? undefined : movesFrom(thread.node, false).end;
          const calls = end && callsOf([...thread.marks, ...end]);
          if (!calls) continue;
          const { id, slots } = calls.at(-1)!;
          const lacking = Object.entries(signatures[id] ?? {}).some(
            ([name, slot]) => slot.required && !(name in slots),
          );
          const ending = lacking
            ? "unfinished"
            : (thread.closed?.parser.ending(thread.closed.words, slots) ?? "closed");
          return { calls, unfamiliar: thread.unfamiliar, cost: thread.cost - calls.length * CALL_COST, ending };
        }
        return undefined;
      },
    };
  }
  return progress([{ node, marks: [], cost: 0, unfamiliar: 0 }], false);
}

export function matchOf(start: Progress, words: readonly Word[]): Match | undefined {
  return words.reduce((progress: Progress | undefined, word) => progress?.next(word), start)?.match();
}

/** The readings after one more word, cheapest first. */
function advance(threads: Thread[], word: Word, afterPause: boolean): Thread[] {
  const inSlots: Thread[] = [];
  const atNodes = new Map<GrammarNode, Thread>();
  const unproven = new Map<SlotParser, Map<GrammarNode, Thread>>();
  const arrive = (thread: Thread): void => {
    // A reading that may still fail must not push out one of another kind.
    if (thread.unproven && !unproven.has(thread.unproven)) unproven.set(thread.unproven, new Map());
    const rivals = thread.unproven ? unproven.get(thread.unproven)! : atNodes;
    if (thread.cost < (rivals.get(thread.node)?.cost ?? Infinity)) rivals.set(thread.node, thread);
  };
  // Many sentences have the same slot at the same place, and it is parsed once for all of them.
  const parsed = new Map<SlotParser, Map<string, unknown>>();
  const parse = (parser: SlotParser, words: Word[]): unknown => {
    const bySpan = parsed.get(parser) ?? new Map();
    // Two readings of a compound can give slots of one length.
    const span = words[0]!.text + words.length;
    if (!bySpan.has(span)) parsed.set(parser, bySpan.set(span, parser.parse(words)));
    return bySpan.get(span);
  };

  function feed(thread: Thread, edge: SlotEdge, before: Word[], passed: Mark[]): void {
    const { parser, name, to } = edge;
    const fit = before.length < parser.maxWords ? parser.fit(word.text, before) : undefined;
    if (!fit) return;
    const words = [...before, word];
    const { marks, cost } = passing(thread, passed);
    const fed = {
      node: to,
      marks,
      unproven: thread.unproven,
      cost: cost + COST[fit],
      unfamiliar: thread.unfamiliar + Number(fit === "unfamiliar"),
    };
    inSlots.push({ ...fed, inSlot: { edge, words } });
    if (words.length > MOST_PARSED_AT_ONCE) {
      const unparsed = { slot: name, parse: () => parser.parse(words) };
      arrive({ ...fed, marks: [...marks, unparsed], unproven: parser, closed: { parser, words } });
      return;
    }
    const value = parse(parser, words);
    if (value === undefined) return;
    if (parser.clashes && partsOf(name, marks).some((earlier) => parser.clashes!(earlier, value))) return;
    arrive({ ...fed, marks: [...marks, { slot: name, value }], closed: { parser, words } });
  }

  for (const thread of threads) {
    if (thread.inSlot) {
      feed(thread, thread.inSlot.edge, thread.inSlot.words, []);
      continue;
    }
    const moves = movesFrom(thread.node, afterPause);
    for (const { to, costOf, marks: passed } of moves.words.get(word.text) ?? []) {
      const misspelt = costOf ? costOf(word) : 0;
      if (misspelt === undefined) continue;
      const { marks, cost } = passing(thread, passed);
      arrive({ node: to, unfamiliar: thread.unfamiliar, unproven: thread.unproven, marks, cost: cost + misspelt });
    }
    for (const { edge, marks } of moves.slots) feed(thread, edge, [], marks);
  }
  const arrived = [atNodes, ...unproven.values()].flatMap((rivals) => [...rivals.values()]);
  // Hundreds of sentences can share a word such as "what". The grammar's size bounds those, and none may be lost.
  let slotted = 0;
  return [...arrived, ...inSlots]
    .sort((a, b) => a.cost - b.cost)
    .filter(({ inSlot, closed }) => !(inSlot ?? closed) || ++slotted <= MOST_IN_SLOTS);
}

/** What the latest call has been given for a slot so far. */
function partsOf(slot: string, marks: Thread["marks"]): unknown[] {
  const own = marks.slice(marks.findLastIndex((mark) => "call" in mark) + 1);
  return own.flatMap((mark) => ("value" in mark && mark.slot === slot ? [mark.value] : []));
}

function passing(thread: Thread, marks: Mark[]): Pick<Thread, "marks" | "cost"> {
  if (!marks.length) return { marks: thread.marks, cost: thread.cost };
  const calls = marks.filter((mark) => "call" in mark).length;
  return { marks: [...thread.marks, ...marks], cost: thread.cost + calls * CALL_COST };
}

/** Undefined if a long slot does not parse after all. */
function callsOf(marks: Thread["marks"]): Call[] | undefined {
  const calls: Call[] = [];
  for (const mark of marks) {
    if ("call" in mark) {
      calls.push({ id: mark.call, slots: {} });
      continue;
    }
    const { slots } = calls.at(-1)!;
    const earlier = slots[mark.slot];
    const value = "parse" in mark ? mark.parse() : mark.value;
    if (value === undefined) return undefined;
    slots[mark.slot] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  return calls;
}
