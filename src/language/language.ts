import type { Call, Signatures } from "../core/action.ts";
import type { Expectation } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import { compileGrammar } from "./grammar.ts";
import { createLexicon, type Lexicon } from "./lexicon.ts";
import { type Match, type Progress, startProgress } from "./progress.ts";
import { createReplies, type Replies } from "./reply.ts";
import type { Now } from "./slots/parser.ts";
import { slotParsers } from "./slots/parsers.ts";
import { textsOf, wordsOf } from "./words.ts";

/** A pack, compiled for a set of actions. */
export interface Language {
  pack: Pack;
  lexicon: Lexicon;
  replies: Replies;
  start(expecting?: Expectation): Progress;
  match(text: string, expecting?: Expectation): Match | undefined;
  /** Turns slots such as "at five" into what they mean now. */
  resolve(call: Call, now: Now): Call;
}

export function createLanguage(pack: Pack, signatures: Signatures, wakePhrases: string[]): Language {
  const lexicon = createLexicon(pack);
  const addresses = wakePhrases.map((phrase) => `[${pack.greetings.join("|")}] ${textsOf(phrase).join(" ")}`);
  const parsers = slotParsers(pack, lexicon);
  const grammar = compileGrammar(pack, signatures, parsers, addresses);
  const fillers = new Set(pack.fillers);
  const start = (expecting?: Expectation): Progress => startProgress(grammar.start(expecting), signatures, fillers);
  return {
    pack,
    lexicon,
    replies: createReplies(pack),
    start,
    resolve: (call, now) =>
      Object.entries(signatures[call.id] ?? {}).reduce((resolved, [name, { type }]) => {
        const slots = name in resolved.slots ? parsers[type]?.resolve?.(name, resolved, now) : undefined;
        return slots ? { id: call.id, slots } : resolved;
      }, call),
    match: (text, expecting) =>
      wordsOf(text)
        .reduce((progress: Progress | undefined, word) => progress?.next(word), start(expecting))
        ?.match(),
  };
}
