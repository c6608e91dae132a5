import type { Context } from "../../core/action.ts";
import { type Description, deviceLabels, knownDevices } from "../../core/home.ts";
import type { Settings } from "../../core/settings.ts";
import { type HomeWords, indexIn, wordsFor } from "./words.ts";

/** A device as the household speaks of it. Its `entrance` also goes by its names. */
export interface Entry extends Description {
  aliases: string[];
  /** The keys of its name, and of each alias. */
  called: string[][];
  /** Each run together, as "night light" is also "nightlight". */
  joined: string[];
  /** The keys of its room. */
  place: string[];
  /** The families of all the words that it may be called by. */
  families: Set<string>;
}

export interface Catalogue {
  entries: Entry[];
  byId: Map<string, Entry>;
  /** By the keys of a name or alias, joined with spaces. */
  byName: Map<string, Entry[]>;
  /** The name of each room that is known of, by its keys. */
  rooms: Map<string, string>;
  /** The families of every device's words. */
  vocabulary: Set<string>;
  words: HomeWords;
}

export const isConfigured = (settings: Settings): boolean => !!(settings["mqtt.url"] || settings["homeAssistant.url"]);

export const isOutlet = ({ kind }: Pick<Description, "kind">): boolean => kind === "switch" || kind === "plug";

const NONE: readonly Description[] = [];
const built = new WeakMap<readonly Description[], { from: string; catalogue: Catalogue }>();

function build(descriptions: readonly Description[], context: Context): Catalogue {
  const words = wordsFor(context);
  const { rooms: usual, home: said } = context.pack.media;
  const labels = new Map(context.data.all(deviceLabels).map((label) => [label.device, label]));
  const named = [
    ...usual,
    context.settings.room,
    ...[...descriptions, ...labels.values()].flatMap(({ room }) => room ?? []),
  ];
  const rooms = new Map([...new Set(named)].map((room) => [words.keysOf(room).join(" "), room]));
  const longestFirst = [...rooms.keys()]
    .filter(Boolean)
    .map((key) => key.split(" "))
    .sort((a, b) => b.length - a.length || Number(words.holds(a, said.floors)) - Number(words.holds(b, said.floors)));
  const startingWith = new Set(longestFirst.map(([first]) => first));

  function roomIn(name: string, keys: string[]): string | undefined {
    const found = keys.some((key) => startingWith.has(key)) && longestFirst.find((room) => indexIn(keys, room) >= 0);
    if (!found) return undefined;
    // "Tom's bedroom lamp" and "Bedroom 2 lamp" are not in the bedroom.
    const [written, end] = [name.split(" "), indexIn(keys, found) + found.length];
    const isOneOfMany = words.holds(found, said.repeatedRooms) && written.length === keys.length;
    const whole = isOneOfMany && end < keys.length && !words.headOf(keys.slice(0, end));
    if (!whole) return rooms.get(found.join(" "));
    return written.slice(0, end + Number(/^\d+$/.test(keys[end]!) && end + 1 < keys.length)).join(" ");
  }

  function entryOf(description: Description): Entry {
    const label = labels.get(description.id);
    const aliases = [...(description.aliases ?? []), ...(label?.aliases ?? [])];
    const called = [description.name, ...aliases].map(words.keysOf);
    const room = label?.room ?? description.room ?? roomIn(description.name, called[0]!) ?? description.folder;
    const place = words.keysOf(room ?? "");
    const heads = called.flatMap((keys) => words.headOf(keys) ?? []);
    // A relay is whatever is wired to it.
    const wired = isOutlet(description) && heads.find(({ kind }) => kind === "light" || kind === "fan");
    const kind = wired ? wired.kind : description.kind;
    const isNamedEntrance = (keys: string[]): boolean => {
      const head = words.headOf(keys);
      if (kind === "cover")
        return (
          !words.holds(head?.keys ?? [], said.shades) &&
          words.holds([...keys, ...place], [...said.entrances, ...said.garages])
        );
      const rest = keys.filter((key) => !words.holds([key], [...said.garages, ...said.relays]) && !/^\d+$/.test(key));
      return (
        ["switch", "plug", "scene"].includes(kind) &&
        (words.holds(keys, said.entrances) || (!rest.length && words.holds(keys, said.garages)))
      );
    };
    const entrance = kind === "lock" || (kind !== "sensor" && !!description.entrance) || called.some(isNamedEntrance);
    return {
      ...description,
      kind,
      room,
      aliases,
      called,
      joined: called.map((keys) => keys.join("")),
      place,
      entrance,
      families: new Set(),
    };
  }

  const entries = descriptions.map(entryOf);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const byName = new Map<string, Entry[]>();
  for (const entry of entries) {
    const members = entry.members?.flatMap((id) => byId.get(id) ?? []) ?? [];
    entry.entrance ||= members.some(({ entrance }) => entrance);
    // A group that is named for a room tells where its members are.
    if (entry.room && entry.kind !== "scene")
      for (const member of members) if (!member.room) Object.assign(member, { room: entry.room, place: entry.place });
    if (entry.room && !rooms.has(entry.place.join(" "))) rooms.set(entry.place.join(" "), entry.room);
    for (const name of entry.called.map((keys) => keys.join(" ")))
      if (!byName.get(name)?.push(entry)) byName.set(name, [entry]);
  }
  rooms.delete("");
  for (const { called, place, kind, brand, families } of entries)
    for (const key of [...called.flat(), ...place, ...words.generalOf(kind), ...(brand ? words.keysOf(brand) : [])])
      families.add(words.family(key));
  const vocabulary = new Set(entries.flatMap(({ families }) => [...families]));
  return { entries, byId, byName, rooms, vocabulary, words };
}

/** Of these devices, or else of those that were last seen. */
export function catalogueOf(context: Context, live?: readonly Description[]): Catalogue {
  const { data, settings, pack } = context;
  const descriptions = live ?? (isConfigured(settings) ? data.all(knownDevices)[0]?.descriptions : undefined) ?? NONE;
  const from = JSON.stringify([pack.locale, settings.room, data.all(deviceLabels)]);
  if (built.get(descriptions)?.from !== from)
    built.set(descriptions, { from, catalogue: build(descriptions, context) });
  return built.get(descriptions)!.catalogue;
}

/** The members of a group, where all are known, and else the device itself. */
export function partsOf(entry: Entry, { byId }: Catalogue): Entry[] {
  const members = entry.kind === "scene" ? [] : (entry.members?.map((id) => byId.get(id)) ?? []);
  return members.length && members.every((member) => member?.can.length) ? (members as Entry[]) : [entry];
}
