import { defineAction, done, failed } from "../../core/action.ts";
import { optional, required } from "../../core/slots.ts";
import { describe, isPaused, leftMs, refuseLength, report, type Timer, timers, wind } from "./countdown.ts";
import { selector, withTimers } from "./select.ts";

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

export const pause = pausing("timer.pause", "Pause a timer", "timer.paused", true);
export const resume = pausing("timer.resume", "Resume a paused timer", "timer.resumed", false);

export const restart = defineAction({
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

export const rename = defineAction({
  id: "timer.rename",
  description: "Give a timer a name, or another one",
  risk: "change",
  slots: { ...selector, newName: required("name") },
  run: ({ newName, ...slots }, context) =>
    withTimers(
      { ...slots, all: false },
      context,
      (timer) => timer.name === undefined,
      ([timer]) => {
        context.data.put(timers, { ...timer!, name: newName });
        return done("timer.renamed", { ...describe(timer!, context), newName });
      },
    ),
});

export const adjust = defineAction({
  id: "timer.adjust",
  tool: { description: "Add seconds to a timer; negative to shorten", slots: { seconds: "", name: "" } },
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
