import { z } from "zod";
import { asking, type Context, defineAction, done, failed } from "../../core/action.ts";
import { Fault } from "../../core/fault.ts";
import { deviceLabels } from "../../core/home.ts";
import type { Data } from "../../core/line.ts";
import { optional, slotTypes } from "../../core/slots.ts";
import { catalogueOf, isConfigured } from "./catalogue.ts";
import { find, targetSlots } from "./target.ts";
import { thingsOf } from "./things.ts";

const MAX_ALIASES = 10;
const MAX_LABELS = 5000;

const distinct = (names: string[], { keyOf }: Context): string[] =>
  names.filter((name, n) => names.findIndex((other) => keyOf(other) === keyOf(name)) === n);

export const name = defineAction({
  id: "home.name",
  description: "Say which room a device is in, or what else it is called",
  risk: "change",
  slots: {
    id: targetSlots.id,
    device: targetSlots.device,
    choice: targetSlots.choice,
    nth: targetSlots.nth,
    room: optional("room"),
    /** Added to those that it has. */
    aliases: optional("items"),
    alias: optional("name"),
    /** First forgets the room and the aliases that it was given, as a form that sends all of them needs. */
    reset: optional("flag"),
  },
  run({ room, aliases = [], alias, reset, ...target }, context) {
    const { data, settings } = context;
    if (!isConfigured(settings)) return failed("home.cannotSet");
    if (!target.id && !target.device && !target.choice) return asking("home.what", {}, "home.which");
    const catalogue = catalogueOf(context);
    const found = find(
      { ...target, device: target.device ?? target.choice },
      { catalogue, context, suits: () => true },
    );
    if ("ok" in found) return found;
    if (found.entries.length > 1 && (alias || aliases.length)) return failed("home.name.several");
    if (!room && !alias && !aliases.length && !reset) return failed("home.name.nothing");
    const added = [...aliases, ...(alias ? [alias] : [])];
    const labels = new Map(data.all(deviceLabels).map((label) => [label.device, label]));
    for (const { id: device } of found.entries) {
      const old = labels.get(device);
      const kept = reset ? undefined : old;
      const label = {
        device,
        room: room ?? kept?.room,
        aliases: distinct([...(kept?.aliases ?? []), ...added], context),
      };
      if (label.aliases.length > MAX_ALIASES) return failed("home.name.tooMany", { most: MAX_ALIASES });
      if (old) data.remove(deviceLabels, old.id);
      if (label.room || label.aliases.length) data.add(deviceLabels, label);
    }
    return done("home.named", { ...thingsOf(found.entries, catalogue), room, aliases: added });
  },
});

export const exportLabels = ({ data }: Context): Data => ({
  devices: data.all(deviceLabels).map(({ id: _, ...label }) => label),
});

const exported = z.object({
  devices: z
    .array(
      z.object({
        device: slotTypes.text,
        room: slotTypes.room.optional(),
        aliases: z.array(slotTypes.items.element).max(MAX_ALIASES),
      }),
    )
    .default([]),
});

export function importLabels(from: Data, context: Context): Record<string, number> {
  const { data } = context;
  let count = 0;
  const present = new Map(data.all(deviceLabels).map((label) => [label.device, label]));
  for (const label of exported.parse(from).devices) {
    const old = present.get(label.device);
    const aliases = distinct([...(old?.aliases ?? []), ...label.aliases], context).slice(0, MAX_ALIASES);
    const room = old?.room ?? label.room;
    if (old && room === old.room && aliases.length === old.aliases.length) continue;
    if (!old && present.size >= MAX_LABELS) throw new Fault(`That would name more than ${MAX_LABELS} devices.`);
    const merged = { ...(old ?? data.add(deviceLabels, label)), room, aliases };
    data.put(deviceLabels, merged);
    present.set(label.device, merged);
    count++;
  }
  return { devices: count };
}
