import { z } from "zod";
import type { Reading } from "../../core/home.ts";
import { NetworkFailure } from "../../core/network.ts";
import { domainOf, type Entity, entitySchema, meaningOf } from "./assistant-entities.ts";
import type { AssistantSocket } from "./assistant-socket.ts";
import { type Driver, hardwareOf, type Sink, sayable } from "./source.ts";

const name = z.string().nullish();
const exposure = z.object({
  exposed_entities: z.record(z.string(), z.object({ conversation: z.boolean().optional() })),
});
const entries = z.record(
  z.string(),
  z
    .object({ area_id: name, device_id: name, platform: name, unique_id: name, aliases: z.array(name).nullish() })
    .nullable(),
);
const devices = z.array(z.object({ id: z.string(), area_id: name, parent_device_id: name, manufacturer: name }));
const areas = z.array(z.object({ area_id: z.string(), name: z.string(), floor_id: name }));
const floors = z.array(z.object({ floor_id: z.string(), name: z.string() }));
const stateChange = z.object({ entity_id: z.string(), new_state: entitySchema.nullable() });

export const EVENTS = [
  "state_changed",
  ...["entity", "device", "area", "floor"].map((kind) => `${kind}_registry_updated`),
];
export const MIRROR_KEY = "Home Assistant";

/** Keeps the sink told of the entities that Home Assistant exposes to assistants. */
export interface Mirror {
  /** Reads everything, or with `ifChanged` only when the exposed entities are no longer the same. */
  load(socket: AssistantSocket, ifChanged?: boolean): Promise<void>;
  /** False if it calls for a `load`. */
  take(event: unknown): boolean;
}

export function createMirror(sink: Sink): Mirror {
  let entities = new Map<string, Entity>();
  let exposed = new Set<string>();

  function report(entity: Entity, fresh: boolean): void {
    const id = `ha:${entity.entity_id}`;
    sink.setOffline(id, entity.state === "unavailable");
    sink.report(id, meaningOf(entity)?.state ?? {}, fresh);
  }

  function sender(socket: AssistantSocket, entityId: string): Driver["send"] {
    return async (wish) => {
      const entity = entities.get(entityId);
      const calls = entity && exposed.has(entityId) ? meaningOf(entity)?.calls(wish) : undefined;
      if (!calls?.length) return "refused";
      const target = { domain: domainOf(entityId), target: { entity_id: entityId } };
      try {
        await Promise.all(
          calls.map(([service, service_data = {}]) =>
            socket.call("call_service", { ...target, service, service_data }),
          ),
        );
        return undefined;
      } catch (error) {
        return error instanceof NetworkFailure && error.reason === "rejected" ? "refused" : "silent";
      }
    };
  }

  return {
    async load(socket, ifChanged) {
      const listed = exposure.parse(await socket.call("homeassistant/expose_entity/list")).exposed_entities;
      const ids = Object.keys(listed).filter((id) => listed[id]!.conversation);
      if (ifChanged && !exposed.symmetricDifference(new Set(ids)).size) return;
      const [entryOf, deviceList, areaList, floorList] = await Promise.all([
        socket.call("config/entity_registry/get_entries", { entity_ids: ids }).then(entries.parse),
        socket.call("config/device_registry/list").then(devices.parse),
        socket.call("config/area_registry/list").then(areas.parse),
        socket.call("config/floor_registry/list").then(floors.parse),
      ]);
      // Last, so that no change of state falls between this and the announcement.
      const all = z.array(entitySchema).parse(await socket.call("get_states"));
      entities = new Map(all.map((entity) => [entity.entity_id, entity]));
      exposed = new Set(ids);
      const deviceOf = new Map<unknown, (typeof deviceList)[number]>(deviceList.map((device) => [device.id, device]));

      const drivers = all.flatMap((entity): Driver[] => {
        const { entity_id: id, attributes } = entity;
        const meaning = exposed.has(id) ? meaningOf(entity) : undefined;
        const entry = entryOf[id];
        const device = deviceOf.get(entry?.device_id);
        if (!meaning || device?.manufacturer === "Skillet") return [];
        const areaId = entry?.area_id ?? device?.area_id ?? deviceOf.get(device?.parent_device_id)?.area_id;
        const area = areaList.find((each) => each.area_id === areaId);
        const members = Array.isArray(attributes.entity_id) ? attributes.entity_id.map(String) : undefined;
        const opens = (member: string): boolean =>
          !!(entities.has(member) && meaningOf(entities.get(member)!)?.entrance);
        const { kind, can, ranges, entrance, state } = meaning;
        const description = {
          id: `ha:${id}`,
          link: "homeAssistant" as const,
          name: sayable(String(attributes.friendly_name ?? id.split(".")[1])),
          aliases: entry?.aliases?.flatMap((alias) => (alias ? sayable(alias) : [])),
          room: area && sayable(area.name),
          floor: floorList.find((each) => each.floor_id === area?.floor_id)?.name,
          brand: kind === "player" ? (entry?.platform ?? undefined) : undefined,
          kind,
          can,
          reports: (Object.keys(state) as Reading[]).filter(
            (key) => kind !== "light" || can.some((each) => each === key),
          ),
          ranges,
          entrance: entrance || members?.some(opens),
          members: members?.map((member) => `ha:${member}`),
        };
        const isOnBroker = entry?.unique_id && ["mqtt", "tasmota"].includes(entry.platform ?? "");
        return [
          {
            description,
            hardware: isOnBroker ? hardwareOf(entry.unique_id!) : undefined,
            echoes: false,
            send: sender(socket, id),
          },
        ];
      });
      sink.announce(MIRROR_KEY, drivers);
      for (const entity of all) if (exposed.has(entity.entity_id)) report(entity, true);
    },
    take(event) {
      const { event_type, data } = event as { event_type: unknown; data: { entity_id: string } };
      if (event_type !== "state_changed") return false;
      if (!exposed.has(data.entity_id)) return true;
      const { entity_id, new_state } = stateChange.parse(data);
      const before = entities.get(entity_id);
      if (new_state) {
        entities.set(entity_id, new_state);
        report(new_state, true);
      }
      const described = ["friendly_name", "supported_features"];
      return !!before && described.every((key) => before.attributes[key] === new_state?.attributes[key]);
    },
  };
}
