import type { SupervisedWorker } from "../../core/channel.ts";
import type { Keyword, KeywordSetup, Scan } from "../../core/engines.ts";
import { Fault } from "../../core/fault.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { superviseWorker } from "../worker.ts";

/** A large model on a small board. */
const HANG_MS = 60_000;

export interface SherpaRecogniser {
  /** Of its first start. */
  loaded: Promise<void>;
  /** Waits for the model to load. */
  transcribe(audio: Float32Array, signal: AbortSignal): Promise<string>;
  close(): Promise<void>;
}

export function openSherpaRecogniser(folder: string, language: string, clock: Clock, log: Log): SherpaRecogniser {
  let answer: PromiseWithResolvers<string> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const worker = superviseWorker<Float32Array, string, { folder: string; language: string }>({
    name: "sherpa-onnx recogniser",
    entry: new URL("../../workers/sherpa-recogniser.ts", import.meta.url),
    start: () => ({ folder, language }),
    clock,
    log,
    hangMs: HANG_MS,
    onMessage: (text) => answer?.resolve(text),
    onDown: (cause) => answer?.reject(new Fault(cause)),
  });
  return {
    loaded: worker.ready.catch(() => {}),
    transcribe(audio, signal) {
      // The model cannot be interrupted, so requests queue here, where one that is no longer wanted can be dropped.
      const text = queue.then(async () => {
        await worker.ready;
        signal.throwIfAborted();
        if (!worker.send(audio)) throw new Fault("its process is down");
        answer = Promise.withResolvers();
        return answer.promise;
      });
      queue = text.catch(() => {});
      return text;
    },
    close: worker.close,
  };
}

interface KeywordOptions extends KeywordSetup {
  folder: string;
  clock: Clock;
  log: Log;
  onKeyword(keyword: Keyword): void;
  onWorking(working: boolean): void;
}

export function openSherpaKeywords({
  clock,
  log,
  onKeyword,
  onWorking,
  ...start
}: KeywordOptions): SupervisedWorker<Scan> {
  return superviseWorker<Scan, Keyword, typeof start>({
    name: "sherpa-onnx keyword",
    entry: new URL("../../workers/sherpa-keywords.ts", import.meta.url),
    start: () => start,
    clock,
    log,
    onMessage: onKeyword,
    onUp: () => onWorking(true),
    onDown: () => onWorking(false),
  });
}
