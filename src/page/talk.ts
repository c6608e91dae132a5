import { effect, signal } from "@preact/signals";
import type { Answered, Ask, LiveEvent, TurnView } from "../core/web.ts";
import { api, checkSize, conversation } from "./api.ts";
import { onLive, speaker } from "./live.ts";
import { complain } from "./notices.ts";
import { audio } from "./sound/context.ts";
import { hush, speak } from "./sound/voice.ts";

/** The exchange that the kitchen view shows. */
export interface Exchange {
  heard?: string;
  reply?: string;
  /** The stretch of the reply that the speaker has come to. */
  lit?: { from: number; to: number };
  turn?: TurnView;
  /** It began on this page. */
  own?: boolean;
}

const LINGER_MS = 60_000;
const QUESTION_LINGER_MS = 300_000;

export const exchange = signal<Exchange>({});
/** This page's request is under way. */
export const asking = signal<AbortController | undefined>(undefined);
export const playsReplies = signal(localStorage.getItem("playsReplies") !== "false");
effect(() => localStorage.setItem("playsReplies", String(playsReplies.value)));

effect(() => {
  const { turn, heard, reply } = exchange.value;
  if (asking.value || !(heard || reply)) return;
  const timer = setTimeout(() => (exchange.value = {}), turn?.asks ? QUESTION_LINGER_MS : LINGER_MS);
  return () => clearTimeout(timer);
});

export function interrupt(): void {
  asking.value?.abort();
  asking.value = undefined;
  hush();
}

/** False if it never reached the speaker, or was refused. */
async function converse(path: string, body: Ask | Blob, heard?: string): Promise<boolean> {
  interrupt();
  // Safari starts sound only within the touch itself.
  if (playsReplies.value) audio();
  const wasSpoken = "decision" in body && exchange.value.turn?.via === "voice";
  const controller = new AbortController();
  asking.value = controller;
  exchange.value = { heard, own: true };
  try {
    const turn = await api<Answered>("POST", path, { body, signal: controller.signal });
    exchange.value = { heard: turn.text || heard, reply: turn.reply, turn, own: true };
    if (playsReplies.value && !wasSpoken) void speak(turn.reply);
    return true;
  } catch (error) {
    if (controller.signal.aborted) return true;
    exchange.value = {};
    complain(error);
    return false;
  } finally {
    if (asking.value === controller) asking.value = undefined;
  }
}

export const ask = (request: Ask, shown: string): Promise<boolean> => converse("ask", request, shown);

export async function sendRecording(recording: Blob): Promise<void> {
  try {
    checkSize(recording, "recordingBytes");
    await converse("recordings", recording);
  } catch (error) {
    complain(error);
  }
}

/** What is said in a chat or sent by an automation is in the history, but is not put up for the room to read. */
const isForTheRoom = ({ via }: Pick<TurnView, "via">): boolean => via !== "telegram" && via !== "mqtt";

function following(now: Exchange, event: LiveEvent): Exchange {
  if (event.type === "part")
    return event.conversation === conversation && asking.value
      ? { ...now, reply: (now.reply ?? "") + event.text }
      : now;
  if (event.type === "forgotten") return now.turn && now.turn.id <= event.upTo ? {} : now;
  if (asking.value) return now;
  if (event.type === "wake" && !event.trial) return {};
  if (event.type === "heard" && event.via === "voice") return { heard: event.text };
  if (event.type === "saying" || (event.type === "reply" && event.via === "voice")) {
    const lit = event.type === "saying" ? event : undefined;
    if (now.reply?.startsWith(event.text)) return { ...now, lit: lit ?? now.lit };
    // With a turn already whole, these are the words of something else, such as a ring.
    return now.turn
      ? now.own && now.turn.asks
        ? now
        : { reply: event.text, lit }
      : { ...now, reply: event.text, lit: lit ?? now.lit };
  }
  if (event.type !== "turn" || !isForTheRoom(event.turn) || event.turn.id === now.turn?.id) return now;
  const { turn } = event;
  if (turn.via === "voice") return { heard: turn.text, reply: turn.reply, turn, lit: now.turn ? undefined : now.lit };
  const busy = (now.own && now.turn?.asks) || speaker.value?.status.phase !== "idle";
  return turn.text && !busy ? { heard: turn.text, reply: turn.reply, turn } : now;
}

onLive((event) => (exchange.value = following(exchange.value, event)));
