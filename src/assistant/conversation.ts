import type { Call, Subject } from "../core/action.ts";
import { type Deadline, msUntil } from "../core/deadline.ts";
import type { ActionReport, Decision } from "../core/events.ts";
import type { Expectation } from "../core/hearing.ts";
import type { Clock } from "../core/ports.ts";

/** The pack's answers to a question of yes or no, and to one that also takes "always" and "never". */
export const CONFIRM = "confirm";
export const CONSENT = "consent";

/** A stale question must not turn a later "yes" into a deletion. */
const QUESTION_MS = 120_000;
const SUBJECT_MS = 300_000;

/** What a person has allowed the first call of a request. */
export interface Leave {
  confirmed?: true;
  consented?: string[];
}

export interface Question {
  /** The call that waits for the answer, and those that came after it in the same request. */
  calls: Call[];
  answers: string[];
  /** What the first call has once the answer is yes. */
  leave?: Leave;
  /** What to do after a no. */
  otherwise?: Call[];
  /** It is not asked again after an answer that cannot be used. */
  lastTry?: boolean;
}

/** What one turn leaves for the next. It is plain data. */
export interface Conversation {
  question?: Question;
  subject?: Subject;
  lastReply?: string;
  /** When the turn ended. */
  ended?: Deadline;
  /** The latest turns, for the language model. */
  exchanges?: Exchange[];
}

export interface Exchange {
  request: string;
  calls: ActionReport[];
  /** As much of it as was really said. */
  reply: string;
  /** The reply holds text that somebody else wrote. */
  quoted?: boolean;
  /** The ids of the actions that had a say in the reply. */
  spokeOf?: string[];
  /** The reply was a question. */
  asked?: boolean;
  atMs: number;
}

/** Without whatever has gone stale. */
export function current({ question, subject, lastReply, ended }: Conversation, clock: Clock): Conversation {
  // The time of day can be put back, and steady time stands still while a laptop sleeps.
  const ageMs = ended ? Math.max(Math.abs(clock.wallMs() - ended.wallMs), -msUntil(ended, clock)) : Infinity;
  return {
    question: ageMs < QUESTION_MS ? question : undefined,
    subject: ageMs < SUBJECT_MS ? subject : undefined,
    lastReply,
  };
}

export function expectationOf({ question, subject }: Conversation): Expectation {
  return { question: question && { action: question.calls[0]!.id, answers: question.answers }, subject: subject?.kind };
}

export function decisionsOn(question: Question | undefined): Decision[] {
  if (question?.answers.includes(CONSENT)) return ["yes", "no", "always", "never"];
  return question?.answers.includes(CONFIRM) ? ["yes", "no"] : [];
}
