import { isDeepStrictEqual } from "node:util";
import { failed, type Outcome } from "../../core/action.ts";
import { type Delivery, type DeviceState, fulfils, type Home, type Outage, type Wish } from "../../core/home.ts";
import type { Data, Line } from "../../core/line.ts";
import type { Catalogue, Entry } from "./catalogue.ts";
import { type Sweep, thingsOf } from "./things.ts";
import { amountOf, type Change, isStep } from "./wish.ts";

export interface Order {
  entry: Entry;
  wish: Wish;
}

export interface Result extends Order {
  delivery: Delivery | "already";
  before: DeviceState;
}

export const outageOf = ({ link, reason }: Outage): Outcome => failed(`home.outage.${link}.${reason}`);

export const succeeded = ({ delivery }: Result): boolean => ["done", "already", "moving", "sent"].includes(delivery);

/** All go out before any is waited for. */
export function deliver(orders: Order[], home: Home, outages: Outage[]): Promise<Result[]> {
  return Promise.all(
    orders.map(async ({ entry, wish }): Promise<Result> => {
      const before = home.stateOf(entry.id).state;
      // It is sent even where it seems needless, as what was last heard may be out of date.
      const delivery = outages.some(({ link }) => link === entry.link) ? "down" : await home.command(entry.id, wish);
      // A thermostat rounds to its own steps.
      const target = wish.target !== undefined &&
        delivery === "done" && { target: home.stateOf(entry.id).state.target };
      return {
        entry,
        wish: { ...wish, ...target },
        before,
        delivery: delivery === "done" && fulfils(before, wish, before) ? "already" : delivery,
      };
    }),
  );
}

/** The name of what was done, among the pack's `home.did`, with its value. */
export function deedOf({ wish, entry }: Order, change: Change): Data {
  const { on, open, locked, playing, target, skip, halt, start } = wish;
  if (on === false) return { deed: "off" };
  if (target !== undefined) return { deed: "set", degrees: target };
  if (change.warmth === "warmer" || change.warmth === "cooler") return { deed: change.warmth };
  if (isStep(change)) return { deed: change.step! > 0 ? "up" : "down" };
  const percent =
    wish.brightness ?? wish.speed ?? wish.volume ?? (amountOf(change) === undefined ? undefined : wish.position);
  const shade = (wish.colour || wish.kelvin) && { colour: change.colour, warmth: change.warmth };
  if (shade || percent !== undefined) return { deed: "set", percent, ...shade };
  if (locked !== undefined) return { deed: locked ? "locked" : "unlocked" };
  if (playing !== undefined) return { deed: playing ? "playing" : "paused" };
  if (entry.kind === "cover") return { deed: halt ? "halted" : (open ?? wish.position) ? "open" : "closed" };
  return { deed: skip ?? (start ? "started" : "on") };
}

/** One line for each way that things went. `whole` is the sweep, if the results are all that it found. */
export function linesOf(
  results: Omit<Result, "before">[],
  change: Change,
  catalogue: Catalogue,
  whole?: Sweep,
): Line[] {
  const anyDone = results.some(({ delivery }) => delivery === "done");
  const groups: { key: string; data: Data; entries: Entry[] }[] = [];
  for (const { delivery, ...order } of results) {
    const data = deedOf(order, change);
    // A light that is off is left out of dimming.
    if (anyDone && delivery === "already" && isStep(change)) continue;
    const way = delivery === "already" && anyDone ? "done" : delivery;
    const worded = ["done", "already", "moving", "sent"].includes(way)
      ? `home.${way === "done" ? "did" : way}.${data.deed}`
      : undefined;
    const key = way === "down" ? `home.outage.${order.entry.link}.unreachable` : (worded ?? `home.${way}`);
    const same = groups.find((group) => group.key === key && (!worded || isDeepStrictEqual(group.data, data)));
    if (same) same.entries.push(order.entry);
    else groups.push({ key, data, entries: [order.entry] });
  }
  return groups
    .sort((a, b) => Number(b.key.startsWith("home.did")) - Number(a.key.startsWith("home.did")))
    .map(({ key, data, entries }) => ({
      key,
      data: { ...data, ...thingsOf(entries, catalogue, entries.length === results.length ? whole : undefined) },
    }));
}
