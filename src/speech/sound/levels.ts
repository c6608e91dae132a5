import type { MixerState } from "../../core/audio.ts";

const FULL_GAIN = 0.9;
const STEP_DB = 3;

/** A ring starts no lower than the first of these volumes, and grows to at least the second. */
const RING_VOLUMES = { first: 5, last: 8 };
const RING_GROWTH_MS = 30_000;
const DUCKED = 0.15;
/** Records are mastered louder than speech. */
const MUSIC_SHARE = 0.5;

export function volumeGain(volume: number): number {
  return volume > 0 ? FULL_GAIN * 10 ** ((STEP_DB * (Math.min(volume, 10) - 10)) / 20) : 0;
}

export function ringGain(state: MixerState, speaking: boolean, rungMs: number): number {
  if (!state.ringing) return 0;
  const first = Math.max(RING_VOLUMES.first, state.volume - 2);
  const last = Math.max(RING_VOLUMES.last, Math.min(10, state.volume + 3));
  if (state.attending || speaking) return DUCKED * volumeGain(first);
  return volumeGain(first + (last - first) * Math.min(1, rungMs / RING_GROWTH_MS));
}

export function musicGain({ volume }: MixerState): number {
  return MUSIC_SHARE * volumeGain(volume);
}

/** It is worked out afresh for every block, so no failure can leave the music turned down. */
export function musicDucking({ attending, ringing }: MixerState, speaking: boolean): number {
  return attending || ringing || speaking ? DUCKED : 1;
}

/** Leaves a sample alone up to the level of the loudest single source, and bends a sum of several to stay below 1. */
export function limit(sample: number): number {
  const excess = Math.abs(sample) - FULL_GAIN;
  const room = 1 - FULL_GAIN;
  return excess > 0 ? Math.sign(sample) * (FULL_GAIN + (room * excess) / (room + excess)) : sample;
}
