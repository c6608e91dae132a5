import type { Action, Call, Preview, Subject } from "../core/action.ts";
import type { ActionReport } from "../core/events.ts";
import { recordStep, type Step } from "../core/history.ts";
import type { Line } from "../core/line.ts";
import type { Replies } from "../language/reply.ts";
import type { Question } from "./conversation.ts";
import { invoke } from "./invoke.ts";
import type { Stage } from "./stage.ts";
import type { Understood } from "./understand.ts";

const UNDO = "undo";

export interface Done {
  lines: Line[];
  actions: ActionReport[];
  question?: Question;
  subject?: Subject;
  preview?: Preview;
  hush: boolean;
  /** The calls that take back its effects. */
  undo: Call[];
}

interface Company {
  actions: ReadonlyMap<string, Action>;
  replies: Replies;
  stage: Stage;
  permits?(call: Call): boolean;
}

/** Runs a request's calls in order, up to the first that asks something, as one step to undo. It fills in `done`. */
export async function carryOut(understood: Understood, company: Company, done: Done): Promise<void> {
  const { actions, replies, stage } = company;
  if (understood.kind !== "calls") {
    done.lines.push(understood.kind === "remark" ? { key: understood.key, data: {} } : understood.line);
    done.question = understood.kind === "question" ? understood.question : undefined;
    return;
  }
  const { leave, standing } = understood;
  const calls = [...understood.calls];
  if (standing)
    await stage.outside(async ({ setSetting }) => setSetting(`consent.${standing.service}`, standing.answer));
  if (!calls.length) done.lines.push({ key: standing ? "declined.always" : "declined", data: {} });

  let step: Omit<Step, "atMs"> = { lines: [], changes: [], undo: [] };
  const endStep = (): void => {
    const { data, nowMs } = stage.context();
    if (step.changes.length || step.undo.length) recordStep(data, { ...step, atMs: nowMs });
    step = { lines: [], changes: [], undo: [] };
  };

  for (const [n, call] of calls.entries()) {
    if (company.permits?.(call) === false) {
      done.lines.push({ key: "notPermitted", data: {} });
      break;
    }
    // An undo takes back what came before it in the same sentence, and is not itself a step.
    if (call.id === UNDO) endStep();
    const result = await invoke(actions.get(call.id)!, call, stage, n === 0 ? leave : undefined).catch(
      (error: unknown) => {
        done.actions.push({ ...call, ok: false });
        throw error;
      },
    );
    const failure = await runQuietly(result.follow ?? [], company);
    done.lines.push(...(failure ?? result.lines));
    done.hush ||= result.hush ?? false;
    done.subject = result.subject ?? done.subject;
    if (result.ran) done.actions.push({ ...call, ok: result.ok && !failure });
    if (call.id !== UNDO && (result.changes.length || result.undo)) {
      const undone = result.lines.map((line) => ({ ...line, key: `${line.key}.undo` }));
      step.lines.push(...undone.filter((line) => replies.has(line.key)));
      step.changes = step.changes.concat(result.changes);
      for (const undo of result.undo ? [step.undo, done.undo] : []) undo.unshift(result.undo!);
    }
    if (result.answers) {
      done.question = { calls: calls.slice(n), answers: [result.answers], leave: result.leave };
      done.preview = result.preview;
      break;
    }
    if (result.ok) calls.splice(n + 1, 0, ...(result.next ?? []));
  }
  endStep();
}

/** Gives what the first call that fails has to say. */
export async function runQuietly(calls: Call[], { actions, stage }: Company): Promise<Line[] | undefined> {
  for (const call of calls) {
    const result = await invoke(actions.get(call.id)!, call, stage, { confirmed: true });
    if (!result.ok) return result.answers ? [{ key: "undo.tooLate", data: {} }] : result.lines;
  }
  return undefined;
}
