import { FRAME_SAMPLES, type Frame, SAMPLE_RATE } from "../../core/audio.ts";
import { Fault } from "../../core/fault.ts";
import type { Heard } from "../../core/hearing.ts";
import { LONGEST_MS, WAIT_MS } from "./end-of-turn.ts";
import { createListener, type ListenerParts } from "./listener.ts";
import { framesIn } from "./take.ts";

type Sound = AsyncIterable<Float32Array> | Iterable<Float32Array>;

const SILENCE = new Float32Array(FRAME_SAMPLES);

async function* reframed(sound: Sound): AsyncIterable<Frame> {
  let mic = new Float32Array(FRAME_SAMPLES);
  let filled = 0;
  for await (const chunk of sound) {
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + FRAME_SAMPLES - filled);
      mic.set(piece, filled);
      at += piece.length;
      filled = (filled + piece.length) % FRAME_SAMPLES;
      if (filled) continue;
      yield { mic, reference: SILENCE };
      mic = new Float32Array(FRAME_SAMPLES);
    }
  }
  if (filled) yield { mic, reference: SILENCE };
}

/** Plays a recording to the live listener, as fast as it can take it, and reports each wake-up. */
export async function spotWakes(
  parts: ListenerParts,
  sound: Sound,
  onWake: (atSeconds: number, phrase: string) => void,
): Promise<void> {
  let frames = 0;
  const listener = createListener(parts, (message) => {
    if (message.type === "wake") onWake((frames * FRAME_SAMPLES) / SAMPLE_RATE, message.phrase);
  });
  for await (const frame of reframed(sound)) {
    frames++;
    await listener.hear([frame]);
  }
  // A recording may end on the phrase itself, where a live room would fall quiet.
  for (let n = 0; n < framesIn(1000); n++) await listener.hear([{ mic: SILENCE, reference: SILENCE }]);
}

/** Plays a recording to the live listener as if the wake phrase had just been said, and gives its last word on it. */
export async function hearRequest(parts: ListenerParts, sound: Sound): Promise<Heard> {
  let heard: Heard = { text: "" };
  parts.vad.reset();
  const listener = createListener({ ...parts, spotter: undefined }, (message) => {
    if (message.type === "heard") heard = message.heard;
    if (message.type === "nothing" && message.reason === "tooLong") {
      throw new Fault(`A request can be at most ${LONGEST_MS / 1000} seconds long.`);
    }
  });
  listener.tell({ type: "listen", turn: 1, opening: "wake", expecting: {} });
  for await (const frame of reframed(sound)) {
    await listener.hear([frame]);
    await parts.recogniser.answered?.();
    if (!listener.capturing()) return heard;
  }
  for (let n = 0; n < 2 * framesIn(WAIT_MS.unfinished) && listener.capturing(); n++) {
    await listener.hear([{ mic: SILENCE, reference: SILENCE }]);
    await parts.recogniser.answered?.();
  }
  return heard;
}
