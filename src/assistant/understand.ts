import { isDeepStrictEqual } from "node:util";
import type { Call, Line } from "../core/action.ts";
import { type Heard, MAX_REQUEST_LENGTH } from "../core/hearing.ts";
import { ANSWER } from "../language/grammar.ts";
import type { Language } from "../language/language.ts";
import { wordsOf, written } from "../language/words.ts";
import { CONFIRM, expectationOf, type Question } from "./conversation.ts";

export type Understood =
  | { kind: "calls"; calls: Call[]; allowed: boolean }
  | { kind: "question"; line: Line; question: Omit<Question, "askedMs"> }
  | { kind: "remark"; key: "unknown" | "declined" | "tooLong" };

/** What a sentence asks for, given the question that is open. */
export function understand(language: Language, { text, rival }: Heard, question?: Question): Understood {
  if (text.length > MAX_REQUEST_LENGTH) return { kind: "remark", key: "tooLong" };
  const understood = read(language, text, question);
  const other = rival === undefined ? undefined : read(language, rival, question);
  if (understood.kind !== "calls" || other?.kind !== "calls" || isDeepStrictEqual(understood, other)) return understood;
  const { id, slots } = understood.calls[0]!;
  return {
    kind: "question",
    line: { key: "doubt", data: { ...slots, said: written(wordsOf(text)) } },
    question: { calls: understood.calls, answers: [CONFIRM, `${id}.seconds`], yes: "heard", otherwise: other.calls },
  };
}

function read(language: Language, text: string, question: Question | undefined): Understood {
  const calls = language.match(text, expectationOf(question))?.calls;
  if (!calls) return { kind: "remark", key: "unknown" };
  const [first, ...rest] = calls;
  if (!question || first?.id !== ANSWER) return { kind: "calls", calls, allowed: false };
  const { yes, ...slots } = first.slots;
  const [asked, ...waiting] = question.calls;
  if (yes === false) {
    const instead = [...(question.otherwise ?? waiting), ...rest];
    return instead.length ? { kind: "calls", calls: instead, allowed: false } : { kind: "remark", key: "declined" };
  }
  const answered = { id: asked!.id, slots: { ...asked!.slots, ...slots } };
  return { kind: "calls", calls: [answered, ...waiting, ...rest], allowed: yes === true && question.yes === "allow" };
}
