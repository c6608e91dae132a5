import { contextOf } from "../../assistant/household.ts";
import type { Hub } from "../../assistant/hub.ts";
import { AVAILABILITY, type Post } from "./post.ts";

/** As origin and as maker, it also keeps speakers from taking each other for devices of the home. */
const NAME = "Skillet";

interface ExportedTimer {
  name: string | null;
  seconds: number;
  paused: boolean;
  endsAt: string | null;
}

function discoveryOf({ id, topic, settings }: Post): object {
  const reading = (field: string) => ({ state_topic: topic("state"), value_template: `{{ value_json.${field} }}` });
  const flag = (field: string) => reading(`${field} and 'ON' or 'OFF'`);
  const components = {
    state: {
      platform: "sensor",
      name: "State",
      device_class: "enum",
      options: ["idle", "listening", "thinking", "speaking"],
      ...reading("phase"),
    },
    mute: {
      platform: "switch",
      name: "Mute",
      icon: "mdi:microphone-off",
      command_topic: topic("mute/set"),
      ...flag("muted"),
    },
    volume: {
      platform: "number",
      name: "Volume",
      icon: "mdi:volume-high",
      min: 0,
      max: 10,
      command_topic: topic("volume/set"),
      ...reading("volume"),
    },
    ringing: { platform: "binary_sensor", name: "Ringing", icon: "mdi:bell-ring", ...flag("ringing") },
    timers: {
      platform: "sensor",
      name: "Timers",
      icon: "mdi:timer-outline",
      ...reading("timers | count"),
      json_attributes_topic: topic("state"),
      json_attributes_template: "{{ {'timers': value_json.timers} | tojson }}",
    },
    next_timer: { platform: "sensor", name: "Next timer", device_class: "timestamp", ...reading("nextTimer") },
    stop: { platform: "button", name: "Stop", command_topic: topic("call"), payload_press: '{"id":"stop"}' },
    say: { platform: "notify", name: "Say", command_topic: topic("say") },
  };
  const { room } = settings();
  return {
    device: { identifiers: [`skillet_${id}`], name: `${NAME} ${room}`, manufacturer: NAME, suggested_area: room },
    origin: { name: NAME },
    availability_topic: topic(AVAILABILITY),
    components: Object.fromEntries(
      Object.entries(components).map(([key, component]) => [key, { ...component, unique_id: `skillet_${id}_${key}` }]),
    ),
  };
}

function stateOf({ settings }: Post, hub: Hub): object {
  const exported = hub.household.skills.find(({ name }) => name === "timer")?.export?.(contextOf(hub.household));
  const timers = ((exported?.timers ?? []) as ExportedTimer[]).map(({ name, seconds, paused, endsAt }) => ({
    name: settings()["mqtt.eventText"] ? name : undefined,
    seconds,
    paused,
    // It is worked out from two clocks, so its milliseconds wander.
    endsAt: endsAt?.replace(/\.\d+/, "") ?? null,
  }));
  const nextTimer = timers.flatMap(({ endsAt }) => endsAt ?? []).sort()[0] ?? null;
  const { phase, ringing, muted } = hub.status();
  return { phase, ringing, muted, volume: settings().volume, timers, nextTimer };
}

/** Keeps this speaker's description and state on the broker, for Home Assistant and whatever else cares. */
export function appearAsDevice(post: Post, hub: Hub): { update(): void } {
  const { broker } = post;
  const [prefix = "homeassistant"] = post.settings()["home.discovery"];
  const sent = new Map<string, string>();

  function retain(topic: string, payload: string): void {
    if (sent.get(topic) !== payload && broker.publish(topic, payload, { retain: true })) sent.set(topic, payload);
  }

  function updateState(): void {
    if (broker.connected()) retain(post.topic("state"), JSON.stringify(stateOf(post, hub)));
  }

  function update(): void {
    const discovery = post.settings()["mqtt.discovery"] ? JSON.stringify(discoveryOf(post)) : "";
    retain(`${prefix}/device/skillet_${post.id}/config`, discovery);
    updateState();
  }

  function resend(): void {
    sent.clear();
    update();
  }

  post.keep(
    broker.subscribe(
      `${prefix}/status`,
      ({ payload, retained }) => !retained && payload.toString() === "online" && resend(),
    ),
    hub.onStatus(updateState),
    hub.onChange((changes) => changes.some(({ collection }) => collection === "timers") && updateState()),
  );
  post.onConnected(resend);
  return { update };
}
