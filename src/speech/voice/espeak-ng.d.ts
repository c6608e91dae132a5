declare module "@echogarden/espeak-ng-emscripten" {
  interface Engine {
    readonly samplerate: number;
    /** Words a minute. */
    rate: number;
    /** Returns 0 on success. */
    set_voice(name: string): number;
    /** Points at a C string. */
    text_to_phonemes(text: string, ipa: 1): { ptr: number };
    synthesize(text: string, onSamples: (samples: Int16Array) => void): void;
  }
  export default function load(): Promise<{ HEAPU8: Uint8Array; eSpeakNGWorker: new () => Engine }>;
}
