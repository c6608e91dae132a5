import { SAMPLE_RATE, type SoundCard, type SoundStatus } from "../../core/audio.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { alsaMicrophone, alsaSpeaker } from "./alsa.ts";
import { ALSA_SPEAKER_RATE } from "./alsa-programs.ts";
import type { Part, Samples, Watch } from "./link.ts";
import { pipeMicrophone, pipeSpeaker } from "./pipes.ts";

export interface SoundDevices {
  /** Paths of named pipes, which stand in for the ALSA devices. */
  mic?: string;
  speaker?: string;
  /** "auto", or an ALSA name. */
  micDevice: string;
  speakerDevice: string;
}

export interface SoundCardOptions extends SoundDevices {
  /** The microphone is left alone. */
  playOnly?: true;
  clock: Clock;
  log: Log;
  /** Called on each change, which is also logged. Never called before `openSoundCard` has returned. */
  onStatus(status: SoundStatus): void;
}

/** Returns at once and never fails: a device that is missing is reported, and taken into use when it appears. */
export function openSoundCard(options: SoundCardOptions): SoundCard {
  const { clock, log, onStatus } = options;
  const closing = new AbortController();

  function watch(part: Part): Watch {
    let last: string | undefined;
    const report = (working: boolean, detail: string): void => {
      if (detail === last || closing.signal.aborted) return;
      last = detail;
      if (working) log.info(`The ${part} is ${detail}.`);
      else log.warn(detail);
      queueMicrotask(() => onStatus({ part, working, detail }));
    };
    return {
      clock,
      signal: closing.signal,
      working: (device) => report(true, device),
      failing: ({ detail, mend }) => report(false, `${detail} ${mend}`),
    };
  }

  let listener: Samples | undefined;
  const onSamples: Samples = (samples) => listener?.(samples);
  if (options.mic) pipeMicrophone(options.mic, watch("microphone"), onSamples);
  else if (!options.playOnly) alsaMicrophone(options.micDevice, watch("microphone"), onSamples);

  return {
    speakerRate: options.speaker ? SAMPLE_RATE : ALSA_SPEAKER_RATE,
    play: options.speaker
      ? pipeSpeaker(options.speaker, watch("speaker"))
      : alsaSpeaker(options.speakerDevice, watch("speaker")),
    listen(callback) {
      listener = callback;
    },
    close: () => closing.abort(),
  };
}
