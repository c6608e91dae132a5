import { isDeepStrictEqual } from "node:util";
import {
  type Delivery,
  type Description,
  type DeviceState,
  fulfils,
  type Home,
  type Reading,
  type Wish,
} from "../../core/home.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { Driver, Sink } from "./source.ts";

/** With the look that may come first, an answer takes under 5 s. */
const ANSWER_MS = 4500;
const MAX_DEVICES = 5000;
/** Of the sources that know one thing, the first is used. */
const PRECEDENCE = ["plain", "zigbee", "tasmota", "discovery", "ha"];

export interface Registry extends Sink, Pick<Home, "descriptions" | "stateOf" | "look" | "command"> {
  /** Those that can be asked, and have not said how they stand. */
  unheard(): Driver[];
}

interface RegistryOptions {
  clock: Clock;
  log: Log;
  onChange(what: "devices" | "states"): void;
}

const descriptionsOf = (drivers: Driver[]): Description[] => drivers.map(({ description }) => description);
const rankOf = ({ description }: Driver): number => PRECEDENCE.indexOf(description.id.split(":")[0]!);

/** One of each thing. It keeps what a second source knows of its place and names. */
function distinct(drivers: Driver[]): Description[] {
  return [...Map.groupBy(drivers, (driver) => driver.hardware ?? driver).values()].flatMap((same) => {
    const best = Math.min(...same.map(rankOf));
    const [kept, others] = [true, false].map((wanted) =>
      descriptionsOf(same.filter((driver) => (rankOf(driver) === best) === wanted)),
    ) as [Description[], Description[]];
    if (!others.length) return kept;
    const placed = others.findLast(({ room }) => room);
    return kept.map((description) => {
      const twins = others.filter(
        ({ link, can }) => link === "homeAssistant" && !can.length === !description.can.length,
      );
      const names = kept.length > 1 ? [] : twins.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
      return {
        ...description,
        room: placed?.room ?? description.room,
        floor: placed?.floor,
        aliases: [...new Set(names)].filter((name) => name !== description.name),
        entrance: description.entrance || twins.some(({ entrance }) => entrance),
      };
    });
  });
}

function isUnderWay(state: DeviceState, before: DeviceState, { open, position }: Wish): boolean {
  const goal = open === undefined ? position : open ? 100 : 0;
  if (goal === undefined) return false;
  const gapOf = ({ position: at = Number.NaN }: DeviceState): number => Math.abs(goal - at);
  return state.moving === true || gapOf(state) < gapOf(before);
}

/** The devices of all sources, how each stands, and the commands that wait for an answer. */
export function createRegistry({ clock, log, onChange }: RegistryOptions): Registry {
  const announced = new Map<string, Driver[]>();
  const drivers = new Map<string, Driver>();
  const states = new Map<string, DeviceState>();
  const offline = new Set<string>();
  const waiting = new Map<string, Set<(report: DeviceState, fresh: boolean) => void>>();
  let descriptions: Description[] | undefined;
  let full = false;
  const stateOf = (id: string): DeviceState => states.get(id) ?? {};
  const isUnheard = ({ description, poll }: Driver): boolean =>
    !!poll && !states.has(description.id) && !offline.has(description.id);

  /** Ends with the first verdict on a report, or with what `end` is given. */
  function hear<Verdict>(id: string, ms: number, judge: (report: DeviceState, fresh: boolean) => Verdict | undefined) {
    const { promise, resolve } = Promise.withResolvers<Verdict | undefined>();
    const listeners = waiting.get(id) ?? new Set();
    const cancel = clock.after(ms, () => end(undefined));
    function end(verdict: Verdict | undefined): void {
      cancel();
      if (listeners.delete(listener) && !listeners.size) waiting.delete(id);
      resolve(verdict);
    }
    function listener(report: DeviceState, fresh: boolean): void {
      const verdict = judge(report, fresh);
      if (verdict) end(verdict);
    }
    waiting.set(id, listeners.add(listener));
    return { promise, end };
  }

  return {
    announce(key, fresh) {
      const old = announced.get(key) ?? [];
      if (drivers.size - old.length + fresh.length > MAX_DEVICES) {
        if (!full)
          log.warn(`Ignored some devices, as the home already has ${drivers.size} and the limit is ${MAX_DEVICES}`);
        full = true;
        return false;
      }
      for (const driver of old)
        if (drivers.get(driver.description.id) === driver) drivers.delete(driver.description.id);
      for (const driver of fresh) drivers.set(driver.description.id, driver);
      for (const { id } of descriptionsOf(old))
        if (!drivers.has(id)) for (const table of [states, offline]) table.delete(id);
      if (fresh.length) announced.set(key, fresh);
      else announced.delete(key);
      if (isDeepStrictEqual(descriptionsOf(old), descriptionsOf(fresh))) return true;
      descriptions = undefined;
      onChange("devices");
      return true;
    },
    report(id, report, fresh) {
      if (!drivers.has(id) || !Object.keys(report).length) return;
      states.set(id, { ...states.get(id), ...report });
      for (const listener of waiting.get(id) ?? []) listener(report, fresh);
      onChange("states");
    },
    setOffline(id, gone) {
      if (gone === offline.has(id)) return;
      offline[gone ? "add" : "delete"](id);
      onChange("states");
    },
    forgetState(id) {
      if (states.delete(id)) onChange("states");
    },
    descriptions: () => (descriptions ??= distinct([...drivers.values()])),
    stateOf: (id) => ({ state: stateOf(id), offline: offline.has(id) }),
    unheard: () => [...drivers.values()].filter(isUnheard),
    async look(ids, waitMs) {
      const asked = ids.flatMap((id) => drivers.get(id) ?? []).filter(isUnheard);
      const answers = asked.map(({ description }) => hear(description.id, waitMs, () => true).promise);
      for (const driver of asked) driver.poll?.();
      await Promise.all(answers);
    },
    async command(id, wish) {
      const driver = drivers.get(id);
      if (!driver || offline.has(id)) return "offline";
      const keys = Object.keys(wish) as Reading[];
      const verifiable = keys.every((key) => driver.description.reports.includes(key));
      const before = stateOf(id);
      const answer = hear<Delivery>(id, ANSWER_MS, (report, fresh) => {
        if (!fresh || !verifiable || ![...keys, "position", "moving"].some((key) => key in report)) return undefined;
        if (fulfils(stateOf(id), wish, before)) return "done";
        return isUnderWay(stateOf(id), before, wish) ? "moving" : undefined;
      });
      void driver.send(wish).then((failure) => {
        if (failure || !verifiable) answer.end(failure ?? "sent");
        else if (!driver.echoes && fulfils(before, wish, before)) answer.end("done");
      });
      // It may have been within rounding of the wish all along.
      return (
        (await answer.promise) ??
        (verifiable && stateOf(id) !== before && fulfils(stateOf(id), wish) ? "done" : "silent")
      );
    },
  };
}
