import type { Action, Context, Line } from "../core/action.ts";
import type { ActionReport } from "../core/events.ts";
import { recordStep, touchesHistory } from "../core/history.ts";
import type { Replies } from "../language/reply.ts";
import { CONFIRM, type Question } from "./conversation.ts";
import { invoke } from "./invoke.ts";
import type { Understood } from "./understand.ts";

export interface Done {
  lines: Line[];
  actions: ActionReport[];
  question?: Omit<Question, "askedMs">;
  hush: boolean;
}

/** Runs a request's calls in order on the context's draft, up to the first that asks something, as one undo step. */
export function carryOut(
  understood: Understood,
  actions: ReadonlyMap<string, Action>,
  context: Context,
  replies: Replies,
): Done {
  const done: Done = { lines: [], actions: [], hush: false };
  if (understood.kind === "remark") return { ...done, lines: [{ key: understood.key, data: {} }] };
  if (understood.kind === "question") return { ...done, lines: [understood.line], question: understood.question };

  let step = { data: context.data.branch(), lines: [] as Line[] };
  const endStep = (undoable: boolean): void => {
    const changes = step.data.changes();
    context.data.apply(changes);
    if (undoable && changes.length) recordStep(context.data, { atMs: context.nowMs, lines: step.lines, changes });
    step = { data: context.data.branch(), lines: [] };
  };

  for (const [n, call] of understood.calls.entries()) {
    // An undo takes back what came before it in the same sentence, and is not itself a step.
    if (call.id === "undo") endStep(true);
    const result = invoke(actions.get(call.id)!, call, { ...context, data: step.data }, understood.allowed && n === 0);
    done.lines.push(...result.lines);
    done.hush ||= result.hush ?? false;
    if (result.ran) done.actions.push({ ...call, ok: result.ok });
    if (touchesHistory(result.changes)) endStep(false);
    else if (result.changes.length) {
      const undoing = result.lines.map((line) => ({ ...line, key: `${line.key}.undo` }));
      step.lines.push(...undoing.filter((line) => replies.has(line.key)));
    }
    if (result.answers) {
      const yes = result.answers === CONFIRM ? "allow" : undefined;
      done.question = { calls: understood.calls.slice(n), answers: [result.answers], yes };
      break;
    }
  }
  endStep(true);
  return done;
}
