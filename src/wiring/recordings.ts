import { readRecording } from "../adapters/audio/recording.ts";
import { ensureModel } from "../adapters/models/models.ts";
import type { Heard } from "../core/hearing.ts";
import type { Settings } from "../core/settings.ts";
import { withLarger } from "../speech/hearing/larger.ts";
import type { ListenerParts } from "../speech/hearing/listener.ts";
import { hearRequest, spotWakes } from "../speech/hearing/recorded.ts";
import { adviseOn } from "../speech/wake/advice.ts";
import { loadListenerParts } from "../workers/load-listener.ts";
import { loadMoonshine } from "../workers/load-models.ts";
import { EAR_MODELS, earFolders, earsSetup } from "./ears.ts";
import { enginesAlone } from "./engines.ts";
import { loadPack } from "./household.ts";

async function partsFor(settings: Settings): Promise<ListenerParts> {
  const { language } = settings;
  return loadListenerParts(earsSetup(await earFolders(false, language), await loadPack(language), settings));
}

export async function spot(
  settings: Settings,
  path: string,
  onWake: (atSeconds: number, phrase: string) => void,
): Promise<void> {
  await spotWakes(await partsFor(settings), readRecording(path), onWake);
}

export async function recordedRequests(settings: Settings): Promise<(path: string) => Promise<Heard>> {
  const parts = await partsFor(settings);
  return async (path) => {
    // Opened for each recording, since nothing says which is the last, and an open engine keeps the command running.
    const engines = enginesAlone(settings);
    try {
      const recogniser = (await engines.loaded())
        ? withLarger(parts.recogniser, engines.transcribe, parts.language)
        : parts.recogniser;
      return await hearRequest({ ...parts, recogniser }, readRecording(path));
    } finally {
      await engines.close();
    }
  };
}

export async function advise(phrases: string[]): Promise<string[]> {
  const tiny = await loadMoonshine(await ensureModel(EAR_MODELS.tiny));
  const advice: (string | undefined)[] = [];
  for (const phrase of phrases) advice.push(await adviseOn(phrase, tiny));
  return advice.filter((sentence) => sentence !== undefined);
}
