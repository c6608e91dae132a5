import { batch, computed, signal } from "@preact/signals";
import type { LiveEvent, Session, Snapshot, TurnView } from "../core/web.ts";
import { api, session, socketTo, unpair } from "./api.ts";
import { adoptLanguage } from "./words/index.ts";

/** The speaker sends something every 10 s. */
const DEAD_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const REVOKED = 4401;

export const speaker = signal<Snapshot | undefined>(undefined);
export const turns = signal<TurnView[]>([]);
export const link = signal<"opening" | "up" | "down">("opening");
export const levels = signal({ microphone: 0, speaker: 0 });

/** How far the speaker's clock is ahead of this device's. */
let skewMs = 0;
export const speakerNowMs = (): number => Date.now() + skewMs;
/** Moves often enough for a countdown, while the page can be seen. */
export const nowMs = signal(Date.now());
export const minuteMs = computed(() => nowMs.value - (nowMs.value % 60_000));
setInterval(() => {
  if (!document.hidden) nowMs.value = speakerNowMs();
}, 200);

const listeners = new Set<(event: LiveEvent) => void>();
export function onLive(listener: (event: LiveEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function take(event: LiveEvent): void {
  if (event.type === "snapshot" || event.type === "state") {
    skewMs = event.nowMs - Date.now();
    nowMs.value = event.nowMs;
    speaker.value = { ...speaker.value!, ...event };
    if (event.locale) void adoptLanguage(event.locale);
  }
  if (event.type === "snapshot") {
    turns.value = event.turns;
    link.value = "up";
  }
  if (event.type === "level") levels.value = event;
  if (event.type === "turn") turns.value = [...turns.value.filter(({ id }) => id !== event.turn.id), event.turn];
  if (event.type === "forgotten") turns.value = turns.value.filter(({ id }) => id > event.upTo);
  for (const listener of listeners) listener(event);
}

let socket: WebSocket | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;
let attempts = 0;

function after(ms: number, work: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(work, ms);
}

function hangUp(): void {
  clearTimeout(timer);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = undefined;
}

function lost(): void {
  hangUp();
  link.value = "down";
  levels.value = { microphone: 0, speaker: 0 };
  after(retryMs, connect);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** Follows the speaker from now on. It asks for the session each time, as a refused socket does not say why. */
export async function connect(): Promise<void> {
  hangUp();
  const attempt = ++attempts;
  const now = await api<Session>("GET", "session", { signal: AbortSignal.timeout(DEAD_MS / 2) }).catch(() => undefined);
  if (attempt !== attempts) return;
  if (!now) return lost();
  session.value = now;
  if (now.access === "none") return adoptLanguage(now.locale);
  socket = socketTo("live");
  after(DEAD_MS, lost);
  socket.onmessage = ({ data }) => {
    retryMs = FIRST_RETRY_MS;
    after(DEAD_MS, lost);
    batch(() => take(JSON.parse(data)));
  };
  socket.onclose = ({ code }) => {
    if (code === REVOKED) unpair();
    lost();
  };
}

// A phone's timers stand still while it sleeps.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && link.value === "down") void connect();
});
