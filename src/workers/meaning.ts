import type { FromMeaning, ToMeaning } from "../core/meaning.ts";
import { loadMiniLm } from "./meaning-model.ts";
import { serve } from "./serve.ts";

serve<ToMeaning, FromMeaning, string>(async (folder, send) => {
  const embed = await loadMiniLm(folder);
  await embed(["The first sentence is slow, so this is the first."]);
  return async ({ job, texts }) => send({ job, vectors: await embed(texts) });
});
