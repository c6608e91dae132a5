import { SAMPLE_RATE, type SoundCard, type SoundStatus } from "../../core/audio.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { MicArray } from "../hardware/arrays.ts";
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
  /** The microphone is left alone, until `capture` turns it on. */
  playOnly?: true;
  clock: Clock;
  log: Log;
  /** Called on each change, which is also logged. Never called before `openSoundCard` has returned. */
  onStatus(status: SoundStatus): void;
  /** An array has been opened for capture, and gave no sound. */
  onDeadArray?(): void;
}

export interface OpenSoundCard extends SoundCard {
  /** Turned off, it ends the program that captures, or throws away whatever comes down the pipe. */
  capture(on: boolean): void;
  /** The microphone is an array, and the sound is played through it. */
  cancelsEcho(): boolean;
}

/** Returns at once and never fails: a device that is missing is reported, and taken into use when it appears. */
export function openSoundCard(options: SoundCardOptions): OpenSoundCard {
  const { clock, log, onStatus } = options;
  const closing = new AbortController();
  const arrays: Partial<Record<Part, MicArray>> = {};
  let capturing: AbortController | undefined;

  function watch(part: Part, signal = closing.signal): Watch {
    let last: string | undefined;
    const report = (working: boolean, detail: string, array?: MicArray): void => {
      if (signal.aborted) return;
      arrays[part] = array;
      if (detail === last) return;
      last = detail;
      if (working) log.info(`The ${part} is ${detail}.`);
      else log.warn(detail);
      queueMicrotask(() => onStatus({ part, working, detail }));
    };
    return {
      clock,
      signal,
      working: (device, array) => report(true, device, array),
      failing: ({ detail, mend }) => report(false, `${detail} ${mend}`),
    };
  }

  let listener: Samples | undefined;
  const onSamples: Samples = (samples) => capturing && listener?.(samples);
  // A pipe is read even while muted, or what was said meanwhile would be waiting in it afterwards.
  if (options.mic) pipeMicrophone(options.mic, watch("microphone"), onSamples);

  function capture(on: boolean): void {
    if (on === Boolean(capturing)) return;
    capturing?.abort();
    capturing = on ? new AbortController() : undefined;
    arrays.microphone = undefined;
    if (!capturing || options.mic) return;
    const during = watch("microphone", AbortSignal.any([closing.signal, capturing.signal]));
    alsaMicrophone(options.micDevice, { ...during, onDeadArray: options.onDeadArray }, onSamples);
  }

  capture(!options.playOnly);
  return {
    capture,
    // The 48 kHz firmware is reported not to converge.
    cancelsEcho: () => arrays.microphone?.rate === SAMPLE_RATE && arrays.microphone.card === arrays.speaker?.card,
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
