import { type Chime, type Clip, SAMPLE_RATE } from "../../core/audio.ts";
import { BLOCK_MS, blockOf, durationMs, type Source } from "./source.ts";

type Note = [startMs: number, hertz: number, lengthMs: number];

const ATTACK_MS = 3;

/** The mallet's tick. A pure tone fits at every period, so this is what the echo canceller times a ring by. */
const TICK = { level: 0.3, lengthMs: 30 };

/** Struck bars: a tone with a faint overtone that dies sooner. Nothing glides, so none of it resembles speech. */
function struck(peak: number, notes: Note[]): Clip {
  const perMs = SAMPLE_RATE / 1000;
  const samples = new Float32Array(Math.max(...notes.map(([startMs, , lengthMs]) => startMs + lengthMs)) * perMs);
  for (const [startMs, hertz, lengthMs] of notes) {
    for (let i = 0; i < lengthMs * perMs; i++) {
      const angle = (2 * Math.PI * hertz * i) / SAMPLE_RATE;
      const decay = (1 - i / (lengthMs * perMs)) ** 3;
      const attack = Math.min(1, i / (ATTACK_MS * perMs));
      const tone = decay * (Math.sin(angle) + 0.25 * decay * Math.sin(2.76 * angle));
      const tick = TICK.level * Math.max(0, 1 - i / (TICK.lengthMs * perMs)) * Math.sin(hertz * i ** 3);
      samples[startMs * perMs + i]! += attack * (tone + tick);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { samples: samples.map((sample) => (sample * peak) / loudest), rate: SAMPLE_RATE };
}

const CHIMES: Record<Chime, Clip> = {
  // Short, soft and above a voice's pitch, because the command may already be under way.
  wake: struck(0.3, [[0, 1760, 110]]),
  done: struck(0.4, [
    [0, 1319, 140],
    [80, 1760, 200],
  ]),
  error: struck(0.5, [
    [0, 659, 180],
    [140, 494, 280],
  ]),
};

const RING = struck(1, [
  [0, 1047, 400],
  [150, 1319, 400],
  [300, 1568, 400],
  [450, 2093, 450],
]);

/** More than half of each round is silence, in which "stop" is heard whatever the echo. */
const RING_GAP_MS = 1100;

/** Chimes sound one after another. One that finds this many waiting would come too late to mean anything. */
const MOST_CHIMES = 2;

export function chimeSource(rate: number): Source & { add(chime: Chime): void } {
  const waiting: Clip[] = [];
  let positionMs = 0;
  return {
    add(chime) {
      if (waiting.length < MOST_CHIMES) waiting.push(CHIMES[chime]);
    },
    next() {
      const clip = waiting[0];
      if (!clip) return undefined;
      const block = blockOf(clip, positionMs, rate);
      positionMs += BLOCK_MS;
      if (positionMs >= durationMs(clip)) {
        waiting.shift();
        positionMs = 0;
      }
      return block;
    },
  };
}

export function ringSource(rate: number): Source & { set(ringing: boolean): void; rungMs(): number } {
  let ringing = false;
  let rounds = 0;
  let positionMs = 0;
  /** Nothing is written during a gap, so it is timed by the clock and not counted in blocks. */
  let gapEndMs = 0;
  return {
    set(wanted) {
      if (wanted && !ringing) rounds = gapEndMs = 0;
      ringing = wanted;
    },
    rungMs: () => rounds * (durationMs(RING) + RING_GAP_MS),
    next(endMs) {
      if (positionMs === 0 && (!ringing || endMs <= gapEndMs)) return undefined;
      if (positionMs === 0 && gapEndMs > 0) rounds += 1;
      const block = blockOf(RING, positionMs, rate);
      positionMs += BLOCK_MS;
      // When the ring has been ended, this block is the one that the mixer fades out.
      if (!ringing || positionMs >= durationMs(RING)) {
        positionMs = 0;
        gapEndMs = endMs + RING_GAP_MS;
      }
      return block;
    },
  };
}
