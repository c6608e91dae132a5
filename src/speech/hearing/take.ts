import { FRAME_MS, FRAME_SAMPLES } from "../../core/audio.ts";

export const framesIn = (ms: number): number => Math.round(ms / FRAME_MS);

/** Moonshine writes nothing for audio that starts with silence, and loops on audio that is cut tight. */
const LEAD_IN = framesIn(290);
const TAIL = framesIn(290);
/** At a longer pause it would take the sentence to be over. */
const LONGEST_PAUSE = framesIn(510);
const LEVEL_FRAMES = 4;
const WANTED_LEVEL = 0.1;
/** Talk from a radio or the next room is at least this far below the person who asked: 8 dB. */
const BACKGROUND = 0.4;

/** A frame with the echo taken out, and whether somebody speaks in it. */
export interface Moment {
  samples: Float32Array;
  voiced: boolean;
}

/** The sound of one request, held in memory for as long as it is being heard. Positions are in frames. */
export interface Take {
  add(moment: Moment): void;
  readonly length: number;
  voicedSince(start: number): number;
  /** The last few frames, in which a word may already be beginning. */
  tail(): Moment[];
  /** Just past the last voiced frame, or 0. */
  readonly voiceEnd: number;
  /** Just past the last voiced frame that was about as loud as the loudest. */
  readonly foregroundEnd: number;
  /** Ready for the model: from the first speech up to `end`, levelled, with long pauses shortened. */
  audio(end: number): Float32Array;
}

/** The first `leadFrames` are the wake phrase, which is often called out louder than the request. */
export function createTake(leadFrames = 0): Take {
  const moments: Moment[] = [];
  const powers: number[] = [];
  let loudest = 0;
  const take = {
    length: 0,
    voiceEnd: 0,
    foregroundEnd: 0,
    add(moment: Moment): void {
      take.length = moments.push(moment);
      powers.push(moment.samples.reduce((sum, sample) => sum + sample * sample, 0) / FRAME_SAMPLES);
      if (!moment.voiced) return;
      const level = levelAt(take.length);
      if (take.length > leadFrames) loudest = Math.max(loudest, level);
      if (level >= loudest * BACKGROUND) take.foregroundEnd = take.length;
      take.voiceEnd = take.length;
    },
    voicedSince: (start: number): number => moments.slice(start).filter((moment) => moment.voiced).length,
    tail: (): Moment[] => moments.slice(Math.max(take.voiceEnd, take.length - LEAD_IN)),
    audio(end: number): Float32Array {
      const kept: number[] = [];
      let last = -1;
      for (let n = 0; n < end; n++) {
        if (!moments[n]!.voiced && n >= leadFrames) continue;
        const after = last < 0 ? 0 : LONGEST_PAUSE - LEAD_IN;
        for (let m = last + 1; m <= n; m++) if (m <= last + after || m >= n - LEAD_IN) kept.push(m);
        last = n;
      }
      const gain = WANTED_LEVEL / Math.max(1e-4, ...kept.map((n) => levelAt(n + 1)));
      const audio = new Float32Array((kept.length + TAIL) * FRAME_SAMPLES);
      for (let n = last + 1; n <= last + TAIL && moments[n]?.voiced === false; n++) kept.push(n);
      for (const [place, n] of kept.entries()) audio.set(moments[n]!.samples, place * FRAME_SAMPLES);
      return audio.map((sample) => sample * gain);
    },
  };
  function levelAt(end: number): number {
    return Math.sqrt(powers.slice(Math.max(0, end - LEVEL_FRAMES), end).reduce((a, b) => a + b) / LEVEL_FRAMES);
  }
  return take;
}
