import type { Clip, Voice } from "../core/audio.ts";
import { messageOf } from "../core/fault.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Pronounce } from "../core/pronunciation.ts";
import type { VoiceStart } from "../core/voice-messages.ts";
import { serverReader, type VoiceServer } from "./voice-server.ts";
import { openStudio, type Studio } from "./voice-studio.ts";

/** About four minutes of speech. What comes after it is not spoken. */
const SPEECH_LIMIT_CHARS = 4000;

interface Options extends VoiceStart {
  /** Speaks first, for as long as it works. */
  server?: VoiceServer;
  respellings: Record<string, string>;
  /** Frequent phrases, made in idle time. */
  warm: string[];
  pronounce: Pronounce;
  /** Called if Piper does not load at first. Piper is tried again from time to time, and so finds mended files. */
  repair?(): Promise<unknown>;
  clock: Clock;
  log: Log;
}

export interface OpenVoice extends Voice {
  /** Resolves once the best voice that works is warm, or none is left to try. It never rejects. */
  ready: Promise<void>;
  close(): Promise<void>;
}

/** Settles with the promise, whichever way, or on abort. */
async function settled(promise: Promise<void>, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const { promise: aborted, resolve } = Promise.withResolvers<unknown>();
  signal.addEventListener("abort", resolve);
  await Promise.race([promise.catch(() => {}), aborted]);
  signal.removeEventListener("abort", resolve);
}

async function* marked(clips: AsyncGenerator<Clip, boolean>, share: number): AsyncGenerator<Clip, boolean> {
  const first = await clips.next();
  if (first.done) return first.value;
  try {
    yield { ...first.value, share };
    return yield* clips;
  } finally {
    await clips.return(false);
  }
}

export function openVoice(options: Options): OpenVoice {
  const { folder, language, speed, server, respellings, warm, pronounce, repair, clock, log } = options;
  const remote = server && serverReader(server);
  const clausesOf = (text: string): string[] => pronounce(text.slice(0, SPEECH_LIMIT_CHARS), respellings);
  let fallback: { studio: Studio; firstStart: Promise<void> } | undefined;
  let saidMute = false;
  let closed = false;

  const piper =
    folder === undefined
      ? undefined
      : openStudio({
          name: "Piper voice",
          folder,
          language,
          speed,
          warm: warm.flatMap(clausesOf),
          clock,
          log,
          onUp: dropFallback,
        });

  /** eSpeak NG has a process of its own, which runs only while it is needed. */
  function needFallback(): NonNullable<typeof fallback> {
    if (!fallback) {
      log.warn("Piper is not available, so eSpeak NG speaks instead");
      const studio = openStudio({ name: "eSpeak NG voice", folder: undefined, language, speed, warm: [], clock, log });
      fallback = { studio, firstStart: studio.ready.catch(() => {}) };
    }
    return fallback;
  }

  function dropFallback(): void {
    void fallback?.studio.close();
    fallback = undefined;
  }

  async function start(): Promise<void> {
    await piper?.ready.catch(() => {
      if (!closed) repair?.().catch((error) => log.warn(messageOf(error)));
    });
    if (!piper?.up && !closed) await needFallback().firstStart;
  }
  const ready = start();

  /** Returns false if no voice could say the first clause. One that breaks off is said again by the other voice. */
  async function* sayFirst(clauses: string[], signal: AbortSignal): AsyncGenerator<Clip, boolean> {
    if (server?.up && (yield* remote!.read(clauses, signal))) return true;
    while (piper?.up) if (yield* piper.read(clauses, signal)) return true;
    if (closed) return true;
    const { studio, firstStart } = needFallback();
    await settled(firstStart, signal);
    if (yield* studio.read(clauses, signal)) return true;
    // The fallback is closed as soon as Piper is back.
    return piper?.up === true && (yield* piper.read(clauses, signal));
  }

  return {
    ready,
    async *synthesise(text, signal) {
      if (text.length > SPEECH_LIMIT_CHARS) log.warn(`Only the first ${SPEECH_LIMIT_CHARS} characters are spoken`);
      await settled(ready, signal);
      const clauses = clausesOf(text);
      for (let index = 0; index < clauses.length && !signal.aborted && !closed; index++) {
        const share = clauses.slice(0, index + 1).join(" ").length / clauses.join(" ").length;
        const said = yield* marked(sayFirst(clauses.slice(index), signal), share);
        if (!said && !saidMute && !closed) log.error("No voice works, so replies are only printed");
        saidMute = !said;
        if (!said) return;
      }
    },
    prepare(text) {
      (server?.up ? remote : piper?.up ? piper : fallback?.studio)?.prepare(clausesOf(text)[0]);
    },
    async close() {
      closed = true;
      await Promise.all([piper?.close(), fallback?.studio.close()]);
    },
  };
}
