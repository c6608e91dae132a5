import { z } from "zod";
import { either, sayable } from "./source.ts";
import type { TopicDevice, Topics } from "./topics.ts";
import { expose, unitsOf } from "./zigbee-exposes.ts";

/** Room for over 2,000 devices. */
const MAX_LIST_BYTES = 16_000_000;

const scenes = z.array(z.object({ id: z.number(), name: z.string() })).default([]);
const listedDevice = z.object({
  ieee_address: z.string(),
  friendly_name: z.string().min(1),
  disabled: z.boolean().optional(),
  definition: z.object({ description: z.string().default(""), exposes: z.array(expose) }).nullish(),
  endpoints: z.record(z.string(), z.object({ scenes })).default({}),
});
const listedGroups = z.array(
  z.object({
    id: z.number(),
    friendly_name: z.string().min(1),
    members: z.array(z.object({ ieee_address: z.string(), endpoint: z.number() })),
    scenes,
  }),
);

const isOnline = (payload: string): boolean | undefined =>
  either(payload.startsWith("{") ? JSON.parse(payload).state : payload, "online", "offline");

const named = (path: string) => ({
  name: sayable(path),
  folder: path.includes("/") ? sayable(path.split("/").at(-2)!) : undefined,
});

/** The devices, groups and scenes of one Zigbee2MQTT. */
export function followZigbee(topics: Topics, base: string): void {
  const bridge = { topic: `${base}/bridge/state`, read: isOnline };
  let devices: TopicDevice[] = [];
  let groups: z.infer<typeof listedGroups> = [];

  function sceneOf(
    owner: string,
    path: string,
    members: string[],
    { id, name }: { id: number; name: string },
  ): TopicDevice {
    return {
      description: {
        id: `${owner}:scene:${id}`,
        name: sayable(name),
        folder: sayable(path),
        kind: "scene",
        can: ["start"],
        reports: [],
        members,
      },
      echoes: false,
      readers: [],
      presence: [bridge],
      write: () => [[`${base}/${path}/set`, JSON.stringify({ scene_recall: id })]],
    };
  }

  function devicesOf({
    ieee_address,
    friendly_name,
    disabled,
    definition,
    endpoints,
  }: z.infer<typeof listedDevice>): TopicDevice[] {
    if (disabled || !definition) return [];
    const topic = `${base}/${friendly_name}`;
    const { name, folder } = named(friendly_name);
    const units = unitsOf(definition.exposes);
    const own = units.map(({ endpoint, read, write, gettable, kind, ...unit }): TopicDevice => {
      const part = units.length > 1 ? (endpoint ?? kind) : undefined;
      return {
        description: {
          ...unit,
          id: [
            "zigbee",
            ieee_address,
            part && endpoint && units.some((other) => other.endpoint === endpoint && other.kind !== kind)
              ? `${kind}:${part}`
              : part,
          ]
            .filter(Boolean)
            .join(":"),
          name: part ? `${name} ${part.replace(/^l(?=\d)/, "")}` : name,
          folder,
          kind: kind === "switch" && /plug|socket|outlet/i.test(definition.description) ? "plug" : kind,
          entrance: /garage|\bgate\b/i.test(definition.description),
        },
        hardware: ieee_address,
        echoes: true,
        readers: [{ topic, read: (payload) => read(JSON.parse(payload)) }],
        presence: [bridge, { topic: `${topic}/availability`, read: isOnline }],
        write: (wish) => [[`${topic}/set`, JSON.stringify(write(wish))]],
        poll: gettable ? [[`${topic}/get`, JSON.stringify({ [gettable]: "" })]] : undefined,
      };
    });
    const ids = own.map(({ description }) => description.id);
    const stored = Object.values(endpoints).flatMap((each) => each.scenes);
    return [...own, ...stored.map((scene) => sceneOf(`zigbee:${ieee_address}`, friendly_name, ids, scene))];
  }

  /** A group is a name for its members, each of which then answers for itself. */
  function announceGroups(): void {
    const byAddress = Map.groupBy(devices, ({ hardware }) => hardware);
    const found = groups.flatMap(({ id, friendly_name, members, scenes: stored }): TopicDevice[] => {
      const parts = members.flatMap(({ ieee_address, endpoint }) => {
        const units = byAddress.get(ieee_address)?.map(({ description }) => description) ?? [];
        return units.filter((unit) => unit.can.length && (units.length === 1 || unit.id.endsWith(`:l${endpoint}`)));
      });
      if (friendly_name === "default_bind_group" || !members.length) return [];
      const [owner, ids] = [`zigbee:${base}:${id}`, parts.map((part) => part.id)];
      const recalled = stored.map((scene) => sceneOf(owner, friendly_name, ids, scene));
      if (!parts[0]) return recalled;
      const description = {
        id: owner,
        ...named(friendly_name),
        kind: parts[0].kind,
        can: [],
        reports: [],
        members: ids,
      };
      return [{ description, echoes: false, readers: [], presence: [], write: () => [] }, ...recalled];
    });
    topics.announce(`${base}/bridge/groups`, found);
  }

  topics.follow(`${base}/bridge/devices`, MAX_LIST_BYTES, (topic, payload) => {
    const entries = z
      .array(z.unknown())
      .parse(JSON.parse(payload || "[]"))
      .map((entry) => listedDevice.safeParse(entry).data);
    if (entries.includes(undefined)) topics.warn(`Dropped a malformed device of ${topic}`);
    devices = entries.flatMap((entry) => (entry ? devicesOf(entry) : []));
    topics.announce(topic, devices);
    announceGroups();
  });
  topics.follow(`${base}/bridge/groups`, MAX_LIST_BYTES, (_, payload) => {
    groups = listedGroups.parse(JSON.parse(payload || "[]"));
    announceGroups();
  });
}
