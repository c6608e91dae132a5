import type { Draft } from "./draft.ts";
import type { Clock } from "./ports.ts";
import type { Settings } from "./settings.ts";
import type { Slots, SlotValues } from "./slots.ts";

export type Data = Record<string, unknown>;

/** An action with the slots that a request gave it. */
export interface Call {
  id: string;
  slots: Data;
}

/** One thing to say: the key of a reply in the language pack, and the values that fill it. */
export interface Line {
  key: string;
  data: Data;
}

export interface Outcome {
  /** Things now stand as was asked. */
  ok: boolean;
  lines: Line[];
  /** The reply is a question. This names the pack's answers to it, whose slots join the call's for another run. */
  answers?: string;
  /** Whatever rings or speaks should stop. */
  hush?: boolean;
}

export interface Context {
  data: Draft;
  clock: Clock;
  /** The time of day to assume. Lengths of time are measured on `clock`. */
  nowMs: number;
  settings: Settings;
  lastReply: string | undefined;
  /** Equal for spellings of one thing, such as "Egg" and "eggs". */
  keyOf(text: string): string;
}

export interface Action<Declared extends Slots = Slots> {
  id: string;
  description: string;
  /** A `read` cannot store anything. A `change` can be undone. A `confirm` is a change that needs a yes first. */
  risk: "read" | "change" | "confirm";
  slots: Declared;
  /**
   * Touches nothing but `context.data`, which is stored only if the outcome is ok. That lets it run ahead of time,
   * while the person may still be speaking.
   */
  run(slots: SlotValues<Declared>, context: Context): Outcome;
}

/** The slots of every action, by its id. This is all that a grammar needs to know of the skills. */
export type Signatures = Record<string, Slots>;

export function defineAction<Declared extends Slots>(action: Action<Declared>): Action {
  return action as unknown as Action;
}

export function done(key: string, data: Data = {}): Outcome {
  return { ok: true, lines: [{ key, data }] };
}

export function failed(key: string, data: Data = {}): Outcome {
  return { ok: false, lines: [{ key, data }] };
}

export function asking(key: string, data: Data, answers: string): Outcome {
  return { ok: false, lines: [{ key, data }], answers };
}
