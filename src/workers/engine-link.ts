import type { ToWorkerEnvelope } from "../core/channel.ts";
import type { EngineLink, FromEngines, Keyword, Relayed, ToEngines } from "../core/engines.ts";
import type { EarsSetup } from "../core/hearing.ts";

/** Answers are taken as they arrive, ahead of the worker's queue, since the message being handled may wait for one. */
export function linkEngines({ engines }: EarsSetup, send: (message: Relayed<ToEngines>) => void): EngineLink {
  const ask = (body: ToEngines): void => send({ type: "engines", body });
  const waiting = new Map<number, (text: string | undefined) => void>();
  let asked = 0;
  let working = false;
  let keywords: Keyword[] = [];

  process.on("message", (envelope: ToWorkerEnvelope<unknown, Relayed<FromEngines> | { type?: undefined }>) => {
    if (envelope.kind !== "message" || envelope.body.type !== "engines") return;
    const answer = envelope.body.body;
    if (answer.kind === "spotting") working = answer.working;
    else if (answer.kind === "keyword") keywords = [answer];
    else {
      waiting.get(answer.id)?.(answer.text);
      waiting.delete(answer.id);
    }
  });

  const link: Required<EngineLink> = {
    transcribe(audio, signal) {
      const id = ++asked;
      ask({ kind: "transcribe", id, audio });
      signal.addEventListener("abort", () => ask({ kind: "abandon", id }));
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    keywords: {
      listenFor(setup) {
        [working, keywords] = [false, []];
        ask({ kind: "listenFor", ...setup });
      },
      scan: (scan) => ask({ kind: "scan", ...scan }),
      working: () => working,
      take: () => keywords.pop(),
    },
  };
  return {
    transcribe: engines.recogniser ? link.transcribe : undefined,
    keywords: engines.keywords ? link.keywords : undefined,
  };
}
