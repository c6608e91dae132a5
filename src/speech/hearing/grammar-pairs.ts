import type { Practice } from "../../core/pack.ts";
import { pick, seeded, sentenceDrawer } from "../../language/check/draw.ts";
import type { Language } from "../../language/language.ts";
import { countPairs, countsOf, pairsOf, type WordPairs } from "./word-odds.ts";

const SENTENCES_PER_ACTION = 40;

/** The pairs of words in sentences drawn from a language's own grammar, which cover what real requests do not. */
export function grammarPairs(language: Language, practice: Practice, real: WordPairs = {}): WordPairs {
  const random = seeded(1);
  const draw = sentenceDrawer(language, practice, random);
  const actions = language.pack.skills
    .flatMap((skill) => Object.entries(skill.sentences))
    .filter(([, all]) => all.length);
  const sentences = actions.flatMap(([id, templates]) =>
    Array.from({ length: SENTENCES_PER_ACTION }, () => draw(id, pick(random, templates))),
  );
  const pairs = countPairs(sentences, language, countsOf(real));
  for (const [id, templates] of actions) {
    for (const word of language.pieces(id, templates).literals)
      if (!pairs.has(word)) pairs.set(word, new Map([["", 1]]));
  }
  return pairsOf(pairs);
}
