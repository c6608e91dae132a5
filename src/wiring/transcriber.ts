import { constants } from "node:os";
import { decodeRecording, NoDecoder } from "../adapters/audio/recording.ts";
import { workerOnDemand } from "../adapters/worker-on-demand.ts";
import { namesOf } from "../assistant/household.ts";
import { SAMPLE_RATE } from "../core/audio.ts";
import type { EarsSetup, Expectation, Heard } from "../core/hearing.ts";
import {
  type FromTranscriber,
  MAX_RECORDING_BYTES,
  MAX_RECORDING_SECONDS,
  NotTranscribed,
  type ToTranscriber,
  type Transcriber,
} from "../core/transcriber.ts";
import { earFolders, earsSetup } from "./ears.ts";
import { loadPack } from "./household.ts";
import type { Part, PartOptions } from "./part.ts";

/** Long enough for the answer to a question, after which the second copy of the models gives its memory back. */
const IDLE_MS = 120_000;
/** At the lowest priority, it gets only what time the speaker leaves. */
const HANG_MS = 90_000;
const MOST_WAITING = 4;
/** Encoders pad the end. */
const MOST_SAMPLES = (MAX_RECORDING_SECONDS + 0.5) * SAMPLE_RATE;

export function openTranscriber(options: PartOptions): Part<Transcriber> {
  const { settings, clock, log, running } = options;
  let names = (): string[] => [];
  let waiting = 0;

  const worker = workerOnDemand<ToTranscriber, FromTranscriber>({
    name: "transcribing",
    entry: new URL("../workers/transcriber.ts", import.meta.url),
    async start(): Promise<EarsSetup> {
      const { language } = settings();
      const setup = earsSetup(await earFolders(false, language), await loadPack(language), settings());
      return { ...setup, echoCancelling: false };
    },
    idleMs: IDLE_MS,
    hangMs: HANG_MS,
    niceness: constants.priority.PRIORITY_LOW,
    clock,
    log,
  });

  async function samplesOf(recording: Uint8Array): Promise<Float32Array> {
    const samples = new Float32Array(MOST_SAMPLES);
    let length = 0;
    for await (const chunk of decodeRecording(recording)) {
      if (length + chunk.length > MOST_SAMPLES) throw new NotTranscribed("tooLong");
      samples.set(chunk, length);
      length += chunk.length;
    }
    return samples.slice(0, length);
  }

  async function hear(recording: Uint8Array, expecting: Expectation = {}): Promise<Heard> {
    if (recording.length > MAX_RECORDING_BYTES) throw new NotTranscribed("tooBig");
    if (waiting >= MOST_WAITING) throw new NotTranscribed("busy");
    waiting++;
    try {
      const samples = await samplesOf(recording).catch((error: unknown) => {
        if (error instanceof NotTranscribed) throw error;
        if (error instanceof NoDecoder) log.error(error.message);
        throw new NotTranscribed(error instanceof NoDecoder ? "down" : "unreadable");
      });
      const answer = (await worker.ask({ samples, names: names(), expecting })) ?? "down";
      if (typeof answer === "string") throw new NotTranscribed(answer);
      return answer;
    } finally {
      waiting--;
    }
  }

  return {
    port: { warm: worker.wake, hear },
    attend({ household }) {
      names = () => namesOf(household);
    },
    async examine() {
      // A running speaker has the engines open, and tries them itself.
      if (running) return [];
      const engines = (await import("./engines.ts")).openEngines(options);
      return engines.examine().finally(engines.close);
    },
    close: worker.close,
  };
}
