import type { SoundDevices } from "../adapters/audio/sound-card.ts";
import type { Settings } from "../core/settings.ts";
import type { Pipes } from "../surfaces/cli/services.ts";

export function devicesOf(settings: Settings, pipes: Pipes): SoundDevices {
  return { ...pipes, micDevice: settings["audio.microphone"], speakerDevice: settings["audio.speaker"] };
}
