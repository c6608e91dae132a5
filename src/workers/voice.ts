import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { FromVoice, ToVoice, VoiceStart } from "../core/voice-messages.ts";
import { loadEspeak } from "../speech/voice/espeak.ts";
import type { Piece } from "../speech/voice/piper.ts";
import { clauseShaper, gainFor } from "../speech/voice/shape.ts";
import { serve } from "./serve.ts";

/** How much Piper varies its sound and timing. This was understood better than more or none: see docs/measurements/parts.md. */
const NOISE = 0.333;
/** The second piece of a clause takes about this share of the first one's time, which includes the encoder. */
const NEXT_STEP_SHARE = 0.75;
/** Read once at the start, to measure the voice's loudness and to warm it up. */
const SOUND_CHECK = ["Oven timer,", "twenty minutes.", "Added rice."];

interface Reader {
  rate: number;
  read(clause: string): AsyncIterable<Piece>;
}

async function piperReader(folder: string, speed: number): Promise<Reader> {
  const name = (await readdir(folder)).find((file) => file.endsWith(".onnx"));
  if (!name) throw new Error(`there is no .onnx file in ${folder}`);
  // Imported late, so that the fallback still speaks where the native runtime does not load.
  const { loadPiper } = await import("./load-piper.ts");
  const { piper, config } = await loadPiper(join(folder, name), { speed, noise: NOISE });
  const espeak = await loadEspeak(config.espeak.voice, speed);
  return { rate: config.audio.sample_rate, read: (clause) => piper(espeak.phonemes(clause)) };
}

async function espeakReader(language: string, speed: number): Promise<Reader> {
  const espeak = await loadEspeak(language, speed);
  return {
    rate: espeak.rate,
    async *read(clause) {
      yield { samples: espeak.sound(clause), last: true };
    },
  };
}

serve<ToVoice, FromVoice, VoiceStart>(async ({ folder, language, speed }, send) => {
  const { rate, read } = await (folder === undefined ? espeakReader(language, speed) : piperReader(folder, speed));
  const check: Piece[] = [];
  for (const clause of SOUND_CHECK) check.push(...(await Array.fromAsync(read(clause))));
  const gain = gainFor(Float32Array.from(check.flatMap(({ samples }) => [...samples])));

  async function* record(clause: string): AsyncGenerator<FromVoice, void> {
    const shape = clauseShaper(gain, rate);
    let opening: number[] | undefined = [];
    let askedMs = performance.now();
    for await (const piece of read(clause)) {
      let samples = shape(piece.samples, piece.last);
      if (opening) {
        // On a slow machine a late start is better than a stutter.
        opening = opening.concat([...samples]);
        const nextStepMs = NEXT_STEP_SHARE * (performance.now() - askedMs);
        const enough: boolean = piece.last || (opening.length * 1000) / rate >= nextStepMs;
        samples = Float32Array.from(enough ? opening : []);
        if (enough) opening = undefined;
      }
      yield { last: piece.last, piece: { rate, samples } };
      askedMs = performance.now();
    }
  }

  const takes = new Map<number, AsyncGenerator<FromVoice, void>>();
  return async (message) => {
    if (message.kind === "drop") return void takes.delete(message.take);
    const pieces = takes.get(message.take) ?? record(message.clause);
    takes.set(message.take, pieces);
    const next = (await pieces.next()).value!;
    if (next.last) takes.delete(message.take);
    send(next);
  };
});
