import { z } from "zod";
import { type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import type { Collection } from "../../core/draft.ts";
import { Fault } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import type { Station } from "../../core/music.ts";
import { MAX_STATIONS, streamAddress } from "../../core/setting-groups/media.ts";
import { optional, slotTypes } from "../../core/slots.ts";
import { bestNamed } from "../../language/media/likeness.ts";
import { pageOf } from "../common/choosing.ts";
import { withMusic } from "./programme.ts";

const SPOKEN_AT_ONCE = 10;

const saved: Collection<Station> = { name: "stations" };
const stationSchema = z.object({ name: slotTypes.title, url: streamAddress, untrusted: z.boolean().optional() });

/** Those from the setting have no id. */
export function stationsOf({ data, settings }: Context): (Station & { id?: number })[] {
  return [...Object.entries(settings["radio.stations"]).map(([name, url]) => ({ name, url })), ...data.all(saved)];
}

function keep({ name, url, untrusted }: Station, context: Context): Outcome {
  const all = stationsOf(context);
  const namesake = all.find((each) => context.keyOf(each.name) === context.keyOf(name));
  if (namesake) return namesake.url === url ? done("radio.already", { name }) : failed("radio.taken", { name });
  if (all.length >= MAX_STATIONS) return failed("radio.full", { most: MAX_STATIONS });
  context.data.add(saved, { name, url, untrusted });
  return done("radio.saved", { name });
}

function drop(name: string, station: (Station & { id?: number }) | undefined, { data }: Context): Outcome {
  if (!station) return failed("radio.unsaved", { name });
  if (station.id === undefined) return failed("radio.inSettings", { name: station.name });
  data.remove(saved, station.id);
  return done("radio.forgot", { name: station.name });
}

function withPresent(work: (radio: Station, known: Station | undefined, context: Context) => Outcome): Outcome {
  return withMusic(({ now: { radio }, context }) => {
    if (!radio) return failed("radio.notOn");
    const known = stationsOf(context).find(({ url }) => url === radio.url);
    return work(radio, known, context);
  });
}

const save = defineAction({
  id: "radio.save",
  description: "Save the station that is playing, or one with the given address",
  risk: "change",
  slots: { name: optional("title"), url: optional("text") },
  run({ name, url }, context) {
    if (url === undefined)
      return withPresent((radio, known, later) => keep({ ...radio, name: name ?? known?.name ?? radio.name }, later));
    const { data: station } = stationSchema.safeParse({ name, url });
    return station ? keep(station, context) : failed("radio.badAddress");
  },
});

const list = defineAction({
  id: "radio.list",
  description: "Name the saved stations",
  risk: "read",
  slots: {},
  run(_, context) {
    const all = stationsOf(context).map(({ name }) => name);
    const { page: names, more } = pageOf(all, SPOKEN_AT_ONCE);
    return all.length ? done("radio.list", { count: all.length, names, more }) : done("radio.none");
  },
});

const forget = defineAction({
  id: "radio.forget",
  description: "Forget a saved station, or the one that is playing",
  risk: "change",
  slots: { name: optional("title") },
  run: ({ name }, context) =>
    name === undefined
      ? withPresent((radio, known, later) => drop(radio.name, known, later))
      : drop(name, bestNamed(name, stationsOf(context)), context),
});

export const stationActions = [save, list, forget];

export function exportStations({ data }: Context): Data {
  return { stations: data.all(saved).map(({ name, url, untrusted }) => ({ name, url, untrusted })) };
}

export function importStations(exported: Data, context: Context): Record<string, number> {
  const { stations = [] } = z.object({ stations: z.array(stationSchema).max(MAX_STATIONS).optional() }).parse(exported);
  const before = stationsOf(context).length;
  for (const station of stations)
    if (keep(station, context).lines[0]!.key === "radio.full")
      throw new Fault(`That would make more than ${MAX_STATIONS} stations.`);
  return { stations: stationsOf(context).length - before };
}
