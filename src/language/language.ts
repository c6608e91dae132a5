import type { Call, Signatures } from "../core/action.ts";
import type { Expectation } from "../core/hearing.ts";
import type { Data } from "../core/line.ts";
import type { Pack } from "../core/pack.ts";
import { compileGrammar, contentsOf, movesFrom } from "./grammar.ts";
import { createHonesty, type Honesty } from "./honesty.ts";
import { createLexicon, type Lexicon } from "./lexicon.ts";
import { type Match, matchOf, type Progress, startProgress } from "./progress.ts";
import { createReplies, type Replies } from "./reply.ts";
import type { Now, SlotParser } from "./slots/parser.ts";
import { slotParsers } from "./slots/parsers.ts";
import { textsOf, wordsOf } from "./words.ts";

/** Templates that can be looked for anywhere in a sentence. */
export interface Pieces {
  start: Progress;
  literals: Set<string>;
  parsers: Set<SlotParser>;
}

/** A pack, compiled for a set of actions. */
export interface Language {
  pack: Pack;
  lexicon: Lexicon;
  replies: Replies;
  honesty: Honesty;
  start(expecting?: Expectation): Progress;
  match(text: string, expecting?: Expectation): Match | undefined;
  pieces(action: string, templates: string[]): Pieces;
  /** What the text gives as the whole of one slot of an action. */
  slotsIn(action: string, slot: string, text: string): Data | undefined;
  /** The words that the grammar's sentences can begin with. */
  firstWords(): Iterable<string>;
  /** Turns slots such as "at five" into what they mean now. */
  resolve(call: Call, now: Now): Call;
}

export function createLanguage(pack: Pack, signatures: Signatures, wakePhrases: string[]): Language {
  const lexicon = createLexicon(pack);
  const addresses = wakePhrases.map((phrase) => `[${pack.greetings.join("|")}] ${textsOf(phrase).join(" ")}`);
  const parsers = slotParsers(pack, lexicon);
  const grammar = compileGrammar(pack, signatures, parsers, addresses);
  const fillers = new Set(pack.fillers);
  const start = (expecting?: Expectation): Progress =>
    startProgress(grammar.start(expecting), signatures, fillers, pack.joining);
  return {
    pack,
    lexicon,
    replies: createReplies(pack),
    honesty: createHonesty(pack, wakePhrases),
    start,
    slotsIn(action, slot, text) {
      // Some types, such as a flag, are constants of a sentence and have no words of their own.
      if (!parsers[signatures[action]![slot]!.type]) return undefined;
      const progress = startProgress(grammar.pieces(action, [`{${slot}}`]), {}, fillers, pack.joining);
      return matchOf(progress, wordsOf(text))?.calls[0]?.slots;
    },
    firstWords: () => movesFrom(grammar.start(), false).words.keys(),
    pieces(action, templates) {
      const node = grammar.pieces(action, templates);
      // With no signatures, a piece is not unfinished for lack of a required slot.
      return { start: startProgress(node, {}, fillers, pack.joining), ...contentsOf(node) };
    },
    resolve: (call, now) =>
      Object.entries(signatures[call.id] ?? {}).reduce((resolved, [name, { type }]) => {
        const slots = name in resolved.slots ? parsers[type]?.resolve?.(name, resolved, now) : undefined;
        return slots ? { id: call.id, slots } : resolved;
      }, call),
    match: (text, expecting) => matchOf(start(expecting), wordsOf(text)),
  };
}
