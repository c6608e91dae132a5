import { signal } from "@preact/signals";
import { api, session } from "../api.ts";
import { complain, tell } from "../notices.ts";
import { interrupt, sendRecording } from "../talk.ts";
import { words } from "../words/index.ts";
import { mayListen, openMicrophone, RATE } from "./microphone.ts";

/** People let go on the last syllable. */
const TAIL_MS = 250;
const SHORTEST_S = 0.5;

interface Take {
  blocks: Int16Array<ArrayBuffer>[];
  length: number;
  close?(): void;
}

export const recording = signal<"no" | "opening" | "yes">("no");
let take: Take | undefined;

function wavOf(blocks: Int16Array<ArrayBuffer>[], length: number): Blob {
  const [PCM, MONO, BYTES] = [1, 1, 2];
  const format = [
    Uint32Array.of(16),
    Uint16Array.of(PCM, MONO),
    Uint32Array.of(RATE, RATE * BYTES),
    Uint16Array.of(BYTES, 16),
  ];
  const size = length * BYTES;
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", ...format, "data", Uint32Array.of(size), ...blocks]);
}

export async function startRecording(): Promise<void> {
  if (take || !mayListen()) return;
  interrupt();
  const mine: Take = { blocks: [], length: 0 };
  take = mine;
  recording.value = "opening";
  api("POST", "recordings/warm").catch(() => {});
  const keep = (block: Int16Array<ArrayBuffer>): void => {
    mine.blocks.push(block);
    mine.length += block.length;
    if (take === mine && mine.length >= (session.value!.limits.recordingSeconds - 1) * RATE) finishRecording();
  };
  try {
    mine.close = await openMicrophone(keep, finishRecording);
    if (take === mine) recording.value = "yes";
    else mine.close();
  } catch (error) {
    if (take === mine) cancelRecording();
    complain(error);
  }
}

export function cancelRecording(): void {
  take?.close?.();
  take = undefined;
  recording.value = "no";
}

export function finishRecording(): void {
  const ended = take;
  if (!ended) return;
  take = undefined;
  setTimeout(() => {
    ended.close?.();
    if (!take) recording.value = "no";
    if (ended.length < SHORTEST_S * RATE) tell({ text: words.value.microphone.tooShort });
    else void sendRecording(wavOf(ended.blocks, ended.length));
  }, TAIL_MS);
}
