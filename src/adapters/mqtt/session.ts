import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { unescape as unescaped } from "node:querystring";
import { Duplex, pipeline } from "node:stream";
import { MqttClient } from "mqtt";
import { createWebSocketStream, WebSocket } from "ws";
import type { Will } from "../../core/broker.ts";
import type { Network } from "../../core/network.ts";
import type { Settings } from "../../core/settings.ts";
import { packetLimit } from "./packet-limit.ts";

/** Room for Zigbee2MQTT's list of a very large network. */
const MAX_PACKET_BYTES = 16_000_000;
/** Both ends give up on a silent connection after one and a half of these, which bounds how late a message can be. */
const KEEP_ALIVE_SECONDS = 10;
const GREETING_MS = 5000;

// mqtt-packet keeps a tiny buffer for every packet length that it meets. Cut from Node's pool, each would hold 64 kB for good.
Buffer.poolSize = 0;

export interface SessionOptions {
  settings: Settings;
  network: Network;
  /** Gives up the attempt. */
  signal: AbortSignal;
  will?: Will;
  onTooBig(bytes: number): void;
}

async function streamTo(url: URL, { settings, network, signal }: SessionOptions): Promise<Duplex> {
  const caFile = settings["mqtt.caFile"];
  const ca = caFile && /^(mqtts|wss):/.test(url.protocol) ? await readFile(caFile, "utf8") : undefined;
  const errand = { service: "mqtt" as const, question: { key: "mqtt", data: {} }, consented: [], signal };
  const socket = (await network.connect(url.href, errand, { ca })) as Socket;
  // Or a command would wait for the packet before it to be acknowledged.
  socket.setNoDelay(true);
  if (!url.protocol.startsWith("ws")) return socket;
  const web = new WebSocket(url.origin + url.pathname + url.search, "mqtt", {
    createConnection: () => socket,
    handshakeTimeout: GREETING_MS,
  });
  const stream = createWebSocketStream(web);
  await Promise.race([once(web, "open", { signal }), once(stream, "error")]).catch((error: unknown) => {
    web.terminate();
    throw error;
  });
  return stream;
}

/** One clean session on one connection. It never reconnects or queues, so nothing of it can fire later. */
export async function openSession(address: string, options: SessionOptions): Promise<MqttClient> {
  const { settings, signal, will, onTooBig } = options;
  const url = new URL(address);
  const stream = await streamTo(url, options);
  const readable = pipeline(stream, packetLimit(MAX_PACKET_BYTES, onTooBig), () => limited.destroy());
  const limited = Duplex.from({ readable, writable: stream }).on("close", () => stream.destroy());
  const client = new MqttClient(() => limited, {
    clientId: `skillet-${randomBytes(6).toString("hex")}`,
    username: settings["mqtt.username"] ?? (unescaped(url.username) || undefined),
    password: settings["mqtt.password"] ?? (unescaped(url.password) || undefined),
    will: will && { ...will, retain: true },
    keepalive: KEEP_ALIVE_SECONDS,
    connectTimeout: GREETING_MS,
    reconnectPeriod: 0,
    resubscribe: false,
    queueQoSZero: false,
    // Its table of all 65,536 packet ids takes megabytes.
    writeCache: false,
  });
  return new Promise<MqttClient>((resolve, reject) => {
    client.once("connect", () => resolve(client)).once("close", () => reject(new Error("it hung up")));
    client.on("error", (error) => {
      reject(error);
      limited.destroy();
    });
    const giveUp = (): unknown => client.connected || limited.destroy();
    signal.addEventListener("abort", giveUp);
    // The signal outlives every attempt, and a refused login is tried again all day.
    limited.once("close", () => signal.removeEventListener("abort", giveUp));
  });
}
