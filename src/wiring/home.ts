import type { HomeAssistant } from "../adapters/home/home-assistant.ts";
import { storeDevices } from "../adapters/home/known.ts";
import { createRegistry } from "../adapters/home/registry.ts";
import { contextOf } from "../assistant/household.ts";
import type { Hub } from "../assistant/hub.ts";
import type { Broker } from "../core/broker.ts";
import { messageOf } from "../core/fault.ts";
import { deviceLabels, type Home, type Outage } from "../core/home.ts";
import type { Finding } from "../core/ports.ts";
import { ConsentNeeded } from "../core/reach.ts";
import type { Settings } from "../core/settings.ts";
import { catalogueOf, isConfigured } from "../skills/home/catalogue.ts";
import { homeFindings } from "./home-doctor.ts";
import type { Part, PartOptions } from "./part.ts";

/** Devices arrive, and report, in bursts. */
const SETTLE_MS = 300;
/** Between asking one device and the next, as a Zigbee network carries only a few messages a second. */
const POLL_MS = 200;
const BROKER_KEYS: (keyof Settings)[] = ["mqtt.url", "home.zigbee2mqtt", "home.discovery", "home.devices"];
const ASSISTANT_KEYS: (keyof Settings)[] = ["homeAssistant.url", "homeAssistant.token", "consent.homeAssistant"];

export function openHome(options: PartOptions, broker: Broker): Part<Home> {
  const { settings, store, clock, log } = options;
  const listeners = new Set<() => void>();
  const timers = new Map<string, () => void>();
  const polled = new Set<string>();
  let hub: Hub | undefined;
  let following: Promise<() => void> | undefined;
  let assistant: Promise<HomeAssistant | undefined> | undefined;
  let isAssistantUp = (): boolean => false;
  let found: Promise<void> | undefined;
  let remembered: unknown;
  let closed = false;

  const registry = createRegistry({
    clock,
    log,
    onChange(what) {
      if (what === "devices" && hub) soon("devices", SETTLE_MS, takeUp);
      changed();
    },
  });

  function soon(name: string, ms: number, work: () => void): void {
    if (closed || timers.has(name)) return;
    const run = (): void => {
      timers.delete(name);
      try {
        work();
      } catch (error) {
        log.error(`Keeping up with the home failed: ${messageOf(error)}`);
      }
    };
    timers.set(name, clock.after(ms, run));
  }

  function changed(): void {
    if (listeners.size)
      soon("listeners", SETTLE_MS, () => {
        for (const listener of listeners) listener();
      });
  }

  const linksUp = () => ({ broker: broker.connected(), homeAssistant: isAssistantUp() });

  function remember(): void {
    const live = registry.descriptions();
    if (live === remembered) return;
    remembered = live;
    const isSet = { broker: !!settings()["mqtt.url"], homeAssistant: !!settings()["homeAssistant.url"] };
    try {
      if (storeDevices(store, live, (link) => isSet[link] && !linksUp()[link])) hub?.refresh();
    } catch (error) {
      log.error(`Could not store the list of devices: ${messageOf(error)}`);
    }
  }

  function takeUp(): void {
    remember();
    soon("poll", POLL_MS, pollNext);
  }

  function pollNext(): void {
    const next = broker.connected() && registry.unheard().find(({ description }) => !polled.has(description.id));
    if (!next) return;
    polled.add(next.description.id);
    next.poll?.();
    soon("poll", POLL_MS, pollNext);
  }

  function start(): void {
    const { "mqtt.url": brokerUrl, "homeAssistant.url": url, "homeAssistant.token": token = "" } = settings();
    if (closed) return;
    if (brokerUrl)
      following ??= import("../adapters/home/broker-sources.ts").then(({ followBroker }) =>
        followBroker(broker, registry, settings(), log),
      );
    if (url)
      assistant ??= import("../adapters/home/home-assistant.ts").then(({ openHomeAssistant }) => {
        if (!token) return undefined;
        const opened = openHomeAssistant({ ...options, url, token, sink: registry });
        isAssistantUp = opened.connected;
        return opened;
      });
  }

  async function brokerOutage(signal: AbortSignal): Promise<Outage[]> {
    if (!(await following)) return [];
    if (!(await broker.ready(signal))) return [{ link: "broker", reason: "unreachable" }];
    // The first round brings the devices, and the second their states.
    found ??= broker.settled().then(() => broker.settled());
    await found;
    return [];
  }

  async function assistantOutage(consented: string[]): Promise<Outage[]> {
    if (!assistant) return [];
    const opened = await assistant;
    const reason = opened ? await opened.ready(consented) : "rejected";
    return reason ? [{ link: "homeAssistant", reason }] : [];
  }

  const ready: Home["ready"] = async ({ signal, consented }) => {
    start();
    const outages = await Promise.all([brokerOutage(signal), assistantOutage(consented)]);
    remember();
    return outages.flat();
  };

  const readyAlone = (): Promise<Outage[]> =>
    ready({ signal: new AbortController().signal, consented: [] }).catch((error: unknown) => {
      if (!(error instanceof ConsentNeeded)) log.error(`Connecting to the home failed: ${messageOf(error)}`);
      return [{ link: "homeAssistant", reason: error instanceof ConsentNeeded ? "forbidden" : "unreachable" }];
    });

  async function stop(ofBroker: boolean, ofAssistant: boolean): Promise<void> {
    const ending = [
      ofBroker && following?.then((end) => end()),
      ofAssistant && assistant?.then((each) => each?.close()),
    ];
    if (ofBroker) following = found = undefined;
    if (ofAssistant) assistant = undefined;
    await Promise.allSettled(ending);
  }

  async function examine(): Promise<Finding[]> {
    if (!isConfigured(settings())) return [];
    const outages = await readyAlone();
    return homeFindings(linksUp(), outages, registry.descriptions());
  }

  return {
    port: {
      watching: options.running,
      ready,
      descriptions: registry.descriptions,
      stateOf: registry.stateOf,
      look: registry.look,
      command: registry.command,
      devices() {
        const entries = hub ? catalogueOf(contextOf(hub.household), registry.descriptions()).entries : [];
        const isUp = linksUp();
        return entries.map(({ called, joined, place, families, ...entry }) => {
          const { state, offline } = registry.stateOf(entry.id);
          return { ...entry, state, offline: offline || !isUp[entry.link] };
        });
      },
      onChange(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    },
    attend(given) {
      hub = given;
      hub.onChange((changes) => changes.some(({ collection }) => collection === deviceLabels.name) && changed());
      broker.onConnection(() => {
        polled.clear();
        soon("poll", SETTLE_MS, pollNext);
        changed();
      });
      if (isConfigured(settings())) void readyAlone();
    },
    adjust(key) {
      const [ofBroker, ofAssistant] = [BROKER_KEYS.includes(key), ASSISTANT_KEYS.includes(key)];
      if (ofBroker || ofAssistant) void stop(ofBroker, ofAssistant).then(() => hub && readyAlone());
    },
    examine,
    async close() {
      closed = true;
      for (const cancel of timers.values()) cancel();
      // The subscriptions end with the connection.
      await stop(false, true);
    },
  };
}
