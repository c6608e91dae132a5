import { isDeepStrictEqual } from "node:util";
import type { Call } from "../core/action.ts";
import { type Heard, MAX_REQUEST_LENGTH } from "../core/hearing.ts";
import type { Line } from "../core/line.ts";
import type { Pack } from "../core/pack.ts";
import { ANSWER, OF_SUBJECT } from "../language/grammar.ts";
import { type Interpreted, type Interpreter, interpret } from "../language/learned/interpret.ts";
import type { Now } from "../language/slots/parser.ts";
import { textsOf, wordsOf, written } from "../language/words.ts";
import { CONFIRM, type Conversation, expectationOf, type Leave, type Question } from "./conversation.ts";

/** The pack's ways to turn down a question of any kind. */
const DECLINE = "decline";

export type Understood = { learned?: boolean; partial?: boolean } & (
  | {
      kind: "calls";
      calls: Call[];
      leave?: Leave;
      /** An answer to a question of consent that holds from now on. */
      standing?: { service: string; answer: string };
      /** For a request to the language model: what it comes to if there turns out to be none. */
      otherwise?: Understood;
    }
  /** With `guess`, it is not sure that the calls were meant at all. */
  | { kind: "question"; line: Line; question: Question; guess?: boolean }
  | { kind: "remark"; key: string }
);

export interface Situation extends Now, Interpreter {
  conversation: Conversation;
}

/** What a sentence asks for, at this point of the conversation. */
export async function understand({ text, rival, faint }: Heard, situation: Situation): Promise<Understood> {
  if (text.length > MAX_REQUEST_LENGTH) return { kind: "remark", key: "tooLong" };
  const understood = await read(text, situation);
  if (understood.kind !== "calls") return understood;
  const { calls } = understood;
  const other = rival === undefined ? undefined : await read(rival, situation);
  const otherwise = other?.kind === "calls" && !isDeepStrictEqual(calls, other.calls) ? other.calls : undefined;
  if (!calls.length || !(otherwise || faint)) return understood;
  const { id, slots } = calls[0]!;
  const differs = (name: string): boolean => !isDeepStrictEqual(slots[name], otherwise?.[0]?.slots[name]);
  const doubted = otherwise ? Object.keys(slots).filter(differs) : [];
  return {
    kind: "question",
    line: {
      key: "doubt",
      data: { seconds: doubted.includes("seconds") && slots.seconds, said: written(wordsOf(text)) },
    },
    question: { calls, answers: [CONFIRM, ...doubted.map((name) => `${id}.${name}`)], otherwise: otherwise ?? [] },
    guess: true,
  };
}

async function read(text: string, situation: Situation): Promise<Understood> {
  const { language, conversation } = situation;
  const { question, subject, lastReply } = conversation;
  const expecting = expectationOf(conversation);
  const open = expecting.question && { ...expecting.question, answers: [...expecting.question.answers, DECLINE] };
  const interpreted = await interpret(text, situation, { ...expecting, question: open });
  if (interpreted[0]?.standing === "forbidden") return { kind: "remark", key: "leftAlone" };
  if (interpreted[0]?.standing === "postponed") return { kind: "remark", key: "notLater" };
  // After a question, a guess at some other request is less likely than a muddled answer.
  if (question && !question.lastTry && interpreted.every(({ standing }) => standing === "guess")) {
    const line = { key: "askAgain", data: { question: lastReply ?? "" } };
    return { kind: "question", line, question: { ...question, lastTry: true } };
  }
  if (!interpreted.length) return { kind: "remark", key: pleasantryOf(text, language.pack) ?? "unknown" };

  const calls = interpreted.map(({ id, slots }) => {
    const { [OF_SUBJECT]: ofSubject, ...own } = slots;
    const merged = { ...(ofSubject ? subject?.slots : id === ANSWER ? question?.calls[0]?.slots : {}), ...own };
    return {
      id,
      slots: language.resolve({ id: id === ANSWER ? question!.calls[0]!.id : id, slots: merged }, situation).slots,
    };
  });
  const understood = answered(calls, question);
  const doubted = interpreted.flatMap(({ standing }, n) => (standing === "sure" ? [] : [{ ...calls[n]!, standing }]));
  const learned = interpreted.some((call) => "confidence" in call);
  return {
    ...(doubted.length ? checked(understood.calls, doubted, situation) : understood),
    ...(learned && { learned, partial: interpreted.some(({ partial }) => partial) }),
  };
}

function pleasantryOf(text: string, { cues }: Pack): string | undefined {
  const said = textsOf(text).join(" ");
  return Object.keys(cues.pleasantries).find((key) => cues.pleasantries[key]!.includes(said));
}

/** Asks for a yes before the calls run. What the pack cannot put into words is not offered. */
export function checked(calls: Call[], doubted: Interpreted[], situation: Situation): Understood {
  const { replies } = situation.language;
  if (!doubted.every(({ id }) => replies.has(`${id}.meant`))) return { kind: "remark", key: "unknown" };
  const meant = doubted.map(({ id, slots }) => replies.say([{ key: `${id}.meant`, data: slots }], situation));
  const guess = doubted.some(({ standing }) => standing === "guess");
  const line = { key: guess ? "guess" : "checkFirst", data: { meant } };
  // A guess that is not taken up was probably wrong, so it is not asked twice.
  return { kind: "question", line, question: { calls, answers: [CONFIRM], otherwise: [], lastTry: guess }, guess };
}

/** The calls, with an answer turned into the call that waited for it. */
export function answered(calls: Call[], question: Question | undefined): Understood & { kind: "calls" } {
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
