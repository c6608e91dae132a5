import type { Action, Call, Context, Outcome } from "../core/action.ts";
import { type Change, isCached } from "../core/draft.ts";
import type { Data, Line } from "../core/line.ts";
import { ConsentNeeded } from "../core/reach.ts";
import { slotTypes } from "../core/slots.ts";
import { CONFIRM, CONSENT, type Leave } from "./conversation.ts";
import type { Stage } from "./stage.ts";

export interface Invoked extends Outcome {
  /** False if it stopped to ask before anything was tried. */
  ran: boolean;
  changes: Change[];
  /** What a yes to its question would allow. */
  leave?: Leave;
}

/** The one way to run an action: it validates, asks what is missing or needs a yes, runs, and keeps what succeeded. */
export async function invoke(action: Action, call: Call, stage: Stage, leave: Leave = {}): Promise<Invoked> {
  const slots: Data = {};
  for (const [name, { type, required }] of Object.entries(action.slots)) {
    const key = `${action.id}.${name}`;
    if (call.slots[name] === undefined) {
      if (required) return question([{ key, data: call.slots }], key);
      continue;
    }
    const parsed = slotTypes[type].safeParse(call.slots[name]);
    if (!parsed.success) return { ok: false, lines: [{ key: "invalid", data: { type } }], ran: true, changes: [] };
    slots[name] = parsed.data;
  }

  const onBranch = (): Context => ({ ...stage.context(), data: stage.context().data.branch() });
  const kept = ({ ok }: Outcome, { data }: Context): Change[] => (ok && action.risk !== "read" ? data.changes() : []);
  let context = onBranch();
  let outcome = action.run(slots as never, context);
  const changes = kept(outcome, context);
  if ((action.risk === "confirm" || outcome.confirm) && (changes.length || outcome.effect) && !leave.confirmed) {
    const lines = outcome.lines.map((line) => ({ ...line, key: `${line.key}.confirm` }));
    return { ...question(lines, CONFIRM), leave: { ...leave, confirmed: true }, preview: outcome.preview };
  }
  stage.context().data.apply(changes);

  const { effect } = outcome;
  if (!effect) return { ...outcome, ran: true, changes };
  const { consented = [] } = leave;
  try {
    const reached = await stage.outside((reach) => {
      context = onBranch();
      return effect({ ...reach, consented }, context);
    }, action.slow);
    if (!reached) return { ...outcome, ran: true, changes };
    outcome = reached;
  } catch (error) {
    if (!(error instanceof ConsentNeeded)) throw error;
    return { ...question([error.question], CONSENT), leave: { ...leave, consented: [...consented, error.service] } };
  }
  const later = kept(outcome, context).filter((change) => !isCached(change));
  stage.context().data.apply([...later, ...context.data.changes().filter(isCached)]);
  return { ...outcome, ran: true, changes: [...changes, ...later] };
}

function question(lines: Line[], answers: string): Invoked {
  return { ok: false, lines, answers, ran: false, changes: [] };
}
