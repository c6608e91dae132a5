import { readFile } from "node:fs/promises";
import { SAMPLE_RATE } from "../core/audio.ts";
import type { EarsSetup } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import { createLanguage } from "../language/language.ts";
import type { ListenerParts } from "../speech/hearing/listener.ts";
import { createRecogniser } from "../speech/hearing/recogniser.ts";
import { createEchoCanceller } from "../speech/sound/echo.ts";
import { createSpotter, type Spotter } from "../speech/wake/spotter.ts";
import { loadMoonshine, loadVad } from "./load-models.ts";

export const wordPairsFile = ({ locale }: Pack): URL =>
  new URL(`../../models/word-pairs.${locale}.json`, import.meta.url);

/** Loads the models that listening needs, and runs each once so that the first request is as quick as the rest. */
export async function loadListenerParts(setup: EarsSetup): Promise<ListenerParts & { newSpotter(): Promise<Spotter> }> {
  const { folders, pack, signatures, phrases, sensitivity } = setup;
  const tiny = await loadMoonshine(folders.tiny);
  const base = await loadMoonshine(folders.base);
  const language = createLanguage(pack, signatures, phrases);
  const pairs = JSON.parse(await readFile(wordPairsFile(pack), "utf8"));
  const recogniser = createRecogniser({ tiny, base, language, pairs, irreversible: setup.irreversible });
  const hum = Float32Array.from({ length: SAMPLE_RATE }, (_, n) => 0.1 * Math.sin(n / 10));
  await (await recogniser.recognise({ audio: hum, speechMs: 1000, lead: undefined, expecting: {} })).second();
  const newSpotter = (): Promise<Spotter> => createSpotter({ tiny, base, phrases, sensitivity });
  return {
    newSpotter,
    vad: await loadVad(),
    spotter: await newSpotter(),
    canceller: setup.echoCancelling ? await createEchoCanceller() : undefined,
    recogniser,
    language,
    phrases,
  };
}
