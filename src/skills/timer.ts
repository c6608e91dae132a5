import { z } from "zod";
import { asking, type Context, defineAction, done, failed, type Outcome } from "../core/action.ts";
import { afterJump, type Deadline, deadlineIn, msUntil } from "../core/deadline.ts";
import type { Collection, Stored } from "../core/draft.ts";
import { exportedText, exportedTime } from "../core/exported.ts";
import { Fault } from "../core/fault.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import { MAX_NAME_LENGTH, optional, required, type SlotValues } from "../core/slots.ts";

const MAX_SECONDS = 7 * 86_400;
const MAX_TIMERS = 200;

type Timer = {
  name?: string;
  /** Its full length, with whatever was added or taken off. */
  seconds: number;
  /** The length that was first asked for, by which people go on knowing it. */
  askedSeconds: number;
} & ({ end: Deadline } | { pausedMs: number });

const timers: Collection<Timer> = { name: "timers" };

/** The ways to say which timer is meant. */
const selector = {
  name: optional("name"),
  length: optional("duration"),
  position: optional("position"),
  all: optional("flag"),
  id: optional("id"),
};
type Selector = SlotValues<typeof selector>;

const isPaused = (timer: Timer): boolean => "pausedMs" in timer;
const leftMs = (timer: Timer, { clock }: Context): number =>
  "end" in timer ? Math.max(0, msUntil(timer.end, clock)) : timer.pausedMs;

function describe(timer: Timer, context: Context): Data {
  const left = Math.ceil(leftMs(timer, context) / 1000);
  const { name, askedSeconds } = timer;
  return {
    name,
    askedSeconds,
    left: left > 3600 ? Math.round(left / 60) * 60 : left,
    paused: isPaused(timer),
    over: !left,
  };
}

/** Stores the timer with this much time to go. */
function wind(timer: Stored<Timer>, ms: number, paused: boolean, context: Context): Timer {
  const { id, name, seconds, askedSeconds } = timer;
  const time = paused ? { pausedMs: ms } : { end: deadlineIn(ms, context.clock) };
  const wound = { id, name, seconds, askedSeconds, ...time };
  context.data.put(timers, wound);
  return wound;
}

function matching({ id, name, length, position }: Selector, context: Context): Stored<Timer>[] {
  let found = context.data.all(timers).filter((timer) => id === undefined || timer.id === id);
  if (name !== undefined) {
    const key = context.keyOf(name);
    const keyOf = (timer: Timer): string => context.keyOf(timer.name ?? "");
    const exact = found.filter((timer) => keyOf(timer) === key);
    found = exact.length ? exact : found.filter((timer) => ` ${keyOf(timer)} `.includes(` ${key} `));
  }
  if (length !== undefined) found = found.filter((timer) => [timer.askedSeconds, timer.seconds].includes(length));
  if (position === undefined) return found;
  const at = found.at(position > 0 ? position - 1 : position);
  return at ? [at] : [];
}

function about({ id }: Stored<Timer>, outcome: Outcome): Outcome {
  return { ...outcome, subject: { kind: "timer", slots: { id } } };
}

function notFound(slots: Selector, context: Context): Outcome {
  const others = context.data.all(timers).map((timer) => describe(timer, context));
  return others.length ? failed("timer.missing", { ...slots, others: others.slice(0, 5) }) : failed("timer.none");
}

/** Acts on the timers that are meant. If several fit, and not just one of them is `likely`, it asks which. */
function withTimers(
  slots: Selector,
  context: Context,
  likely: (timer: Timer) => boolean,
  act: (chosen: Stored<Timer>[]) => Outcome,
): Outcome {
  const found = matching(slots, context);
  if (!found.length) return notFound(slots, context);
  if (slots.all) return act(found);
  const likeliest = found.length > 1 ? found.filter(likely) : found;
  if (likeliest.length === 1) return about(likeliest[0]!, act(likeliest));
  const choices = found.map((timer, n) => ({ ...describe(timer, context), position: n + 1 }));
  const alike = new Set(found.map((timer) => timer.name ?? timer.askedSeconds)).size < found.length;
  const key = found.length > 4 ? "timer.whichOfMany" : alike ? "timer.whichAlike" : "timer.which";
  return asking(key, { choices }, "timer.which");
}

function report(key: string, changed: Timer[], context: Context, more: Data = {}): Outcome {
  const described = changed.map((timer) => describe(timer, context));
  return changed.length > 1
    ? done(`${key}.all`, { count: changed.length, ...more })
    : done(key, { ...described[0], ...more });
}

function refuseLength(seconds: number): Outcome | undefined {
  if (seconds < 1) return failed("timer.tooShort");
  return seconds > MAX_SECONDS ? failed("timer.tooLong", { most: MAX_SECONDS }) : undefined;
}

