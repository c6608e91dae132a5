import { constants, setPriority } from "node:os";
import { decodeRecording, NoDecoder } from "../adapters/audio/recording.ts";
import { superviseWorker } from "../adapters/worker.ts";
import { namesOf } from "../assistant/household.ts";
import { SAMPLE_RATE } from "../core/audio.ts";
import type { SupervisedWorker } from "../core/channel.ts";
import { messageOf } from "../core/fault.ts";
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
  let started: Promise<SupervisedWorker<ToTranscriber>> | undefined;
  let names = (): string[] => [];
  let cancelIdle = (): void => {};
  let waiting = 0;
  let closed = false;
  /** In the order that the worker takes them. */
  const answers: ((answer: FromTranscriber | "down") => void)[] = [];

  async function start(): Promise<SupervisedWorker<ToTranscriber>> {
    const { language } = settings();
    const setup = earsSetup(await earFolders(false, language), await loadPack(language), settings());
    const worker = superviseWorker<ToTranscriber, FromTranscriber, EarsSetup>({
      name: "transcribing",
      entry: new URL("../workers/transcriber.ts", import.meta.url),
      start: () => ({ ...setup, echoCancelling: false }),
      clock,
      log,
      hangMs: HANG_MS,
      onMessage: (answer) => answers.shift()?.(answer),
      // The next recording starts another.
      onDown: () => void stop(),
    });
    // Threads take the priority that the process has when they are made, so it cannot wait until the worker runs.
    if (worker.pid) setPriority(worker.pid, constants.priority.PRIORITY_LOW);
    return worker;
  }

  async function stop(): Promise<void> {
    const stopping = started;
    started = undefined;
    cancelIdle();
    for (const answer of answers.splice(0)) answer("down");
    await (await stopping?.catch(() => undefined))?.close();
  }

  function warm(): void {
    if (closed) return;
    cancelIdle();
    cancelIdle = clock.after(IDLE_MS, () => (waiting ? warm() : void stop()));
    if (started) return;
    started = start();
    started.catch((error: unknown) => {
      log.error(messageOf(error));
      started = undefined;
    });
  }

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

  async function recognise(samples: Float32Array, expecting: Expectation): Promise<FromTranscriber | "down"> {
    warm();
    const worker = await started;
    await worker?.ready;
    if (!worker?.send({ samples, names: names(), expecting })) return "down";
    return new Promise((resolve) => answers.push(resolve));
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
      const answer = await recognise(samples, expecting).catch(() => "down" as const);
      if (typeof answer === "string") throw new NotTranscribed(answer);
      return answer;
    } finally {
      waiting--;
    }
  }

  return {
    port: { warm, hear },
    attend({ household }) {
      names = () => namesOf(household);
    },
    async examine() {
      // A running speaker has the engines open, and tries them itself.
      if (running) return [];
      const engines = (await import("./engines.ts")).openEngines(options);
      return engines.examine().finally(engines.close);
    },
    close() {
      closed = true;
      return stop();
    },
  };
}
