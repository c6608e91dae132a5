import { WebSocket } from "ws";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { reasonOf } from "./topics.ts";

/** The states of some 30,000 entities. */
const MAX_MESSAGE_BYTES = 16_000_000;
const ANSWER_MS = 8000;

export interface AssistantSocket {
  /** Rejects with a `NetworkFailure`, whose reason is `rejected` if Home Assistant said no. */
  call(type: string, fields?: object): Promise<unknown>;
  close(): void;
}

interface SocketOptions {
  url: string;
  token: string;
  network: Network;
  errand: Errand;
  clock: Clock;
  log: Log;
  onEvent(event: unknown): void;
  onClose(): void;
}

/** Resolves once Home Assistant has taken the token. */
export async function openSocket({
  url,
  token,
  network,
  errand,
  clock,
  log,
  onEvent,
  onClose,
}: SocketOptions): Promise<AssistantSocket> {
  const address = `${url.replace(/\/+$/, "").replace(/^http/i, "ws")}/api/websocket`;
  const connection = await network.connect(address, errand);
  const socket = new WebSocket(address, {
    createConnection: (() => connection) as never,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const pending = new Map<unknown, (failure: NetworkFailure["reason"] | undefined, result?: unknown) => void>();
  let lastId = 0;

  const answerTo = (id: unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      // A connection that has gone quiet is dead, and what it holds must not be delivered late.
      const cancel = clock.after(ANSWER_MS, () => socket.terminate());
      pending.set(id, (failure, result) => {
        cancel();
        pending.delete(id);
        if (failure) reject(new NetworkFailure(failure, "homeAssistant"));
        else resolve(result);
      });
    });

  socket.on("message", (data) => {
    try {
      const { type, id, success, result, event } = JSON.parse(String(data));
      if (type === "auth_required") socket.send(JSON.stringify({ type: "auth", access_token: token }));
      else if (type === "auth_ok" || type === "auth_invalid")
        pending.get("auth")?.(type === "auth_ok" ? undefined : "rejected");
      else if (type === "event") onEvent(event);
      else pending.get(id)?.(success ? undefined : "rejected", result);
    } catch (error) {
      log.warn(`Dropped a malformed message from Home Assistant: ${reasonOf(error)}`);
    }
  });
  socket.on("error", (error) => {
    if (error instanceof RangeError) log.warn("Dropped a message from Home Assistant that was too large or malformed");
  });
  socket.on("close", () => {
    errand.signal.removeEventListener("abort", close);
    for (const settle of [...pending.values()]) settle("unreachable");
    onClose();
  });
  const close = (): void => socket.terminate();
  errand.signal.addEventListener("abort", close);
  await answerTo("auth").catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    async call(type, fields) {
      if (socket.readyState !== WebSocket.OPEN) throw new NetworkFailure("unreachable", "homeAssistant");
      socket.send(JSON.stringify({ ...fields, type, id: ++lastId }));
      return answerTo(lastId);
    },
    close,
  };
}
