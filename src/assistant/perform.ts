import type { Call, Context } from "../core/action.ts";
import { type Change, inverseOf } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import { goneSince } from "../core/history.ts";
import type { Log } from "../core/ports.ts";
import { type Company, carryOut, type Done, endStep, newStep, runQuietly } from "./carry-out.ts";
import type { Exchange } from "./conversation.ts";
import { actionsOf, type Household, worded } from "./household.ts";
import { withModel } from "./llm/company.ts";
import { NotSaved, realStage, rehearsalStage } from "./stage.ts";
import type { Understood } from "./understand.ts";

/** All that is needed to take a request back as if it had never been made. */
export interface Trace {
  changes: Change[];
  undo: Call[];
  acted: boolean;
}

interface Performance {
  household: Household;
  context: Context;
  log: Log;
  /** The request that this one replaces. */
  amended: Trace | undefined;
  /** False in a rehearsal. */
  real: boolean;
  permits?(call: Call): boolean;
  signal?: AbortSignal;
  /** The request as it was put, and the turns before it. */
  text: string;
  exchanges: Exchange[];
  /** Takes the next part of the reply, before the request is over. */
  onPart(text: string): void;
}

/** Carries out a request and stores what it did. If that fails, what is reported is only what was stored. */
export async function perform(
  understood: Understood,
  { household, context, log, amended, real, permits, signal, text, exchanges, onPart }: Performance,
): Promise<{ done: Done; trace: Trace }> {
  const done: Done = { lines: [], said: "", told: 0, actions: [], spokeOf: [], hush: false, undo: [], step: newStep() };
  let changes = amended?.changes ?? [];
  let safe = { lines: 0, actions: 0 };
  function onSaved(saved: Change[]): void {
    changes = changes.concat(saved);
    safe = { lines: done.lines.length, actions: done.actions.length };
  }
  const stage = real ? realStage(household, context, log, onSaved, signal) : rehearsalStage(context);
  const actions = new Map(actionsOf(household).map((action) => [action.id, action]));
  const alone: Company = { actions, replies: household.language().replies, stage, permits };

  function say(words = ""): void {
    // Nothing is said of a change before it is stored.
    if (done.told < done.lines.length) stage.save();
    const told = worded(household, done.lines.slice(done.told), context);
    const part = (told && ` ${told}`) + words;
    done.told = done.lines.length;
    done.said += part;
    if (part) onPart(part);
  }
  const company = household.outside.llm.present()
    ? withModel(alone, { household, stage, done, exchanges, say, signal }, real ? text : undefined)
    : alone;

  try {
    if (amended) {
      // Undoing and redoing are stored together, so a power cut between them loses nothing.
      const gone = goneSince(context.data, amended.changes);
      context.data.apply(inverseOf(amended.changes).filter(({ id }) => !gone.has(id)));
      await runQuietly(amended.undo, company);
    }
    await carryOut(understood, company, done);
    endStep(company, done);
    stage.save();
    if (amended?.acted && done.actions[0]) done.actions[0].amends = true;
  } catch (error) {
    if (real && !(error instanceof NotSaved)) log.error(`A request failed: ${messageOf(error)}`);
    const key = !(error instanceof NotSaved) ? "trouble" : safe.actions ? "notSaved.rest" : "notSaved";
    done.lines.splice(Math.max(safe.lines, done.told), Infinity, { key, data: {} });
    for (const action of done.actions.slice(safe.actions)) action.ok = false;
    done.question = done.subject = done.undoable = undefined;
  }
  return { done, trace: { changes, undo: done.undo, acted: done.actions.length > 0 } };
}
