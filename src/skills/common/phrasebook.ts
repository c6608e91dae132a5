import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { Slots } from "../../core/slots.ts";
import { compileGrammar } from "../../language/grammar.ts";
import { matchOf, type Progress, startProgress } from "../../language/progress.ts";
import type { SlotParser } from "../../language/slots/parser.ts";
import { textsOf, type Word } from "../../language/words.ts";

/** The slots that the words give a template, if they fit it. */
export type Phrasebook = (template: string, words: readonly Word[]) => Data | undefined;

interface PhrasebookOptions {
  slots?: Slots;
  parsers?: Record<string, SlotParser>;
  wakePhrases?: string[];
  fillers?: string[];
}

/** Matches the pack's rules apart from the grammar, with slots of a skill's own, and at no cost to hearing. */
export function phrasebookOf(
  pack: Pack,
  { slots = {}, parsers = {}, wakePhrases = [], fillers = [] }: PhrasebookOptions = {},
): Phrasebook {
  const skills = pack.skills.map(({ rules }) => ({ rules, sentences: {}, replies: {} }));
  const addresses = wakePhrases.map((phrase) => `[${pack.greetings.join("|")}] ${textsOf(phrase).join(" ")}`);
  const grammar = compileGrammar({ ...pack, skills }, { phrase: slots }, parsers, addresses);
  const starts = new Map<string, Progress>();
  return (template, words) => {
    if (!starts.has(template))
      starts.set(template, startProgress(grammar.pieces("phrase", [template]), {}, new Set(fillers)));
    return matchOf(starts.get(template)!, words)?.calls[0]?.slots;
  };
}

/** A slot that takes any words that `parse` makes something of. */
export function anyWords(parse: SlotParser["parse"], more: Partial<SlotParser> = {}): SlotParser {
  return { maxWords: 1000, fit: () => "free", fitStart: () => "free", ending: () => "open", parse, ...more };
}
