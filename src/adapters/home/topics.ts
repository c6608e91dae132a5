import type { Broker } from "../../core/broker.ts";
import { messageOf } from "../../core/fault.ts";
import type { Description, DeviceState, Wish } from "../../core/home.ts";
import type { Log } from "../../core/ports.ts";
import type { Driver, Sink } from "./source.ts";

const MAX_STATE_BYTES = 64_000;

export type Message = [topic: string, payload: string];

/** A device as the topics that it is read and worked through. A reader may throw on what it cannot read. */
export interface TopicDevice extends Pick<Driver, "hardware" | "echoes"> {
  description: Omit<Description, "link">;
  readers: { topic: string; read(payload: string): DeviceState }[];
  /** It is offline while any of these says so, or with `anyPresence` while all do. */
  presence: { topic: string; read(payload: string): boolean | undefined }[];
  anyPresence?: boolean;
  write(wish: Wish): Message[];
  poll?: Message[];
}

export interface Topics {
  /** Replaces the devices under this key. */
  announce(key: string, devices: TopicDevice[]): void;
  /** Listens for announcements. */
  follow(filter: string, maxBytes: number, take: (topic: string, payload: string) => void): void;
  warn(message: string): void;
  close(): void;
}

type Listener = (payload: string, fresh: boolean) => void;

const isPlain = (topic: string): boolean => /^[^+#\0]{1,500}$/.test(topic);

/** Joins devices to the broker, with one subscription to each topic. */
export function openTopics(broker: Broker, sink: Sink, log: Log): Topics {
  const subscriptions = new Map<string, { listeners: Set<Listener>; last?: string; warned?: true; end(): void }>();
  const announced = new Map<string, { devices: TopicDevice[]; ends: (() => void)[] }>();
  const ends = [broker.onConnection((connected) => connected || forget())];

  /** Things may be switched while the broker is away. A sensor's last reading is still worth having. */
  function forget(): void {
    for (const subscription of subscriptions.values()) subscription.last = undefined;
    for (const { description } of [...announced.values()].flatMap(({ devices }) => devices))
      if (description.can.length || description.reports.includes("open")) sink.forgetState(description.id);
  }

  function tell(topic: string, listener: Listener, payload: string, fresh: boolean): void {
    try {
      listener(payload, fresh);
    } catch (error) {
      // A device that sends rubbish does so all day.
      const subscription = subscriptions.get(topic)!;
      if (!subscription.warned) log.warn(`Dropped a malformed message on ${topic}: ${reasonOf(error)}`);
      subscription.warned = true;
    }
  }

  function listen(topic: string, listener: Listener): () => void {
    let found = subscriptions.get(topic);
    if (!found) {
      const end = broker.subscribe(
        topic,
        ({ payload, retained }) => {
          subscription.last = payload.toString();
          if (!subscription.last) return;
          for (const each of subscription.listeners) tell(topic, each, subscription.last, !retained);
        },
        MAX_STATE_BYTES,
      );
      found = { listeners: new Set(), end };
      subscriptions.set(topic, found);
    }
    const subscription = found;
    subscription.listeners.add(listener);
    if (subscription.last) tell(topic, listener, subscription.last, false);
    return () => {
      subscription.listeners.delete(listener);
      if (subscription.listeners.size) return;
      subscription.end();
      subscriptions.delete(topic);
    };
  }

  function attach({ description: { id }, readers, presence, anyPresence }: TopicDevice): (() => void)[] {
    const present = presence.map(() => true);
    return [
      ...readers.map(({ topic, read }) => listen(topic, (payload, fresh) => sink.report(id, read(payload), fresh))),
      ...presence.map(({ topic, read }, n) =>
        listen(topic, (payload) => {
          present[n] = read(payload) ?? present[n]!;
          sink.setOffline(id, anyPresence ? !present.includes(true) : present.includes(false));
        }),
      ),
    ];
  }

  function driverOf({ description, hardware, echoes, write, poll }: TopicDevice): Driver {
    const publish = (messages: Message[]): boolean => messages.every((message) => broker.publish(...message));
    return {
      description: { ...description, link: "broker" },
      hardware,
      echoes,
      async send(wish) {
        try {
          const messages = write(wish);
          if (!messages.length || !messages.every(([topic]) => isPlain(topic))) return "refused";
          return publish(messages) ? undefined : "down";
        } catch (error) {
          log.warn(`Could not word a command for ${description.id}: ${reasonOf(error)}`);
          return "refused";
        }
      },
      poll: poll?.every(([topic]) => isPlain(topic)) ? () => void publish(poll) : undefined,
    };
  }

  function announce(key: string, all: TopicDevice[]): void {
    const devices = all.filter(({ readers, presence }) =>
      [...readers, ...presence].every(({ topic }) => isPlain(topic)),
    );
    if (devices.length < all.length) log.warn(`Dropped a device of ${key}, whose topic is malformed`);
    const old = announced.get(key);
    if (!sink.announce(key, devices.map(driverOf))) return;
    // The new listeners come first, so that a topic that stays is never unsubscribed.
    if (devices.length) announced.set(key, { devices, ends: devices.flatMap(attach) });
    else announced.delete(key);
    for (const end of old?.ends ?? []) end();
  }

  return {
    announce,
    follow(filter, maxBytes, take) {
      const end = broker.subscribe(
        filter,
        ({ topic, payload }) => {
          try {
            take(topic, payload.toString());
          } catch (error) {
            log.warn(`Dropped a malformed message on ${topic}: ${reasonOf(error)}`);
          }
        },
        maxBytes,
      );
      ends.push(end);
    },
    warn: (message) => log.warn(message),
    close() {
      for (const end of ends) end();
      for (const key of [...announced.keys()]) announce(key, []);
    },
  };
}

/** A parser's own message would quote the payload. */
export function reasonOf(error: unknown): string {
  if (error instanceof SyntaxError) return "it is not JSON";
  return error instanceof Error && error.name === "ZodError"
    ? "it has the wrong shape"
    : messageOf(error).slice(0, 100);
}
