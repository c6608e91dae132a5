import { systemClock } from "../src/adapters/clock.ts";
import { SAMPLE_RATE } from "../src/core/audio.ts";
import { interpolate } from "../src/core/resample.ts";
import { defaultSettings, type Settings } from "../src/core/settings.ts";
import { levelled } from "../src/speech/wake/levelled.ts";
import { briefLog } from "../src/wiring/state.ts";
import { startVoice } from "../src/wiring/voice.ts";
import { joined, type Random } from "./scenes.ts";

/** Each sentence in a Piper voice, at the microphone's rate, ending on its last audible sample. */
export async function spokenBy(name: Settings["voice.name"], sentences: string[]): Promise<Float32Array[]> {
  const voice = startVoice({ ...defaultSettings(), "voice.name": name }, [], systemClock, briefLog);
  const spoken: Float32Array[] = [];
  for (const sentence of sentences) {
    const clips = await Array.fromAsync(voice.synthesise(sentence, new AbortController().signal));
    const samples = joined(clips.map((clip) => clip.samples));
    const stride = clips[0]!.rate / SAMPLE_RATE;
    const speech = levelled(interpolate(samples, 0, stride, Math.floor(samples.length / stride)));
    spoken.push(speech.subarray(0, speech.findLastIndex((sample) => Math.abs(sample) > 0.01) + 1));
  }
  await voice.close();
  return spoken;
}

/** Stands in for a running tap where there is no recording of one. */
export function hiss(seconds: number, random: Random): Float32Array {
  let smoothed = 0;
  return Float32Array.from({ length: seconds * SAMPLE_RATE }, () => {
    smoothed = 0.6 * smoothed + random() - 0.5;
    return smoothed;
  });
}
