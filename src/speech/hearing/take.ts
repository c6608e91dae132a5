import { FRAME_MS, FRAME_SAMPLES } from "../../core/audio.ts";
import { levelled } from "../wake/levelled.ts";

export const framesIn = (ms: number): number => Math.round(ms / FRAME_MS);

/** Moonshine writes nothing for audio that starts with silence, and loops on audio that is cut tight. */
const LEAD_IN = framesIn(290);
const TAIL = framesIn(290);
/** At a longer pause it takes the sentence to be over, so only this much is kept on either side of one. */
const AFTER_WORD = framesIn(100);
const BEFORE_WORD = framesIn(160);
const LEVEL_FRAMES = framesIn(256);
/** Talk from a radio or the next room is at least this far below the person who asked: 8 dB in power. */
const BACKGROUND = 0.16;

/** A frame with the echo taken out. */
export interface Moment {
  samples: Float32Array;
  power: number;
  /** Somebody speaks in it. */
  voiced: boolean;
  /** Somebody may: the voice detector is slow to be sure of a soft word. */
  faint: boolean;
}

/** The sound of one request, held in memory for as long as it is being heard. Positions are in frames. */
export interface Take {
  add(moment: Moment): void;
  readonly moments: readonly Moment[];
  voicedIn(start: number, end?: number): number;
  /** Just past the last voiced frame, or 0. */
  readonly voiceEnd: number;
  /** Just past the last voiced frame that was about as loud as the loudest. */
  readonly foregroundEnd: number;
  /** Ready for the model: from the first speech after `start` up to `end`, levelled, with long pauses shortened. */
  audio(start: number, end: number): Float32Array;
}

export function powerOf(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
}

/** The first `leadFrames` are the wake phrase, which is often called out louder than the request. */
export function createTake(leadFrames = 0): Take {
  const moments: Moment[] = [];
  let loudest = 0;
  const take = {
    moments,
    voiceEnd: 0,
    foregroundEnd: 0,
    add(moment: Moment): void {
      const length = moments.push(moment);
      if (!moment.voiced) return;
      const level = moments.slice(-LEVEL_FRAMES).reduce((sum, { power }) => sum + power, 0);
      if (length > leadFrames + LEVEL_FRAMES / 2) loudest = Math.max(loudest, level);
      if (level >= loudest * BACKGROUND) take.foregroundEnd = length;
      take.voiceEnd = length;
    },
    voicedIn: (start: number, end?: number): number => moments.slice(start, end).filter(({ voiced }) => voiced).length,
    audio(start: number, end: number): Float32Array {
      const kept: Moment[] = [];
      let last = start - 1;
      for (let n = start; n < end; n++) {
        if (!moments[n]!.faint && n >= leadFrames) continue;
        const [after, before] = last < start ? [0, LEAD_IN] : [AFTER_WORD, BEFORE_WORD];
        for (let m = last + 1; m <= n; m++) if (m <= last + after || m >= n - before) kept.push(moments[m]!);
        last = n;
      }
      const audio = new Float32Array((kept.length + TAIL) * FRAME_SAMPLES);
      for (let n = last + 1; n <= last + TAIL && moments[n]?.voiced === false; n++) kept.push(moments[n]!);
      for (const [place, { samples }] of kept.entries()) audio.set(samples, place * FRAME_SAMPLES);
      return levelled(audio);
    },
  };
  return take;
}
