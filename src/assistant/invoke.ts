import type { Action, Call, Context, Data, Line, Outcome } from "../core/action.ts";
import type { Change } from "../core/draft.ts";
import { slotTypes } from "../core/slots.ts";
import { CONFIRM } from "./conversation.ts";

export interface Invoked extends Outcome {
  /** False if it stopped to ask before anything was tried. */
  ran: boolean;
  changes: Change[];
}

/** The one way to run an action: it validates, asks what is missing or needs a yes, runs, and keeps what succeeded. */
export function invoke(action: Action, call: Call, context: Context, allowed: boolean): Invoked {
  const slots: Data = {};
  for (const [name, { type, required }] of Object.entries(action.slots)) {
    const key = `${action.id}.${name}`;
    if (call.slots[name] === undefined) {
      if (required) return question([{ key, data: call.slots }], key);
      continue;
    }
    const parsed = slotTypes[type].safeParse(call.slots[name]);
    if (!parsed.success) return { ok: false, lines: [{ key: `invalid.${type}`, data: {} }], ran: true, changes: [] };
    slots[name] = parsed.data;
  }

  const data = context.data.branch();
  const outcome = action.run(slots as never, { ...context, data });
  const changes = outcome.ok && action.risk !== "read" ? data.changes() : [];
  if (action.risk === "confirm" && changes.length && !allowed) {
    return question(
      outcome.lines.map((line) => ({ ...line, key: `${line.key}.confirm` })),
      CONFIRM,
    );
  }
  context.data.apply(changes);
  return { ...outcome, ran: true, changes };
}

function question(lines: Line[], answers: string): Invoked {
  return { ok: false, lines, answers, ran: false, changes: [] };
}
