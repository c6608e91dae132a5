import { z } from "zod";
import type { Context } from "../../core/action.ts";
import { deadlineIn, msUntil } from "../../core/deadline.ts";
import { exportedText, exportedTime, timeOf } from "../../core/exported.ts";
import { Fault } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import { MAX_NAME_LENGTH } from "../../core/slots.ts";
import { isPaused, leftMs, MAX_SECONDS, MAX_TIMERS, timers } from "./countdown.ts";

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
export function importTimers(given: Data, context: Context): Record<string, number> {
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

export const exportTimers = (context: Context): Data => ({
  timers: context.data.all(timers).map((each) => ({
    name: each.name ?? null,
    seconds: each.seconds,
    secondsLeft: Math.ceil(leftMs(each, context) / 1000),
    paused: isPaused(each),
    endsAt: "end" in each ? timeOf(context.clock.wallMs() + msUntil(each.end, context.clock)) : null,
  })),
});
