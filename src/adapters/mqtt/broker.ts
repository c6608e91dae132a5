import type { MqttClient } from "mqtt";
import type { Broker, BrokerMessage, Will } from "../../core/broker.ts";
import { messageOf } from "../../core/fault.ts";
import type { Network } from "../../core/network.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import { within } from "../../core/within.ts";
import { createFilters, isFilter, isTopic } from "./filters.ts";
import { troubleOf } from "./trouble.ts";

const USUAL_MAX_BYTES = 65_536;
const RETRY_MS = { first: 500, longest: 5000 };
/** A device that sends nonsense usually sends a lot of it. */
const COMPLAINTS = { most: 20, everyMs: 60_000 };
const FAREWELL_MS = 1000;

export interface BrokerOptions {
  settings(): Settings;
  network: Network;
  clock: Clock;
  log: Log;
}

export interface BrokerConnection extends Broker {
  /** Connects, and stays connected until `stop`. */
  start(): void;
  /** Connects anew by the settings as they are now, if it had been started. */
  restart(): void;
  stop(): Promise<void>;
}

interface Subscriber {
  listener(message: BrokerMessage): void;
  maxBytes: number;
}

export function createBroker({ settings, network, clock, log }: BrokerOptions): BrokerConnection {
  const filters = createFilters<Subscriber>();
  const unsent = new Set<string>();
  const watchers = new Set<(connected: boolean) => void>();
  let willOf: (() => Will) | undefined;
  let live: { client: MqttClient; will?: Will; ended: Promise<void> } | undefined;
  let run: { stop: AbortController; firstTry: Promise<void> } | undefined;
  let cancelRetry = (): void => {};
  let lastTrouble = "";
  let complaints = { count: 0, sinceMs: -Infinity };

  function complain(message: string): void {
    if (clock.steadyMs() - complaints.sinceMs > COMPLAINTS.everyMs)
      complaints = { count: 0, sinceMs: clock.steadyMs() };
    if (++complaints.count <= COMPLAINTS.most) log.warn(message);
  }

  const quoted = (topic: string): string => JSON.stringify(topic.slice(0, 200));

  function deliver(topic: string, payload: Buffer, { retain }: { retain: boolean }): void {
    for (const { listener, maxBytes } of filters.matching(topic)) {
      try {
        if (payload.length <= maxBytes) listener({ topic, payload, retained: retain });
        else complain(`Dropped an MQTT message on ${quoted(topic)}: ${payload.length} bytes is too big.`);
      } catch (error) {
        // A parser's own message quotes the payload.
        complain(`Dropped a malformed MQTT message on ${quoted(topic)} (${(error as Error)?.name}).`);
      }
    }
  }

  function sendSubscriptions(): void {
    const wanted = [...unsent];
    unsent.clear();
    if (!wanted.length) return;
    live?.client.subscribe(wanted, (error) => {
      if (error && live?.client.connected) complain(`The MQTT broker refused a subscription: ${error.message}`);
    });
  }

  function become(next: typeof live): void {
    live = next;
    for (const filter of filters.all()) unsent.add(filter);
    sendSubscriptions();
    for (const watcher of [...watchers]) {
      try {
        watcher(next !== undefined);
      } catch (error) {
        log.error(`A listener to the MQTT connection failed: ${messageOf(error)}`);
      }
    }
  }

  async function attempt(signal: AbortSignal, pauseMs: number): Promise<void> {
    const address = settings()["mqtt.url"];
    if (!address) return;
    const { host } = new URL(address);
    const retry = (ms: number): void => {
      if (!signal.aborted)
        cancelRetry = clock.after(ms, () => void attempt(signal, Math.min(2 * ms, RETRY_MS.longest)));
    };
    try {
      const { openSession } = await import("./session.ts");
      const will = willOf?.();
      const onTooBig = (bytes: number): void => complain(`Dropped an MQTT message: ${bytes} bytes is too big.`);
      const client = await openSession(address, { settings: settings(), network, signal, will, onTooBig });
      if (signal.aborted) return void client.end(true);
      const sinceMs = clock.steadyMs();
      const ended = new Promise<void>((resolve) => client.once("close", resolve));
      client.on("message", deliver).once("close", () => {
        if (live?.client !== client) return;
        log.warn(`Lost the MQTT broker at ${host}.`);
        retry(clock.steadyMs() - sinceMs > RETRY_MS.longest ? RETRY_MS.first : pauseMs);
        become(undefined);
      });
      lastTrouble = "";
      log.info(`Connected to the MQTT broker at ${host}.`);
      become({ client, will, ended });
    } catch (error) {
      if (signal.aborted) return;
      const { detail, mend } = troubleOf(error, host);
      if (detail !== lastTrouble) log.warn(`MQTT broker: ${detail} ${mend}`);
      lastTrouble = detail;
      retry(pauseMs);
    }
  }

  function start(after?: Promise<void>): Promise<void> {
    const stop = new AbortController();
    run ??= { stop, firstTry: Promise.resolve(after).then(() => attempt(stop.signal, RETRY_MS.first)) };
    return run.firstTry;
  }

  async function stop(): Promise<void> {
    run?.stop.abort();
    run = undefined;
    cancelRetry();
    if (!live) return;
    const { client, will, ended } = live;
    // A broker forgets the will of a client that says goodbye.
    if (will) client.publish(will.topic, will.payload, { retain: true });
    become(undefined);
    const cancel = clock.after(FAREWELL_MS, () => client.stream.destroy());
    client.end();
    await ended.finally(cancel);
  }

  return {
    start: () => void start(),
    restart: () => void (run && start(stop())),
    stop,
    connected: () => live !== undefined,
    async ready(signal) {
      if (!signal.aborted) await within(start(), Number.POSITIVE_INFINITY, clock, signal);
      return live !== undefined;
    },
    subscribe(filter, listener, maxBytes = USUAL_MAX_BYTES) {
      if (!isFilter(filter)) {
        complain(`${quoted(filter)} is no MQTT topic, so it is not listened to.`);
        return () => {};
      }
      const subscriber = { listener, maxBytes };
      filters.add(filter, subscriber);
      if (!unsent.size) queueMicrotask(sendSubscriptions);
      unsent.add(filter);
      return () => {
        if (!filters.remove(filter, subscriber)) return;
        unsent.delete(filter);
        live?.client.unsubscribe(filter, () => {});
      };
    },
    publish(topic, payload, { retain = false } = {}) {
      if (!live?.client.connected || !isTopic(topic)) return false;
      // The answer to this message may be what one of them is for.
      sendSubscriptions();
      live.client.publish(topic, payload, { retain });
      return true;
    },
    async settled() {
      if (!live) return;
      sendSubscriptions();
      const { client, ended } = live;
      // A broker answers in order, so its answer to this comes after all that it had for the subscriptions.
      await Promise.race([ended, new Promise((resolve) => client.unsubscribe("skillet/nothing", resolve))]);
    },
    onConnection(listener) {
      watchers.add(listener);
      return () => void watchers.delete(listener);
    },
    setWill(will) {
      willOf = will;
    },
  };
}
