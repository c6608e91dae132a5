import { asking, type Context, failed, type Outcome } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { atPosition, eachCalled } from "../common/choosing.ts";
import { describe, type Timer, timers } from "./countdown.ts";

/** More than this are not read out. */
export const MOST_SAID = 5;

/** The ways to say which timer is meant. */
export const selector = {
  name: optional("name"),
  length: optional("duration"),
  position: optional("position"),
  all: optional("flag"),
  /** The name of those that are left out. */
  except: optional("name"),
  id: optional("id"),
};
type Selector = SlotValues<typeof selector>;

/** Of several names, each must name something. */
function named(names: string, among: Stored<Timer>[], context: Context): Stored<Timer>[] {
  const each = eachCalled(names, among, context);
  return each.every((some) => some.length) ? [...new Set(each.flat())] : [];
}

export function matching({ id, name, length, position }: Selector, context: Context): Stored<Timer>[] {
  let found = context.data.all(timers).filter((timer) => id === undefined || timer.id === id);
  if (name !== undefined) found = named(name, found, context);
  if (length !== undefined) found = found.filter((timer) => [timer.askedSeconds, timer.seconds].includes(length));
  if (position === undefined) return found;
  const at = atPosition(found, position);
  return at ? [at] : [];
}

export function about({ id }: Stored<Timer>, outcome: Outcome): Outcome {
  return { ...outcome, subject: { kind: "timer", slots: { id } } };
}

export function notFound(slots: Partial<Selector>, context: Context): Outcome {
  const others = context.data.all(timers).map((timer) => describe(timer, context));
  return others.length
    ? failed("timer.missing", { ...slots, others: others.slice(0, MOST_SAID) })
    : failed("timer.none");
}

/** Acts on the timers that are meant. If several fit, and not just one of them is `likely`, it asks which. */
export function withTimers(
  slots: Selector,
  context: Context,
  likely: (timer: Timer) => boolean,
  act: (chosen: Stored<Timer>[]) => Outcome,
): Outcome {
  const spared = slots.except === undefined ? undefined : named(slots.except, context.data.all(timers), context);
  if (spared?.length === 0) return notFound({ name: slots.except }, context);
  const found = matching(slots, context).filter((timer) => !spared?.some(({ id }) => id === timer.id));
  if (!found.length) return spared ? failed("timer.noOther") : notFound(slots, context);
  if (slots.all) return act(found);
  const likeliest = found.length > 1 ? found.filter(likely) : found;
  if (likeliest.length === 1) return about(likeliest[0]!, act(likeliest));
  const choices = found.map((timer, n) => ({ ...describe(timer, context), position: n + 1 }));
  const alike = new Set(found.map((timer) => timer.name ?? timer.askedSeconds)).size < found.length;
  const key = found.length > 4 ? "timer.whichOfMany" : alike ? "timer.whichAlike" : "timer.which";
  return asking(key, { choices }, "timer.which");
}
