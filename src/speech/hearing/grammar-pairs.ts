import type { Practice } from "../../core/pack.ts";
import { pick, seeded, sentenceDrawer } from "../../language/check/draw.ts";
import type { Language } from "../../language/language.ts";
import { countPairs, type WordPairs } from "./word-odds.ts";

const SENTENCES_PER_ACTION = 40;

/** For a language with no set of real requests: the pairs of words in sentences drawn from its own grammar. */
export function grammarPairs(language: Language, practice: Practice): WordPairs {
  const random = seeded(1);
  const draw = sentenceDrawer(language, practice, random);
  const actions = language.pack.skills
    .flatMap((skill) => Object.entries(skill.sentences))
    .filter(([, all]) => all.length);
  const sentences = actions.flatMap(([id, templates]) =>
    Array.from({ length: SENTENCES_PER_ACTION }, () => draw(id, pick(random, templates))),
  );
  const pairs = countPairs(sentences, language);
  for (const [id, templates] of actions) {
    for (const word of language.pieces(id, templates).literals)
      if (!pairs.has(word)) pairs.set(word, new Map([["", 1]]));
  }
  return Object.fromEntries(Array.from(pairs, ([before, after]) => [before, Object.fromEntries(after)]));
}
