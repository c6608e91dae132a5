import { setTimeout as sleep } from "node:timers/promises";
import { openSoundCard } from "../adapters/audio/sound-card.ts";
import { systemClock as clock } from "../adapters/clock.ts";
import type { SoundStatus } from "../core/audio.ts";
import { Fault } from "../core/fault.ts";
import { createSound } from "../speech/sound/sound.ts";
import type { Invocation, Pipes } from "../surfaces/cli/services.ts";
import { speakingMs } from "../turn/step.ts";
import { enginesAlone } from "./engines.ts";
import { devicesOf } from "./sound.ts";
import { briefLog, settingsOf } from "./state.ts";
import { startVoice } from "./voice.ts";

/** What the sound card still holds when the mixer has finished. */
const DRAIN_MS = 300;

/** Speaks with no speaker running. */
export async function speakAlone(invocation: Invocation, pipes: Pipes, text: string): Promise<void> {
  const settings = settingsOf(invocation);
  const speaker = Promise.withResolvers<SoundStatus>();
  const card = openSoundCard({
    ...devicesOf(settings, pipes),
    playOnly: true,
    clock,
    log: { ...briefLog, warn() {} },
    onStatus: speaker.resolve,
  });
  const { mixer, close } = createSound({ card, clock, onFrame() {} });
  const engines = enginesAlone(settings);
  try {
    const { working, detail } = await speaker.promise;
    if (!working) throw new Fault(detail);
    const voice = startVoice(settings, [], clock, briefLog, engines.voice);
    await voice.ready;
    const signal = AbortSignal.timeout(speakingMs(text));
    mixer.set({ volume: settings.volume, ringing: false, attending: false, held: false });
    await mixer.speak(voice.synthesise(text, signal), signal);
    await Promise.all([voice.close(), sleep(DRAIN_MS)]);
    if (signal.aborted) throw new Fault("The voice did not finish. `skillet doctor` may say why.");
  } finally {
    close();
    await engines.close();
  }
}
