import { SAMPLE_RATE } from "../core/audio.ts";
import type { EarsSetup } from "../core/hearing.ts";
import { createLanguage } from "../language/language.ts";
import type { ListenerParts } from "../speech/hearing/listener.ts";
import { createRecogniser } from "../speech/hearing/recogniser.ts";
import { createEchoCanceller } from "../speech/sound/echo.ts";
import { createSpotter } from "../speech/wake/spotter.ts";
import { loadMoonshine, loadVad } from "./load-models.ts";

/** Loads the models that listening needs, and runs each once so that the first request is as quick as the rest. */
export async function loadListenerParts(setup: EarsSetup): Promise<ListenerParts> {
  const { folders, pack, signatures, phrases, sensitivity } = setup;
  const tiny = await loadMoonshine(folders.tiny);
  const base = await loadMoonshine(folders.base);
  const language = createLanguage(pack, signatures, phrases);
  const recogniser = createRecogniser(tiny, base, language, setup.irreversible);
  const hum = Float32Array.from({ length: SAMPLE_RATE }, (_, n) => 0.1 * Math.sin(n / 10));
  await (await recogniser.recognise({ audio: hum, lead: undefined, expecting: {} })).second();
  return {
    vad: await loadVad(),
    spotter: await createSpotter({ tiny, base, phrases, sensitivity }),
    canceller: setup.echoCancelling ? await createEchoCanceller() : undefined,
    recogniser,
    language,
    phrases,
  };
}
