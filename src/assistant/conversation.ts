import type { Call } from "../core/action.ts";
import type { Expectation } from "../core/hearing.ts";

/** The pack's answers to a question of yes or no. */
export const CONFIRM = "confirm";

/** A stale question must not turn a later "yes" into a deletion. */
const QUESTION_MS = 120_000;

export interface Question {
  /** The call that waits for the answer, and those that came after it in the same request. */
  calls: Call[];
  answers: string[];
  /** What a yes means: that the first call is allowed, or only that it was heard right. */
  yes?: "allow" | "heard";
  /** What to do after a no. */
  otherwise?: Call[];
  askedMs: number;
}

/** What one turn leaves for the next. It is plain data. */
export interface Conversation {
  question?: Question;
  lastReply?: string;
}

export function openQuestion({ question }: Conversation, wallMs: number): Question | undefined {
  return question && Math.abs(wallMs - question.askedMs) < QUESTION_MS ? question : undefined;
}

export function expectationOf(question: Question | undefined): Expectation | undefined {
  return question && { action: question.calls[0]!.id, answers: question.answers };
}
