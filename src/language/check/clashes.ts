import type { Practice } from "../../core/pack.ts";
import type { Language } from "../language.ts";
import { type Interpreter, interpret } from "../learned/interpret.ts";
import { examplesOf } from "../learned/ranking.ts";
import { tableOf } from "./coverage.ts";
import { seeded, sentenceDrawer } from "./draw.ts";

const DRAWS = 12;

export function stolenSentences(language: Language, practice: Practice): string[] {
  const draw = sentenceDrawer(language, practice, seeded(7));
  return Object.entries(tableOf(language.pack, "sentences")).flatMap(([id, sentences]) =>
    sentences.flatMap((sentence) => {
      const taken = Array.from({ length: DRAWS }, () => draw(id, sentence)).flatMap((text) =>
        (language.match(text)?.calls.slice(0, 1) ?? []).map((call) => ({ text, by: call.id })),
      );
      const lost = taken.filter(({ by }) => by !== id);
      // A few odd ways through a template may rightly belong to another action.
      return lost.length > taken.length / 2 ? `sentences: ${id} loses "${lost[0]!.text}" to ${lost[0]!.by}` : [];
    }),
  );
}

export async function stolenExamples(interpreter: Interpreter): Promise<string[]> {
  const stolen: string[] = [];
  for (const { id, text } of examplesOf(interpreter.language.pack)) {
    const calls = await interpret(text, interpreter, {});
    if (calls.length && !calls.some((call) => call.id === id))
      stolen.push(`examples: ${id} loses "${text}" to ${calls[0]!.id || "a negation"}`);
  }
  return stolen;
}

/** What the grammar matches is acted on with no question, so it must match no stray. */
export function takenStrays(language: Language, { strays }: Practice): string[] {
  return strays.flatMap((text) => {
    const call = language.match(text)?.calls[0];
    return call ? `strays: "${text}" is a sentence of ${call.id}` : [];
  });
}
