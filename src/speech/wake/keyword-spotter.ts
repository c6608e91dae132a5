import { FRAME_SAMPLES, SAMPLE_RATE } from "../../core/audio.ts";
import type { EngineLink } from "../../core/engines.ts";
import { clarityDb, prominenceDb } from "./onsets.ts";
import { RecentSound } from "./recent-sound.ts";
import type { Spotter } from "./spotter.ts";

/** Estimates, from sherpa-onnx's keyword models taking 320 ms at a time. No such model has been measured. */
const NOTICED_AFTER_S = 0.25;
const BEFORE_FIRST_TOKEN_S = 0.5;

/** The owner's keyword model hears the wake phrases. `own` hears "stop", and the phrases too while that model is down. */
export function withKeywords(own: Spotter, keywords: NonNullable<EngineLink["keywords"]>, phrases: string[]): Spotter {
  const sound = new RecentSound();
  let deaf: string[] = [];
  const framesBefore = (frame: number, seconds: number): number =>
    Math.max(0, Math.round(frame - (seconds * SAMPLE_RATE) / FRAME_SAMPLES));
  return {
    async push(frame, speechProbability) {
      sound.add(frame, speechProbability);
      if (keywords.working()) keywords.scan({ samples: frame, atSample: sound.now * FRAME_SAMPLES });
      const spotted = await own.push(frame, speechProbability);
      const keyword = keywords.take();
      if (!keyword || deaf.includes(keyword.phrase)) return spotted;
      const end = framesBefore(keyword.atSample / FRAME_SAMPLES, NOTICED_AFTER_S);
      const start = framesBefore(end, keyword.spanSeconds + BEFORE_FIRST_TOKEN_S);
      return {
        phrase: keyword.phrase,
        startSample: start * FRAME_SAMPLES,
        endSample: end * FRAME_SAMPLES,
        clarityDb: clarityDb(sound, start, end, prominenceDb(sound, start, end, false)),
      };
    },
    skip(frame) {
      sound.add(frame, 0);
      keywords.take();
      own.skip(frame);
    },
    arm(state) {
      deaf = state.deaf;
      own.arm({ ...state, deaf: keywords.working() ? [...deaf, ...phrases] : deaf });
    },
  };
}
