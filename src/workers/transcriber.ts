import { FRAME_SAMPLES } from "../core/audio.ts";
import { Fault } from "../core/fault.ts";
import type { EarsSetup, Heard } from "../core/hearing.ts";
import type { FromTranscriber, ToTranscriber } from "../core/transcriber.ts";
import type { ListenerParts } from "../speech/hearing/listener.ts";
import { hearRequest } from "../speech/hearing/recorded.ts";
import { loadListenerParts } from "./load-listener.ts";
import { serve } from "./serve.ts";

/** A long pause ends a request, but whoever holds a button down to talk means all of it. */
async function hearWhole(parts: ListenerParts, samples: Float32Array): Promise<Heard> {
  let at = 0;
  function* rest(): Iterable<Float32Array> {
    while (at < samples.length) {
      at += FRAME_SAMPLES;
      yield samples.subarray(at - FRAME_SAMPLES, at);
    }
  }
  const pieces: Heard[] = [];
  while (at < samples.length) {
    const heard = await hearRequest(parts, rest());
    if (heard.text) pieces.push(heard);
  }
  const reading = (doubted?: Heard): string =>
    pieces.map((piece) => (piece === doubted ? piece.rival : piece.text)).join(" ");
  const doubted = pieces.find(({ rival }) => rival);
  return { text: reading(), rival: doubted && reading(doubted), faint: pieces.some(({ faint }) => faint) };
}

serve<ToTranscriber, FromTranscriber, EarsSetup>(async (setup, send) => {
  const parts = await loadListenerParts(setup);
  const { recogniser } = parts;
  return async ({ samples, names, expecting }) => {
    recogniser.setNames(names);
    const recognise: typeof recogniser.recognise = (speech) => recogniser.recognise({ ...speech, expecting });
    try {
      send(await hearWhole({ ...parts, recogniser: { ...recogniser, recognise } }, samples));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      send("tooLong");
    }
  };
});
