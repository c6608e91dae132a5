import { type Context, defineAction, done, failed } from "../core/action.ts";
import { afterJump, deadlineIn, msUntil } from "../core/deadline.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { pageOf } from "./common/choosing.ts";
import { adjust, pause, rename, restart, resume } from "./timer/change.ts";
import { describe, leftMs, MAX_TIMERS, refuseLength, report, type Timer, timers } from "./timer/countdown.ts";
import { about, MOST_SAID, matching, notFound, selector, withTimers } from "./timer/select.ts";
import { exportTimers, importTimers } from "./timer/transfer.ts";

const start = defineAction({
  id: "timer.start",
  tool: { slots: { seconds: "", name: "" } },
  description: "Start a timer",
  risk: "change",
  slots: { seconds: required("duration"), name: optional("name") },
  run({ seconds, name }, { data, clock }) {
    const refusal = refuseLength(seconds);
    if (refusal) return refusal;
    if (data.all(timers).length >= MAX_TIMERS) return failed("timer.tooMany", { most: MAX_TIMERS });
    const added = data.add(timers, { name, seconds, askedSeconds: seconds, end: deadlineIn(seconds * 1000, clock) });
    return about(added, done("timer.started", { name, seconds, askedSeconds: seconds }));
  },
});

const cancel = defineAction({
  id: "timer.cancel",
  tool: { description: "Cancel a timer", slots: { name: "" } },
  description: "Cancel a timer, or all of them",
  risk: "change",
  slots: selector,
  weighty: ({ all }) => all === true,
  run(slots, context) {
    if (slots.all && !context.data.all(timers).length) return done("timer.none");
    const isOver = (timer: Timer): boolean => !leftMs(timer, context);
    return withTimers(slots, context, isOver, (chosen) => {
      for (const { id } of chosen) context.data.remove(timers, id);
      // Stopping a ring is silent.
      return chosen.every(isOver) ? { ok: true, lines: [] } : report("timer.cancelled", chosen, context);
    });
  },
});

const status = defineAction({
  id: "timer.status",
  tool: { description: "Time left on the timers", slots: {} },
  description: "Say how much time is left",
  risk: "read",
  slots: selector,
  run(slots, context) {
    const found = matching(slots, context).sort((a, b) => leftMs(a, context) - leftMs(b, context));
    if (!found.length) return { ...notFound(slots, context), ok: !slots.name && !slots.length && !slots.position };
    const { page, more } = pageOf(found, MOST_SAID);
    const soonest = page.map((timer) => describe(timer, context));
    const outcome = done("timer.status", { count: found.length > 1 && found.length, soonest, more });
    return found.length === 1 ? about(found[0]!, outcome) : outcome;
  },
});

const running = (context: Context) => context.data.all(timers).filter((timer) => "end" in timer);

export const timer: Skill = {
  name: "timer",
  actions: [start, cancel, status, pause, resume, restart, adjust, rename],
  dues: (context) =>
    running(context).map(({ id, name, askedSeconds, end }) => ({
      key: `timer ${id} ${end.steadyMs}`,
      kind: "timer",
      name,
      inMs: msUntil(end, context.clock),
      data: { name, askedSeconds },
      dismiss: ({ data }) => data.remove(timers, id),
    })),
  upkeep(context) {
    for (const each of running(context)) {
      const end = afterJump(each.end, context.clock);
      if (end) context.data.put(timers, { ...each, end });
    }
  },
  names: ({ data }) => data.all(timers).flatMap((each) => each.name ?? []),
  import: importTimers,
  export: exportTimers,
};
