import type { Practice } from "../src/core/pack.ts";
import { pick, type Random, sentenceDrawer } from "../src/language/check/draw.ts";
import type { Language } from "../src/language/language.ts";

const SAMPLES_PER_ACTION = 40;
const SAMPLES_PER_WORDING = 14;
const TRIES_PER_SAMPLE = 12;

/**
 * Sentences drawn from the grammar, so that the matcher knows its words when a request only just misses it, and from
 * the looser wordings.
 */
export function samplesOf(
  language: Language,
  practice: Practice,
  wordings: Record<string, string[]>,
  random: Random,
): { text: string; expect: string[] }[] {
  const say = sentenceDrawer(language, practice, random);

  function draw(id: string, templates: string[], count: number, isSound: (text: string) => unknown) {
    const found = new Set<string>();
    for (let tries = 0; tries < count * TRIES_PER_SAMPLE && found.size < count; tries++) {
      const text = say(id, pick(random, templates));
      if (isSound(text)) found.add(text);
    }
    return Array.from(found, (text) => ({ text, expect: [id] }));
  }

  return [
    ...language.pack.skills
      .flatMap((skill) => Object.entries(skill.sentences))
      .flatMap(([id, sentences]) =>
        draw(id, sentences, SAMPLES_PER_ACTION, (text) => language.match(text)?.calls[0]?.id === id),
      ),
    ...Object.entries(wordings).flatMap(([id, templates]) =>
      draw(id, templates, SAMPLES_PER_WORDING * templates.length, Boolean),
    ),
  ];
}
