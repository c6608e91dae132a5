import { type Call, defineAction, failed, type Outcome } from "../../core/action.ts";
import { lastStep, revertStep } from "../../core/history.ts";
import { optional } from "../../core/slots.ts";
import { DAY_MS } from "../../language/time/calendar.ts";
import { catchUp } from "../schedule/restored.ts";
import { isLongOver } from "../timer/countdown.ts";

/** After a day, nobody means an old change by "that". */
const UNDO_MS = DAY_MS;

const LASTING: Call = { id: "undo", slots: { lasting: true } };

/** For what nothing can take back. Without it, "undo that" would take back whatever came before. */
export const lasting = (outcome: Outcome): Outcome => ({ ...outcome, undo: LASTING });

export const undo = defineAction({
  id: LASTING.id,
  description: "Take back the last change",
  risk: "change",
  slots: {
    id: optional("id"),
    /** Only says that the change was one that stays. */
    lasting: optional("flag"),
  },
  run({ id, lasting: stays }, context) {
    if (stays) return failed("undo.lasting");
    const { data, nowMs } = context;
    const step = lastStep(data);
    // A button means its own change, and never one that somebody has made since.
    if (id !== undefined && id !== step?.id) return failed("undo.tooLate");
    if (!step || nowMs - step.atMs > UNDO_MS) return failed("undo.nothing");
    const ids = new Set(step.changes.map((change) => change.id));
    if (!revertStep(data, step) || !catchUp(ids, context) || isLongOver(ids, context)) return failed("undo.tooLate");
    const follow = step.undo.filter((call) => call.id !== LASTING.id);
    const next = follow.length < step.undo.length ? [LASTING] : [];
    const lines = step.lines.length || next.length ? step.lines : [{ key: "undo.done", data: {} }];
    return { ok: true, lines, follow, next };
  },
});
