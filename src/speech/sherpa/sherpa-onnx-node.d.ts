/** What Skillet uses of the package, which has no types of its own. */
declare module "sherpa-onnx-node" {
  interface Stream {
    acceptWaveform(wave: { samples: Float32Array; sampleRate: number }): void;
    inputFinished(): void;
  }
  class Engine<Result> {
    constructor(config: object);
    createStream(): Stream;
    decode(stream: Stream): void;
    getResult(stream: Stream): Result;
  }
  class Streaming<Result> extends Engine<Result> {
    isReady(stream: Stream): boolean;
    reset(stream: Stream): void;
  }
  const sherpa: {
    OfflineRecognizer: typeof Engine<{ text: string }>;
    OnlineRecognizer: typeof Streaming<{ text: string }>;
    KeywordSpotter: typeof Streaming<{ keyword: string; timestamps: number[] }>;
  };
  export default sherpa;
}