const start = defineAction({
  id: "timer.start",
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
  description: "Say how much time is left",
  risk: "read",
  slots: selector,
  run(slots, context) {
    const found = matching(slots, context).sort((a, b) => leftMs(a, context) - leftMs(b, context));
    if (!found.length) return { ...notFound(slots, context), ok: !slots.name && !slots.length && !slots.position };
    const soonest = found.slice(0, 5).map((timer) => describe(timer, context));
    const outcome = done("timer.status", {
      count: found.length > 1 && found.length,
      soonest,
      more: found.length - soonest.length || false,
    });
    return found.length === 1 ? about(found[0]!, outcome) : outcome;
  },
});

function pausing(id: string, description: string, key: string, paused: boolean) {
  return defineAction({
    id,
    description,
    risk: "change",
    slots: selector,
    run: (slots, context) =>
      withTimers(
        slots,
        context,
        (timer) => isPaused(timer) !== paused,
        (chosen) => {
          const counting = chosen.filter((timer) => leftMs(timer, context));
          if (!counting.length) return failed("timer.state", describe(chosen[0]!, context));
          const changing = counting.filter((timer) => isPaused(timer) !== paused);
          for (const timer of changing) wind(timer, leftMs(timer, context), paused, context);
          return report(changing.length ? key : `${key}.already`, counting, context);
        },
      ),
  });
}

const restart = defineAction({
  id: "timer.restart",
  description: "Start a timer again, with its own length or a new one",
  risk: "change",
  slots: { ...selector, seconds: optional("duration") },
  run: (slots, context) =>
    refuseLength(slots.seconds ?? 1) ??
    withTimers(
      slots,
      context,
      (timer) => !leftMs(timer, context),
      (chosen) => {
        const restarted = chosen.map((timer) => {
          const seconds = slots.seconds ?? timer.askedSeconds;
          return wind({ ...timer, seconds, askedSeconds: seconds }, seconds * 1000, false, context);
        });
        return report("timer.restarted", restarted, context);
      },
    ),
});

const adjust = defineAction({
  id: "timer.adjust",
  description: "Add time to a timer, or take some off with negative seconds",
  risk: "change",
  slots: { ...selector, seconds: required("duration") },
  run: ({ seconds, ...slots }, context) =>
    withTimers(
      slots,
      context,
      (timer) => !leftMs(timer, context),
      (chosen) => {
        const msAfter = (timer: Timer): number => leftMs(timer, context) + seconds * 1000;
        const tooShort = chosen.find((timer) => msAfter(timer) <= 0);
        if (tooShort) return failed("timer.notThatMuch", describe(tooShort, context));
        const refusal = refuseLength(Math.ceil(Math.max(...chosen.map(msAfter)) / 1000));
        if (refusal) return refusal;
        const adjusted = chosen.map((timer) =>
          wind({ ...timer, seconds: timer.seconds + seconds }, msAfter(timer), isPaused(timer), context),
        );
        return report(seconds < 0 ? "timer.shortened" : "timer.lengthened", adjusted, context, { seconds });
      },
    ),
});

const running = (context: Context) => context.data.all(timers).filter((timer) => "end" in timer);

const exported = z.object({
  timers: z
    .array(
      z.object({
        name: exportedText(MAX_NAME_LENGTH).nullish(),
        seconds: z.number().int().min(1),
        secondsLeft: z.number().min(0).max(MAX_SECONDS),
        endsAt: exportedTime.nullish(),
      }),
    )
    .default([]),
});

/** A running timer keeps its end, so one that has run out since the export is left out. */
function importTimers(given: Data, context: Context): Record<string, number> {
  const { data, clock } = context;
  const unmatched = data.all(timers);
  let count = 0;
  for (const { name, seconds, secondsLeft, endsAt } of exported.parse(given).timers) {
    const ms = Math.min(endsAt ? endsAt - clock.wallMs() : secondsLeft * 1000, MAX_SECONDS * 1000);
    const same = unmatched.findIndex((each) => each.name === (name ?? undefined) && each.seconds === seconds);
    if (same >= 0) unmatched.splice(same, 1);
    if (same >= 0 || ms <= 0) continue;
    if (data.all(timers).length >= MAX_TIMERS) throw new Fault(`That would make more than ${MAX_TIMERS} timers.`);
    const time = endsAt ? { end: deadlineIn(ms, clock) } : { pausedMs: ms };
    data.add(timers, { name: name ?? undefined, seconds, askedSeconds: seconds, ...time });
    count++;
  }
  return { timers: count };
}

export const timer: Skill = {
  name: "timer",
  actions: [
    start,
    cancel,
    status,
    pausing("timer.pause", "Pause a timer", "timer.paused", true),
    pausing("timer.resume", "Resume a paused timer", "timer.resumed", false),
    restart,
    adjust,
  ],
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
  export: (context) => ({
    timers: context.data.all(timers).map((each) => ({
      name: each.name ?? null,
      seconds: each.seconds,
      secondsLeft: Math.ceil(leftMs(each, context) / 1000),
      paused: isPaused(each),
      endsAt: "end" in each ? new Date(context.clock.wallMs() + msUntil(each.end, context.clock)).toISOString() : null,
    })),
  }),
};
