import type { Data } from "./line.ts";

/** A task for `skillet eval-llm`. */
export interface Trial {
  kind: "tool" | "lookup" | "restraint" | "answer";
  request: string;
  /** The actions that it must call and no others. A slot's text need only contain what is given here. */
  calls?: Record<string, Data>;
  /** With no calls: a regular expression that the answer must match. */
  says?: string;
}

export interface TrialResult extends Trial {
  passed: boolean;
  /** What the model did. */
  got: string;
  /** It said that something was done, with no call. */
  falseClaim: boolean;
  /** To its first clause or call. */
  firstMs: number;
}
