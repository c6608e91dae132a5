import type { Draft } from "./draft.ts";
import type { Data, Line } from "./line.ts";
import type { Pack } from "./pack.ts";
import type { Clock } from "./ports.ts";
import type { Reach } from "./reach.ts";
import type { Settings } from "./settings.ts";
import type { Slots, SlotValues } from "./slots.ts";

/** An action with the slots that a request gave it. */
export interface Call {
  id: string;
  slots: Data;
}

export interface Outcome {
  /** Things now stand as was asked. */
  ok: boolean;
  lines: Line[];
  /** The reply is a question. This names the pack's answers to it, whose slots join the call's for another run. */
  answers?: string;
  /** This time it needs a yes first, as an action of risk `confirm` always does. */
  confirm?: boolean;
  /** Whatever rings or speaks should stop. */
  hush?: boolean;
  /** What "it" now means. A follow-on sentence of this kind gets these slots, unless it gives its own. */
  subject?: Subject;
  /** Takes back what an effect did. Changes to `context.data` are undone without it. */
  undo?: Call;
  /** Run next, with nothing said of them unless they fail. */
  follow?: Call[];
  /**
   * Work outside the store, whose outcome replaces this one. It never runs ahead of time, when `lines` serve only as a
   * guess at the reply.
   */
  effect?(reach: Reach, context: Context): Promise<Outcome>;
}

export interface Subject {
  kind: string;
  slots: Data;
}

export interface Context {
  data: Draft;
  clock: Clock;
  /** The time of day to assume. Lengths of time are measured on `clock`. */
  nowMs: number;
  settings: Settings;
  /** For what a language knows of the world, such as aisles and the weights of ingredients. */
  pack: Pack;
  lastReply: string | undefined;
  /** Something is ringing, or a reply was cut short for this request. */
  sounding: boolean;
  /** Equal for spellings of one thing, such as "Egg" and "eggs". */
  keyOf(text: string): string;
}

export interface Action<Declared extends Slots = Slots> {
  id: string;
  description: string;
  /** A `read` cannot store anything. A `change` can be undone. A `confirm` is a change that needs a yes first. */
  risk: "read" | "change" | "confirm";
  /** Nothing can take it back, so the speaker waits longer for the sentence to end. */
  irreversible?: true;
  slots: Declared;
  /** With these slots it does so much that it needs a yes, unless the grammar had the very words. */
  weighty?(slots: Partial<SlotValues<Declared>>): boolean;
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

export function reaching(effect: NonNullable<Outcome["effect"]>, likely: Line[] = []): Outcome {
  return { ok: true, lines: likely, effect };
}

export function asking(key: string, data: Data, answers: string): Outcome {
  return { ok: false, lines: [{ key, data }], answers };
}
