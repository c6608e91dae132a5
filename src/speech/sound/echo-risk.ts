// The constants below were set with bench/echo.ts.
/** How many times stronger than the expected residual, and than the room's noise, a sound must be to count. */
const OVER_ECHO = 5;
const OVER_NOISE = 3;
const CONFIRM_FRAMES = 2;
/** Keeps the verdict through the dips between a person's syllables. */
const HOLD_FRAMES = 3;
/** Until something has been learnt, the echo may be this much stronger than the reference. */
const FIRST_DOUBT = 10;
const DOUBT_DECAY = 0.8;
const ECHO_DECAY = 0.6;
/** The leak follows the worst quarter of frames, and creeps while a person may be the cause. */
const LEAK_STEPS = { up: 1.25, down: 0.92, creep: 1.02 };
const TALK_FRAMES = 10;
const LEAST_LEAK = 0.002;
const NOISE_RISE = 1.01;
const AUDIBLE = 1e-5;

/** Mean squares, over one frame. */
export interface Powers {
  reference: number;
  /** The reference's loudest frame whose echo may still be arriving. */
  recentReference: number;
  predicted: number;
  residual: number;
  /** The loudest residual over the same time. */
  recentResidual: number;
  /** What the filter expects its own errors to leave. */
  uncertainty: number;
}

export interface EchoJudge {
  /** Follows the room's noise. Takes every frame, also while nothing plays. */
  hear(power: number): void;
  /** Whether the residual could be the speaker's own sound. `missedEcho` is asked only when that is in doubt. */
  risk(powers: Powers, missedEcho: () => boolean): boolean;
}

export function createEchoJudge(): EchoJudge {
  let noise = 1e-3;
  let doubt = FIRST_DOUBT;
  /** The share of the echo that no linear filter removes, such as a small speaker's distortion. */
  let leak = 0.3;
  let echo = 0;
  let loudFrames = 0;
  let sinceLoud = TALK_FRAMES;
  let heldFrames = 0;

  return {
    hear(power) {
      noise = Math.max(1e-9, Math.min(noise * NOISE_RISE, 0.7 * noise + 0.3 * power));
    },
    risk({ reference, recentReference, predicted, residual, recentResidual, uncertainty }, missedEcho) {
      echo = Math.max(predicted, echo * ECHO_DECAY);
      const expected = Math.max(uncertainty, leak * echo, doubt * recentReference);
      if (reference > AUDIBLE && recentResidual < doubt * recentReference) doubt *= DOUBT_DECAY;
      let loud = residual > OVER_ECHO * expected + OVER_NOISE * noise;
      if (residual > OVER_NOISE * noise && missedEcho()) {
        doubt = Math.max(doubt, residual / (recentReference + 1e-9));
        loud = false;
        heldFrames = 0;
      }
      sinceLoud = loud ? 0 : sinceLoud + 1;
      loudFrames = loud ? loudFrames + 1 : 0;
      heldFrames = loudFrames >= CONFIRM_FRAMES ? HOLD_FRAMES : Math.max(0, heldFrames - 1);

      if (echo > OVER_NOISE * noise) {
        const up = sinceLoud < TALK_FRAMES ? LEAK_STEPS.creep : LEAK_STEPS.up;
        const step = residual - OVER_NOISE * noise > leak * echo ? up : LEAK_STEPS.down;
        leak = Math.max(LEAST_LEAK, Math.min(1, leak * step));
      }
      return heldFrames === 0;
    },
  };
}
