import type { Outage } from "../../core/home.ts";
import { type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import { createMirror, EVENTS, MIRROR_KEY } from "./assistant-mirror.ts";
import { type AssistantSocket, openSocket } from "./assistant-socket.ts";
import type { Sink } from "./source.ts";
import { reasonOf } from "./topics.ts";

const RETRY_MS = [1000, 2000, 5000, 15_000];
/** Also how soon a change of exposure shows, for which there is not always an event. */
const HEARTBEAT_MS = 30_000;
const RELOAD_MS = 500;
/** A yes holds for one request, which is over by then. */
const LENT_MS = 12_000;

export interface HomeAssistant {
  /** Undefined when it is connected. It may throw `ConsentNeeded`. */
  ready(consented: string[]): Promise<Outage["reason"] | undefined>;
  connected(): boolean;
  close(): void;
}

interface HomeAssistantOptions {
  url: string;
  token: string;
  network: Network;
  sink: Sink;
  clock: Clock;
  log: Log;
  /** It comes back by itself. */
  running: boolean;
}

export function openHomeAssistant({ sink, running, ...options }: HomeAssistantOptions): HomeAssistant {
  const { clock, log } = options;
  const mirror = createMirror(sink);
  const closing = new AbortController();
  const timers = new Map<string, () => void>();
  let socket: AssistantSocket | undefined;
  let attempt: Promise<void> | undefined;
  let trouble: Outage["reason"] | ConsentNeeded | undefined;
  let failures = 0;
  /** It is connected on a yes, and not for good. */
  let lent = false;

  function later(name: string, ms: number, work: () => void): void {
    timers.get(name)?.();
    if (!closing.signal.aborted) timers.set(name, clock.after(ms, work));
  }

  function reload(ifChanged: boolean): void {
    const current = socket;
    if (!current) return;
    mirror.load(current, ifChanged).catch(() => current.close());
    later("heartbeat", HEARTBEAT_MS, () => reload(true));
  }

  function retry(): void {
    if (running) later("retry", RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]!, () => void connect([]));
  }

  async function open(consented: string[]): Promise<void> {
    let opened: AssistantSocket | undefined;
    const over = new AbortController();
    const signal = AbortSignal.any([closing.signal, over.signal]);
    try {
      opened = await openSocket({
        ...options,
        errand: { service: "homeAssistant", question: { key: "home.consent", data: {} }, consented, signal },
        onEvent: (event) => mirror.take(event) || later("reload", RELOAD_MS, () => reload(false)),
        onClose() {
          if (!opened || socket !== opened || closing.signal.aborted) return;
          socket = undefined;
          // What was connected on a yes needs another.
          if (lent) return;
          log.warn("Lost the connection to Home Assistant");
          trouble = "unreachable";
          retry();
        },
      });
      await Promise.all(EVENTS.map((event_type) => opened!.call("subscribe_events", { event_type })));
      await mirror.load(opened);
      [socket, trouble, failures] = [opened, undefined, 0];
      lent = consented.includes("homeAssistant");
      if (lent) later("lent", LENT_MS, opened.close);
      else if (running) later("heartbeat", HEARTBEAT_MS, () => reload(true));
    } catch (error) {
      over.abort();
      const reason = error instanceof NetworkFailure ? error.reason : undefined;
      const before = trouble;
      // While it starts, Home Assistant takes a token before it knows every command.
      const isFinal = reason === "forbidden" || (reason === "rejected" && !opened);
      trouble =
        error instanceof ConsentNeeded
          ? error
          : reason === "forbidden" || reason === "rejected"
            ? reason
            : "unreachable";
      if (trouble instanceof ConsentNeeded || closing.signal.aborted) return;
      if (trouble !== before) log.warn(`Could not connect to Home Assistant: ${reason ?? reasonOf(error)}`);
      // A bad token, tried again and again, gets the address banned.
      if (!isFinal) retry();
    }
  }

  function connect(consented: string[]): Promise<void> {
    attempt ??= open(consented).finally(() => {
      attempt = undefined;
    });
    return attempt;
  }

  return {
    connected: () => !!socket,
    async ready(consented) {
      if (lent && !consented.includes("homeAssistant")) {
        socket?.close();
        socket = undefined;
      }
      // Once it is known to be away, no request waits for it.
      if (!socket && (typeof trouble !== "string" || (!running && trouble === "unreachable"))) await connect(consented);
      if (trouble instanceof ConsentNeeded) throw trouble;
      return socket ? undefined : (trouble ?? "unreachable");
    },
    close() {
      closing.abort();
      for (const cancel of timers.values()) cancel();
      sink.announce(MIRROR_KEY, []);
    },
  };
}
