import { signal } from "@preact/signals";
import { respond } from "../api.ts";
import { complain } from "../notices.ts";
import { locale } from "../words/index.ts";
import { audio, levelOf } from "./context.ts";

const METER_MS = 60;

/** The sentence that this browser is saying. */
export const voicing = signal<{ text: string; from: number; to: number } | undefined>(undefined);
export const voiceLevel = signal(0);
let controller: AbortController | undefined;

export function hush(): void {
  controller?.abort();
  voicing.value = undefined;
}

function play(buffer: AudioBuffer, signal: AbortSignal): Promise<void> {
  const context = audio();
  const source = new AudioBufferSourceNode(context, { buffer });
  const [samples, startS] = [buffer.getChannelData(0), context.currentTime];
  const meter = setInterval(() => {
    const at = (context.currentTime - startS) * buffer.sampleRate;
    voiceLevel.value = levelOf(samples.subarray(at, at + 2048)) || 0;
  }, METER_MS);
  source.connect(context.destination);
  source.start();
  return new Promise<void>((resolve) => {
    source.onended = signal.onabort = () => resolve();
  }).finally(() => {
    source.stop();
    clearInterval(meter);
    voiceLevel.value = 0;
  });
}

/** Says it in the speaker's voice, fetching each sentence while the one before it sounds. */
export async function speak(text: string): Promise<void> {
  hush();
  controller = new AbortController();
  const { signal } = controller;
  const sentences = [...new Intl.Segmenter(locale.value, { granularity: "sentence" }).segment(text)].filter(
    ({ segment }) => /[\p{L}\p{N}]/u.test(segment),
  );
  const soundOf = async (sentence: Intl.SegmentData | undefined): Promise<AudioBuffer | undefined> => {
    if (!sentence) return undefined;
    try {
      const response = await respond("POST", "speech", { body: { text: sentence.segment }, signal });
      return await audio().decodeAudioData(await response.arrayBuffer());
    } catch (error) {
      return signal.aborted ? undefined : complain(error);
    }
  };
  let coming = soundOf(sentences[0]);
  for (const [n, { segment, index }] of sentences.entries()) {
    const buffer = await coming;
    if (!buffer || signal.aborted) break;
    coming = soundOf(sentences[n + 1]);
    voicing.value = { text, from: index, to: index + segment.length };
    await play(buffer, signal);
  }
  if (!signal.aborted) voicing.value = undefined;
}
