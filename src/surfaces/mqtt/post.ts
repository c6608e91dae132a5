import { z } from "zod";
import type { Broker } from "../../core/broker.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { speakerId } from "../../core/setting-groups/mqtt.ts";
import type { Settings } from "../../core/settings.ts";

const MAX_BYTES = 8192;
const MAX_NEIGHBOURS = 100;

export interface PostOptions {
  broker: Broker;
  /** This speaker's. */
  id: string;
  settings(): Settings;
  clock: Clock;
  log: Log;
}

/** This speaker's place on the broker: its own topics, and the messages between it and the others. */
export interface Post extends PostOptions {
  /** The whole topic for one of a speaker's own. */
  topic(name: string, id?: string): string;
  /** To all the others. */
  send(kind: string, message: object): boolean;
  /** From any of the others. A retained message is of another moment, and is passed over. */
  receive<Message>(
    kind: string,
    schema: z.ZodType<Message>,
    take: (message: Message, from: string) => void,
    maxBytes?: number,
  ): void;
  /** The other speakers that the broker has as online. */
  neighbours: ReadonlySet<string>;
  onNeighbour(listener: (id: string, online: boolean) => void): void;
  /** Calls back at every connection, and at once if there is one. */
  onConnected(listener: () => void): void;
  /** Takes what is to be ended with it. */
  keep(...ends: (() => void)[]): void;
  close(): void;
}

export const AVAILABILITY = "availability";
const envelope = z.object({ from: speakerId });

export function openPost(options: PostOptions): Post {
  const { broker, id, settings } = options;
  const base = settings()["mqtt.topic"];
  const topic = (name: string, speaker = id): string => `${base}/${speaker}/${name}`;
  const neighbours = new Set<string>();
  const listeners: Parameters<Post["onNeighbour"]>[0][] = [];
  const kept: (() => void)[] = [];

  function note(speaker: string, online: boolean): void {
    if (!online) neighbours.delete(speaker);
    else if (neighbours.size < MAX_NEIGHBOURS) neighbours.add(speaker);
    for (const listener of listeners) listener(speaker, online);
  }

  kept.push(
    broker.subscribe(topic(AVAILABILITY, "+"), ({ topic, payload }) => {
      const speaker = speakerId.parse(topic.split("/").at(-2));
      if (speaker !== id) note(speaker, payload.toString() === "online");
    }),
    broker.onConnection((connected) => {
      if (!connected) for (const speaker of neighbours) note(speaker, false);
    }),
  );

  return {
    ...options,
    topic,
    neighbours,
    send: (kind, message) => broker.publish(`${base}/speakers/${kind}`, JSON.stringify({ ...message, from: id })),
    receive(kind, schema, take, maxBytes = MAX_BYTES) {
      const end = broker.subscribe(
        `${base}/speakers/${kind}`,
        ({ payload, retained }) => {
          if (retained) return;
          const message: unknown = JSON.parse(payload.toString());
          const { from } = envelope.parse(message);
          if (from !== id) take(schema.parse(message), from);
        },
        maxBytes,
      );
      kept.push(end);
    },
    onNeighbour: (listener) => void listeners.push(listener),
    onConnected(listener) {
      kept.push(broker.onConnection((connected) => connected && listener()));
      if (broker.connected()) listener();
    },
    keep: (...ends) => void kept.push(...ends),
    close() {
      for (const end of kept.splice(0)) end();
    },
  };
}
