import { asking, type Context, failed, type Outcome, type Subject } from "../../core/action.ts";
import type { DeviceKind } from "../../core/home.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { atPosition } from "../common/choosing.ts";
import { type Catalogue, type Entry, isOutlet, partsOf } from "./catalogue.ts";
import { EXACT, located, named } from "./naming.ts";
import { type Sweep, thingOf } from "./things.ts";

/** The ways to say which devices are meant. */
export const targetSlots = {
  /** A device's own id, as a form gives it. */
  id: optional("text"),
  device: optional("device"),
  room: optional("room"),
  kind: optional("deviceKind"),
  all: optional("flag"),
  /** In the speaker's own room. */
  here: optional("flag"),
  /** The kind was said in the singular. */
  one: optional("flag"),
  /** A room or a device that is left out. */
  except: optional("device"),
  /** These answer "which one?". */
  choice: optional("device"),
  nth: optional("position"),
  each: optional("flag"),
};
export type Target = Partial<SlotValues<typeof targetSlots>>;

export interface Found {
  entries: Entry[];
  sweep?: Sweep;
}

interface Search {
  catalogue: Catalogue;
  context: Context;
  /** It is the kind of thing that the request is about. */
  suits(entry: Entry): boolean;
  /** Nothing will be changed, so several may answer. */
  reading?: boolean;
}

const MOST_OFFERED = 4;

export function subjectOf(slots: Target): Subject {
  return { kind: "device", slots: Object.fromEntries(Object.entries(slots).filter(([name]) => name in targetSlots)) };
}

/** A model, or a room that the pack does not know, may leave a kind or a room inside `device`. */
function takenApart(
  target: Target,
  { catalogue: { words, rooms, byName }, context }: Search,
): Target & { said: string[] } {
  const { device = "" } = target;
  const { everyWords, hereWords } = context.pack.media.home;
  const keys = words.keysOf(device);
  if (byName.has(keys.join(" ")) && !words.headOf(keys)?.general) return { ...target, said: keys };
  const said = keys.filter((key) => !words.holds([key], everyWords));
  const all = target.all || said.length < keys.length;
  const head = words.headOf(said);
  const rest = said.slice(0, said.length - (head?.keys.length ?? 0));
  const here = rest.length === 1 && words.holds(rest, hereWords);
  const room = rooms.get(rest.join(" "));
  const endsInKind = head?.general && said.at(-1) === head.keys.at(-1);
  if (here && !head) return { ...target, said: [], here, all };
  if (!endsInKind || (rest.length && !room && !here)) return { ...target, all, said };
  return { ...target, said: [], all, here, kind: head.kind, room: room ?? target.room, one: !words.isPlural(device) };
}

function chosen(among: Entry[], { choice, nth, each }: Target, search: Search): Found | Outcome {
  const { catalogue, context } = search;
  if (each) return { entries: among };
  const counted = nth && among.length <= MOST_OFFERED ? atPosition(among, nth) : undefined;
  if (counted) return { entries: [counted] };
  let left = among;
  if (choice) {
    const inRoom = catalogue.rooms.has(catalogue.words.keysOf(choice).join(" "))
      ? located(choice, among, catalogue, context.pack.media.home.floors).entries
      : [];
    left = inRoom.length ? inRoom : named(catalogue.words.keysOf(choice), among, catalogue).entries;
    if (!left.length) return find({ device: choice }, search);
    if (left.length === 1 || (inRoom.length && left.every(({ kind }) => kind === "light"))) return { entries: left };
  }
  const things = left.map((entry) => thingOf(entry, catalogue));
  if (new Set(things.map((thing) => JSON.stringify(thing))).size === 1)
    return failed("home.alike", { count: left.length, things: [things[0]] });
  return asking("home.which", { things: left.length <= MOST_OFFERED && things, count: left.length }, "home.which");
}

