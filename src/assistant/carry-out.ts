import type { Action, Call, Outcome, Preview, Subject } from "../core/action.ts";
import type { ActionReport } from "../core/events.ts";
import { lastStep, recordStep, type Step } from "../core/history.ts";
import type { Line } from "../core/line.ts";
import { CHAT } from "../core/skill.ts";
import type { Replies } from "../language/reply.ts";
import type { Leave, Question } from "./conversation.ts";
import { type Invoked, invoke } from "./invoke.ts";
import type { Stage } from "./stage.ts";
import type { Understood } from "./understand.ts";

const UNDO = "undo";

export interface Done {
  lines: Line[];
  /** The beginning of the reply, which has been handed over already, and how many of the lines are in it. */
  said: string;
  told: number;
  actions: ActionReport[];
  question?: Question;
  subject?: Subject;
  preview?: Preview;
  hush: boolean;
  /** The reply holds text that somebody else wrote. */
  quoted?: boolean;
  /** The ids of the actions that had a say in the reply. */
  spokeOf: string[];
  /** The calls that take back its effects. */
  undo: Call[];
  /** What "undo that" would take back, once it is recorded. */
  step: Omit<Step, "atMs">;
  /** The id of the step that it recorded last. */
  undoable?: number;
}

export interface Company {
  actions: ReadonlyMap<string, Action>;
  replies: Replies;
  stage: Stage;
  permits?(call: Call): boolean;
  /** Hands a request to the language model. False if there is none. */
  converse?(call: Call, leave: Leave | undefined): Promise<boolean>;
  /** Takes the text that an action found. False if the action's own lines are to be said. */
  onMaterial?(material: NonNullable<Outcome["material"]>): Promise<boolean>;
}

export const newStep = (): Done["step"] => ({ lines: [], changes: [], undo: [] });

export function endStep({ stage }: Company, done: Done): void {
  const { data, nowMs } = stage.context();
  const { changes, undo } = done.step;
  if (changes.length || undo.length) {
    const id = recordStep(data, { ...done.step, atMs: nowMs });
    // What cannot be taken back leaves a step that only says so.
    done.undoable = changes.length || undo.some((call) => call.id !== UNDO) ? id : undefined;
  }
  done.step = newStep();
}

/** Runs a request's calls in order, up to the first that asks something. It fills in `done`. */
export async function carryOut(understood: Understood, company: Company, done: Done): Promise<void> {
  const { actions, stage } = company;
  if (understood.kind !== "calls") {
    done.lines.push(understood.kind === "remark" ? { key: understood.key, data: {} } : understood.line);
    done.question = understood.kind === "question" ? understood.question : undefined;
    return;
  }
  const { leave, standing, otherwise } = understood;
  const calls = [...understood.calls];
  if (standing)
    await stage.outside(async ({ setSetting }) => setSetting(`consent.${standing.service}`, standing.answer));
  if (!calls.length) done.lines.push({ key: standing ? "declined.always" : "declined", data: {} });

  for (const [n, call] of calls.entries()) {
    // An undo takes back what came before it in the same sentence, and is not itself a step.
    if (call.id === UNDO) {
      endStep(company, done);
      done.undoable = undefined;
    }
    const entailed = call.id === UNDO ? (lastStep(stage.context().data)?.undo ?? []) : [];
    if (![call, ...entailed].every((each) => company.permits?.(each) ?? true))
      return void done.lines.push({ key: "notPermitted", data: {} });
    const allowed = n === 0 ? leave : undefined;
    if (call.id === CHAT && (await company.converse?.(call, allowed))) return;
    if (otherwise) return carryOut(otherwise, company, done);
    const result = await invoke(actions.get(call.id)!, call, stage, allowed).catch((error: unknown) => {
      done.actions.push({ ...call, ok: false });
      throw error;
    });
    await takeUp(call, result, company, done);
    if (result.answers) {
      done.question = { calls: calls.slice(n), answers: [result.answers], leave: result.leave };
      done.preview = result.preview;
      return;
    }
    if (result.ok) calls.splice(n + 1, 0, ...(result.next ?? []));
  }
  if (understood.partial) done.lines.push({ key: "llm.restNotDone", data: {} });
}

async function takeUp(call: Call, result: Invoked, company: Company, done: Done): Promise<void> {
  const { ok, lines, material, changes, undo } = result;
  const failure = await runQuietly(result.follow ?? [], company);
  done.hush ||= result.hush ?? false;
  done.quoted ||= company.actions.get(call.id)!.quotes ?? material !== undefined;
  done.subject = result.subject ?? done.subject;
  done.spokeOf.push(...[call, ...(result.follow ?? [])].map(({ id }) => id));
  // One that only hands over to another run of itself has done nothing yet.
  const isPutOff = !lines.length && result.next?.[0]?.id === call.id;
  if (result.ran && !isPutOff) done.actions.push({ ...call, ok: ok && !failure });
  if (call.id !== UNDO && (changes.length || undo)) {
    const undone = lines.map((line) => ({ ...line, key: `${line.key}.undo` }));
    done.step.lines.push(...undone.filter((line) => company.replies.has(line.key)));
    done.step.changes = done.step.changes.concat(changes);
    for (const calls of undo ? [done.step.undo, done.undo] : []) calls.unshift(undo!);
  }
  const narrated = ok && !failure && material && (await company.onMaterial?.(material));
  done.lines.push(...(failure ?? (narrated ? material.credit : lines)));
}

/** Gives what the first call that fails has to say. */
export async function runQuietly(calls: Call[], { actions, stage }: Company): Promise<Line[] | undefined> {
  for (const call of calls) {
    const result = await invoke(actions.get(call.id)!, call, stage, { confirmed: true });
    if (!result.ok) return result.answers ? [{ key: "undo.tooLate", data: {} }] : result.lines;
  }
  return undefined;
}
