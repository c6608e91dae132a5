import sherpa from "sherpa-onnx-node";
import { SAMPLE_RATE } from "../core/audio.ts";
import { sherpaModelIn } from "../speech/sherpa/model-folder.ts";
import { serve } from "./serve.ts";

/** A streaming model writes a word only once it has heard this far past it. */
const LOOKAHEAD = new Float32Array(0.8 * SAMPLE_RATE);

serve<Float32Array, string, { folder: string; language: string }>(async ({ folder, language }, send) => {
  const { streaming, config } = await sherpaModelIn(folder, language);
  const online = streaming ? new sherpa.OnlineRecognizer({ modelConfig: config }) : undefined;
  const recogniser = online ?? new sherpa.OfflineRecognizer({ modelConfig: config });
  return (received) => {
    // A received array is a view of a larger buffer, and the addon reads from the start of the buffer.
    const samples = received.slice();
    const stream = recogniser.createStream();
    stream.acceptWaveform({ samples, sampleRate: SAMPLE_RATE });
    if (online) {
      stream.acceptWaveform({ samples: LOOKAHEAD, sampleRate: SAMPLE_RATE });
      stream.inputFinished();
      while (online.isReady(stream)) online.decode(stream);
    } else recogniser.decode(stream);
    send(recogniser.getResult(stream).text);
  };
});
