import { isDeepStrictEqual } from "node:util";
import type { Call } from "../core/action.ts";
import { type Heard, MAX_REQUEST_LENGTH } from "../core/hearing.ts";
import type { Line } from "../core/line.ts";
import type { Embed } from "../core/meaning.ts";
import { ANSWER, OF_SUBJECT } from "../language/grammar.ts";
import type { Language } from "../language/language.ts";
import type { Now } from "../language/slots/parser.ts";
import { wordsOf, written } from "../language/words.ts";
import { CONFIRM, type Conversation, expectationOf, type Leave, type Question } from "./conversation.ts";

export type Understood =
  /** `standing` is an answer to a question of consent that holds from now on. */
  | { kind: "calls"; calls: Call[]; leave?: Leave; standing?: { service: string; answer: string } }
  | { kind: "question"; line: Line; question: Question }
  | { kind: "remark"; key: "unknown" | "tooLong" };

export interface Situation extends Now {
  language: Language;
  embed: Embed;
  conversation: Conversation;
}

/** What a sentence asks for, at this point of the conversation. */
export async function understand({ text, rival }: Heard, situation: Situation): Promise<Understood> {
  if (text.length > MAX_REQUEST_LENGTH) return { kind: "remark", key: "tooLong" };
  const understood = read(text, situation);
  const other = rival === undefined ? undefined : read(rival, situation);
  if (understood.kind !== "calls" || other?.kind !== "calls" || isDeepStrictEqual(understood, other)) return understood;
  const { id, slots } = understood.calls[0]!;
  const doubted = Object.keys(slots).filter((name) => !isDeepStrictEqual(slots[name], other.calls[0]?.slots[name]));
  return {
    kind: "question",
    line: {
      key: "doubt",
      data: { seconds: doubted.includes("seconds") && slots.seconds, said: written(wordsOf(text)) },
    },
    question: {
      calls: understood.calls,
      answers: [CONFIRM, ...doubted.map((name) => `${id}.${name}`)],
      otherwise: other.calls,
    },
  };
}

function read(text: string, situation: Situation): Understood {
  const { language, conversation } = situation;
  const { question, subject } = conversation;
  const calls = language.match(text, expectationOf(conversation))?.calls.map(({ id, slots }) => {
    const { [OF_SUBJECT]: ofSubject, ...own } = slots;
    const merged = { ...(ofSubject ? subject?.slots : id === ANSWER ? question?.calls[0]?.slots : {}), ...own };
    return {
      id,
      slots: language.resolve({ id: id === ANSWER ? question!.calls[0]!.id : id, slots: merged }, situation).slots,
    };
  });
  if (!calls) return { kind: "remark", key: "unknown" };
  const [first, ...rest] = calls;
  if (!question || first?.id !== ANSWER) return { kind: "calls", calls };

  const { yes, standing: answer, ...slots } = first.slots;
  const [asked, ...waiting] = question.calls;
  const service = question.leave?.consented?.at(-1);
  const standing = service && typeof answer === "string" ? { service, answer } : undefined;
  if (yes === false) return { kind: "calls", calls: [...(question.otherwise ?? waiting), ...rest], standing };
  const leave = yes === true ? question.leave : undefined;
  return { kind: "calls", calls: [{ id: asked!.id, slots }, ...waiting, ...rest], leave, standing };
}
