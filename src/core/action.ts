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
  /** Run next as part of the same request, with their own replies and questions. */
  next?: Call[];
  /** Shown with its question wherever there is a screen, such as the text that is about to be written. */
  preview?: Preview;
  /**
   * Text that holds the answer. A language model, if there is one, words the reply from it, and `credit` is said after
   * that. Without one, `lines` are said.
   */
  material?: { text: string; credit: Line[] };
  /**
   * Work outside the store, whose outcome replaces this one. It never runs ahead of time, when `lines` serve only as a
   * guess at the reply.
   */
  effect?(reach: Reach, context: Context): Promise<Outcome>;
}

export interface Preview {
  title: string;
  text: string;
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

interface ToolUse<Declared extends Slots = Slots> {
  /** In place of the action's own, where that has words to spare. */
  description?: string;
  /** The slots that the model may give, each with a hint or "". */
  slots: { [Name in keyof Declared]?: string };
  /** It sends its slots out of the house, so it counts as a change after quoted text. */
  sends?: true;
  /** All that it changes is what the talk is about, so a question may lead to it. */
  harmless?: true;
  /** Whether there is any use in it. It must not change from one request to the next. */
  when?(settings: Settings): boolean;
}

export interface Action<Declared extends Slots = Slots> {
  id: string;
  description: string;
  /** A `read` cannot store anything. A `change` can be undone. A `confirm` is a change that needs a yes first. */
  risk: "read" | "change" | "confirm";
  /** Nothing can take it back, so the speaker waits longer for the sentence to end. */
  irreversible?: true;
  /** Its effect may take a minute in place of twelve seconds, and is aborted when the person interrupts. */
  slow?: true;
  /** Its replies hold text that somebody else wrote. After one, whatever a model proposes needs a person's yes. */
  quotes?: true;
  slots: Declared;
  /** Offers it to the language model. */
  tool?: ToolUse<Declared>;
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
