import { ensureModel } from "../../src/adapters/models/models.ts";

/** The folders of the real models. `npm test` runs this file first, so that no test waits for a download. */
export const models = {
  tiny: await ensureModel("moonshine-tiny"),
  base: await ensureModel("moonshine-base"),
  whisper: await ensureModel("whisper-base"),
  voice: await ensureModel("voice-bryce"),
  meaning: await ensureModel("minilm"),
};
