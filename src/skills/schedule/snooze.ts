import { type Context, defineAction, done, failed } from "../../core/action.ts";
import { RING_MS } from "../../core/skill.ts";
import { optional } from "../../core/slots.ts";
import { localOf } from "../../language/time/zone.ts";
import { adjust } from "../timer/change.ts";
import { timer } from "../timer.ts";
import { entries, entryAt, KINDS } from "./entry.ts";
import { allOf, dismiss, forgetStopped, isRinging, justStopped } from "./ringing.ts";
import { about } from "./select.ts";

const SNOOZE_SECONDS = 600;
/** Food cannot wait as long as a sleeper. */
const TIMER_SNOOZE_SECONDS = 120;
const MAX_SECONDS = 86_400;

const timerRings = (context: Context): boolean =>
  timer.dues!(context).some(({ inMs }) => inMs <= 0 && inMs >= -RING_MS);

const ringingNow = (context: Context) =>
  KINDS.flatMap((kind) =>
    allOf(kind, context).flatMap((entry) => (isRinging(entry, context) ? [{ ...entry, kind }] : [])),
  );

export const anythingRings = (context: Context): boolean => timerRings(context) || ringingNow(context).length > 0;

export const snooze = defineAction({
  id: "alarm.snooze",
  description: "Have what is ringing, or was just stopped, ring again a little later",
  risk: "change",
  slots: { seconds: optional("duration") },
  run({ seconds: asked }, context) {
    const seconds = asked ?? SNOOZE_SECONDS;
    if (seconds < 1 || seconds > MAX_SECONDS) return failed("alarm.snooze.range");
    const ringing = ringingNow(context);
    if (!ringing.length && timerRings(context)) return adjust.run({ seconds: asked ?? TIMER_SNOOZE_SECONDS }, context);
    const stopped = justStopped(context);
    const rings = ringing.length || !stopped ? ringing : [stopped];
    if (!rings.length) return failed("alarm.snooze.nothing");
    for (const { kind, ...entry } of ringing) dismiss(kind, entry, context);
    forgetStopped(context);
    const atMs = context.nowMs + seconds * 1000;
    const moment = { atMs, localMs: localOf(atMs, context.settings.timeZone) };
    const added = rings.map(({ kind, label }) =>
      context.data.add(entries[kind], entryAt(moment, label, context, true)),
    );
    return about(rings[0]!.kind, added[0]!, done("alarm.snoozed", { seconds, atMs }));
  },
});
