import { ensureModel } from "../adapters/models/models.ts";
import { type OpenVoice, openVoice } from "../adapters/voice.ts";
import type { VoiceServer } from "../adapters/voice-server.ts";
import { messageOf } from "../core/fault.ts";
import { languageOf } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { pronouncer } from "../language/pronounce.ts";
import { loadPack } from "./household.ts";

/** `pack` is needed for any language but English. */
export const voiceModel = (settings: Settings, pack?: Pack): string =>
  `voice-${pack && languageOf(pack) !== "en" ? pack.voice : settings["voice.name"]}`;

/** Returns at once, and speaks as soon as its model has been fetched and loaded. */
export function startVoice(
  settings: Settings,
  warm: string[],
  clock: Clock,
  log: Log,
  server?: VoiceServer,
): OpenVoice {
  let voice: OpenVoice | undefined;
  let closed = false;
  const opened = (async (): Promise<void> => {
    const { pronunciation } = await import(`../packs/${settings.language}/pronunciation.ts`);
    const model = voiceModel(settings, await loadPack(settings.language));
    const folder = await ensureModel(model).catch((error) => void log.error(messageOf(error)));
    if (closed) return;
    voice = openVoice({
      folder,
      server,
      language: settings.language === "en" ? "en-us" : settings.language,
      speed: settings["voice.speed"],
      respellings: settings["voice.respell"],
      warm,
      pronounce: pronouncer(pronunciation),
      repair: () => ensureModel(model, { verify: true }),
      clock,
      log,
    });
  })();
  return {
    ready: opened.then(() => voice?.ready),
    async *synthesise(text, signal) {
      await opened;
      if (voice) yield* voice.synthesise(text, signal);
    },
    prepare: (text) => voice?.prepare(text),
    async close() {
      closed = true;
      await voice?.close();
    },
  };
}