/** Those of the entries that are in the room, or go by the name. */
export function meantBy(entries: Entry[], phrase: string, catalogue: Catalogue, { pack }: Context): Entry[] {
  const keys = catalogue.words.keysOf(phrase);
  return catalogue.rooms.has(keys.join(" "))
    ? located(phrase, entries, catalogue, pack.media.home.floors).entries
    : named(keys, entries, catalogue, true).entries;
}

/** The devices that a request means, or what to say in place of acting. */
export function find(target: Target, search: Search): Found | Outcome {
  const { catalogue, context, suits, reading } = search;
  const { words, entries, byId } = catalogue;
  if (target.id) return byId.has(target.id) ? { entries: [byId.get(target.id)!] } : failed("home.gone");
  const { said, kind, all, one, here, room = here ? context.settings.room : undefined } = takenApart(target, search);
  const within = (place: string, among: Entry[]) => located(place, among, catalogue, context.pack.media.home.floors);
  const placed = room ? within(room, entries) : { entries, vague: false };
  const nearby = (among: Entry[]): Entry[] => (room || all ? [] : within(context.settings.room, among).entries);
  const isOneOf = (wanted: DeviceKind) => (entry: Entry) =>
    entry.kind === wanted || (isOutlet({ kind: wanted }) && isOutlet(entry));

  if (said.length) {
    const plural = words.isPlural(target.device!);
    // "The lamp" is no more the bedroom lamp than the desk lamp.
    const isBareNoun =
      !room && words.headOf(said)?.keys.length === said.length && !catalogue.byName.has(said.join(" "));
    // The room may be part of the name of something that stands elsewhere.
    const whole = room && !here ? catalogue.byName.get([...words.keysOf(room), ...said].join(" ")) : undefined;
    const fitting = whole?.some(suits)
      ? { entries: whole.filter(suits), fit: EXACT }
      : named(said, placed.entries.filter(suits), catalogue, plural || all || isBareNoun);
    const other = fitting.entries.length ? fitting : named(said, placed.entries, catalogue);
    if (!other.entries.length) return failed("home.unknown", { device: target.device, room });
    const close = nearby(other.entries);
    const left = close.length ? close : other.entries;
    const together = room || close.length || left.every((entry) => entry.kind === "lock");
    if (left.length === 1 || all || (plural && (reading || (together && !placed.vague)))) return { entries: left };
    return chosen(left, target, search);
  }

  const pool = placed.entries.filter(
    (entry) => (kind ? isOneOf(kind)(entry) : suits(entry)) && partsOf(entry, catalogue)[0] === entry,
  );
  // One thermostat often serves the whole house.
  if (!pool.length && here && kind === "thermostat") return find({ ...target, here: false }, search);
  if (!pool.length) return failed("home.none", { kinds: kind ?? (reading ? "measuring" : "suitable"), room });
  // "The doors" are those of the whole house.
  const close = kind === "lock" && !one ? [] : nearby(pool);
  const left = close.length ? close : pool;
  const sweep = { kind, room: close.length ? context.settings.room : room };
  // "The lights" are never those of another room.
  if (kind === "light" && !sweep.room && !all && left.length === 1 && left[0]!.room && !target.choice && !reading)
    return failed("home.none", { kinds: kind, room: context.settings.room });
  if (left.length === 1) return { entries: left };
  const isPlace = !!sweep.room && !(placed.vague && new Set(left.map((entry) => entry.room)).size > 1);
  if (one && !all && isPlace) {
    const plain = left.filter(({ called, place }) =>
      called.some((keys) => keys.every((key) => [...place, ...words.generalOf(kind!)].includes(key))),
    );
    if (plain.length === 1) return { entries: plain };
  }
  const asOne = !one || kind === "light" || kind === "thermostat";
  if (all || (reading && !placed.vague) || (asOne && (isPlace || kind === "lock")))
    return { entries: left, sweep: placed.vague ? undefined : sweep };
  return chosen(left, target, search);
}
