import { adviseOn } from "../speech/wake/advice.ts";
import { loadMoonshine } from "./load-models.ts";
import { serve } from "./serve.ts";

serve<string, { advice: string | undefined }, string>(async (folder, send) => {
  const tiny = await loadMoonshine(folder);
  return async (phrase) => send({ advice: await adviseOn(phrase, tiny) });
});
