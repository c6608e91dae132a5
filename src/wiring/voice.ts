import { ensureModel } from "../adapters/models/models.ts";
import { type OpenVoice, openVoice } from "../adapters/voice.ts";
import { messageOf } from "../core/fault.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { pronouncer } from "../language/pronounce.ts";

export const voiceModel = (settings: Settings): string => `voice-${settings["voice.name"]}`;

/** Returns at once, and speaks as soon as its model has been fetched and loaded. */
export function startVoice(settings: Settings, warm: string[], clock: Clock, log: Log): OpenVoice {
  let voice: OpenVoice | undefined;
  let closed = false;
  const opened = (async (): Promise<void> => {
    const { pronunciation } = await import(`../packs/${settings.language}/pronunciation.ts`);
    const folder = await ensureModel(voiceModel(settings)).catch((error) => void log.error(messageOf(error)));
    if (closed) return;
    voice = openVoice({
      folder,
      speed: settings["voice.speed"],
      respellings: settings["voice.respell"],
      warm,
      pronounce: pronouncer(pronunciation),
      repair: () => ensureModel(voiceModel(settings), { verify: true }),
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
