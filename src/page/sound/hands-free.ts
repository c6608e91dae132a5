import { computed, effect, signal } from "@preact/signals";
import type { ListenEvent } from "../../core/web.ts";
import { socketTo } from "../api.ts";
import { link, speaker } from "../live.ts";
import { complain, tell } from "../notices.ts";
import { words } from "../words/index.ts";
import { audio } from "./context.ts";
import { openMicrophone } from "./microphone.ts";

const IN_HAND_S = 0.1;
const RETRY_MS = 1000;
/** Two seconds of sound. Any more that waits to be sent is too old to answer. */
const MOST_WAITING_BYTES = 64_000;

/** It stays on through a mute or a lost connection, and takes up again after either. */
export const handsFree = signal(false);
const retries = signal(0);
const listens = computed(() => handsFree.value && link.value === "up" && !speaker.value?.status.muted);

function player(rate: number): (samples: Int16Array) => void {
  const context = audio();
  let nextS = 0;
  return (samples) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample / 32_768),
      0,
    );
    if (nextS < context.currentTime) nextS = context.currentTime + IN_HAND_S;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(nextS);
    nextS += buffer.duration;
  };
}

function giveUp(text: string): void {
  handsFree.value = false;
  tell({ text, trouble: true });
}

async function listen(signal: AbortSignal): Promise<void> {
  let socket: WebSocket | undefined;
  let play: ((samples: Int16Array) => void) | undefined;
  const close = await openMicrophone(
    (block) =>
      play && socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_WAITING_BYTES && socket.send(block),
    () => giveUp(words.value.microphone.missing),
  );
  if (signal.aborted) return close();
  socket = socketTo("listen");
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    if (typeof data !== "string") return play?.(new Int16Array(data));
    const event: ListenEvent = JSON.parse(data);
    if (event.type === "listening") play = player(event.rate);
    else if (event.reason === "replaced") giveUp(words.value.microphone.replaced);
  };
  socket.onclose = () => setTimeout(() => signal.aborted || retries.value++, RETRY_MS);
  signal.onabort = () => {
    socket.close();
    close();
  };
}

effect(() => {
  void retries.value;
  if (!listens.value) return;
  const controller = new AbortController();
  listen(controller.signal).catch((error) => {
    handsFree.value = false;
    complain(error);
  });
  return () => controller.abort();
});
