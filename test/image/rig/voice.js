// Takes the voice process's place. Emulated floating point is so slow that the real voice takes many minutes to start.
import { serve } from "./serve.ts";

serve(async (_, send) => ({ kind }) => {
  if (kind === "next") send({ last: true, piece: { rate: 16_000, samples: new Float32Array(1600) } });
});
