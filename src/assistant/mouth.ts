import { EventEmitter, on } from "node:events";
import { type Clip, type Mixer, pauseAfter, type Voice } from "../core/audio.ts";

/** Says one reply, which may arrive in parts. */
export interface Mouth {
  /** An `aside`, such as "One moment", is no part of the reply. */
  add(text: string, aside?: boolean): void;
  end(): void;
  stop(): void;
  /** Settles once it has all been said, or has been stopped. */
  finished: Promise<void>;
  /** The reply up to the clause that is sounding, or was when it stopped. */
  sounded(): string;
}

/** The mark nearest to a share of the text. The voice counts in words as they are said, where a number is longer. */
function markNear(text: string, share: number): number {
  const marks = [
    ...Array.from(text.matchAll(/[.,;:!?…]\S*(?=\s)/g), (mark) => mark.index + mark[0].length),
    text.length,
  ];
  const distance = (at: number): number => Math.abs(at - share * text.length);
  return marks.reduce((best, at) => (distance(at) < distance(best) ? at : best));
}

/** `onClause` gets the reply so far, and the stretch of it that has begun to sound. */
export function openMouth(
  voice: Voice,
  mixer: Mixer,
  onClause: (text: string, from: number, to: number) => void,
): Mouth {
  const stopping = new AbortController();
  const inbox = new EventEmitter();
  const parts = on(inbox, "part", { close: ["end"] });
  let reply = "";
  let sounded = 0;

  async function* clips(): AsyncIterable<Clip> {
    let pause: Clip | undefined;
    for await (const [text, start] of parts as AsyncIterable<[string, number | undefined]>) {
      let from = start ?? 0;
      if (pause) yield pause;
      for await (const clip of voice.synthesise(text.trim(), stopping.signal)) {
        pause = pauseAfter(text, clip.rate);
        if (clip.share === undefined || start === undefined) {
          yield clip;
          continue;
        }
        const [begin, to] = [from, Math.max(from, start + markNear(text, clip.share))];
        from = to;
        yield {
          ...clip,
          onStart() {
            sounded = begin;
            if (to > begin) onClause(reply, begin, to);
          },
        };
      }
    }
  }

  const end = (): void => void inbox.emit("end");
  return {
    add(text, aside) {
      if (text) inbox.emit("part", text, aside ? undefined : reply.length);
      if (!aside) reply += text;
    },
    end,
    stop() {
      stopping.abort();
      end();
    },
    finished: mixer.speak(clips(), stopping.signal).then(() => {
      if (!stopping.signal.aborted) sounded = reply.length;
    }),
    sounded: () => reply.slice(0, sounded).trim(),
  };
}
