import type { Skill } from "../core/skill.ts";
import { createNameReader } from "./home/by-name.ts";
import { catalogueOf, isConfigured } from "./home/catalogue.ts";
import { exportLabels, importLabels, name } from "./home/labels.ts";
import { bearingOn } from "./home/naming.ts";
import { query } from "./home/query.ts";
import { restore } from "./home/restore.ts";
import { set } from "./home/set.ts";

const actions = [set, query, name, restore];
const reader = createNameReader(Object.fromEntries(actions.map(({ id, slots }) => [id, slots])));

export const home: Skill = {
  name: "home",
  actions,
  foreignNames: true,
  names(context, world) {
    const { entries } = catalogueOf(context);
    if (!entries.length) return [];
    // This runs between turns, so the next request finds these ready.
    catalogueOf(context, world.home.descriptions());
    reader.prepare(context);
    return [
      ...new Set(
        entries.flatMap((entry) => [entry.name, ...entry.aliases, entry.room ?? [], entry.brand ?? []].flat()),
      ),
    ];
  },
  owns(text, context, talk) {
    const catalogue = catalogueOf(context);
    const calls = reader.read(text, catalogue, context) ?? reader.readSeveral(text, catalogue, context);
    return calls && !talk.followsOn() ? calls : undefined;
  },
  async rescue(text, { home: port, ...reach }, context) {
    // With no speaker running, a device may be new since the last request.
    if (port.watching || !isConfigured(context.settings)) return undefined;
    await port.ready(reach);
    const call = reader.read(text, catalogueOf(context, port.descriptions()), context);
    return call && { call, sure: true };
  },
  async facts(text, _, context) {
    const names = bearingOn(text, catalogueOf(context)).map(
      (entry) => `${JSON.stringify(entry.name)} (${[entry.kind, entry.room ?? []].flat().join(", ")})`,
    );
    return names.length ? [`Devices in the home: ${names.join(", ")}.`] : [];
  },
  export: exportLabels,
  import: importLabels,
};
