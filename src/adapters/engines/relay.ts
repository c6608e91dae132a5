import type { SupervisedWorker } from "../../core/channel.ts";
import type { FromEngines, Keyword, KeywordSetup, Scan, ToEngines, Transcribe } from "../../core/engines.ts";

export interface Relay {
  take(message: ToEngines): void;
  /** The listening process has ended, and what it asked for with it. */
  drop(): Promise<void>;
}

export interface Relayable {
  transcribe: Transcribe;
  spot(
    setup: KeywordSetup & { onKeyword(keyword: Keyword): void; onWorking(working: boolean): void },
  ): SupervisedWorker<Scan> | undefined;
}

/** Serves one listening process's requests to the engines. */
export function createRelay({ transcribe, spot }: Relayable, answer: (message: FromEngines) => void): Relay {
  const asked = new Map<number, AbortController>();
  let spotter: SupervisedWorker<Scan> | undefined;
  return {
    take(message) {
      if (message.kind === "scan") spotter?.send(message);
      else if (message.kind === "abandon") asked.get(message.id)?.abort();
      else if (message.kind === "listenFor") {
        void spotter?.close();
        spotter = spot({
          ...message,
          onKeyword: (keyword) => answer({ kind: "keyword", ...keyword }),
          onWorking: (working) => answer({ kind: "spotting", working }),
        });
      } else {
        const { id, audio } = message;
        const wanted = new AbortController();
        asked.set(id, wanted);
        void transcribe(audio, wanted.signal).then((text) => {
          if (asked.get(id) === wanted && asked.delete(id)) answer({ kind: "transcript", id, text });
        });
      }
    },
    async drop() {
      for (const wanted of asked.values()) wanted.abort();
      asked.clear();
      await spotter?.close();
    },
  };
}
