import load from "@echogarden/espeak-ng-emscripten";

export interface Espeak {
  rate: number;
  /** IPA as Piper was trained on it, with the clause's closing mark. */
  phonemes(clause: string): string;
  sound(clause: string): Float32Array;
}

/** eSpeak NG takes <tags>, &entities;, [[phonemes]] and control characters as orders. */
function inert(text: string): string {
  return text.replace(/[<>&[\]\p{Cc}]/gu, " ");
}

export async function loadEspeak(language: string, speed: number): Promise<Espeak> {
  const wasm = await load();
  const engine = new wasm.eSpeakNGWorker();
  if (engine.set_voice(language) !== 0) throw new Error(`eSpeak NG has no language called ${language}`);
  engine.rate = Math.round(engine.rate * speed);
  return {
    rate: engine.samplerate,
    phonemes(clause) {
      const { ptr } = engine.text_to_phonemes(inert(clause), 1);
      const marked = Buffer.from(wasm.HEAPU8.subarray(ptr, wasm.HEAPU8.indexOf(0, ptr))).toString();
      // It puts _ between phonemes, | between clauses and (fr) around a word of another language.
      const ipa = marked.replace(/_|\([a-z-]+\)/g, "").replaceAll(" | ", ", ");
      return ipa.trim() + (/[.,?!]$/.exec(clause)?.[0] ?? "");
    },
    sound(clause) {
      const samples: number[] = [];
      engine.synthesize(inert(clause), (block) => void samples.push(...block));
      return Float32Array.from(samples, (sample) => sample / 32768);
    },
  };
}
