import type { Mixer, MixerState } from "../../core/audio.ts";
import type { Clock } from "../../core/ports.ts";
import { limit, musicDucking, musicGain, ringGain, volumeGain } from "./levels.ts";
import { musicSource } from "./music-source.ts";
import { BLOCK_MS, blockSamples, fade, type Source } from "./source.ts";
import { chimeSource, ringSource } from "./tones.ts";
import { voiceSource } from "./voice-source.ts";

/** What has been written cannot be taken back, so this is both the longest stall that goes unheard and the time to stop. */
const LEAD_MS = 70;

/** On a machine so busy that a sound has had a gap, stopping late is the lesser evil for a while. */
const STRAINED = { leadMs: 200, forMs: 60_000 };

/** `aplay` holds back a part of a period until the rest comes, so silence has to push the end of a sound through. */
const TRAILING_BLOCKS = 2;

interface Channel {
  source: Source;
  gain(): number;
  /** The gain at the end of the block before, if the source sounded in it. */
  lastGain?: number;
}

export interface MixerOptions {
  rate: number;
  clock: Clock;
  /** Takes samples that will begin to sound at the steady time `startMs`. */
  play(samples: Float32Array, startMs: number): void;
}

/** Writes nothing while there is nothing to hear, so a reply never waits behind silence. */
export function createMixer({ rate, clock, play }: MixerOptions): Mixer & { close(): void } {
  let state: MixerState = { volume: 6, ringing: false, attending: false, held: false };
  const voice = voiceSource(rate, clock, pump);
  const chimes = chimeSource(rate);
  const ring = ringSource(rate);
  const music = musicSource(rate, () => musicDucking(state, voice.speaking()));
  const channels: Channel[] = [
    { source: voice, gain: () => volumeGain(state.volume) },
    { source: chimes, gain: () => volumeGain(state.volume) },
    { source: ring, gain: () => ringGain(state, voice.speaking(), ring.rungMs()) },
    { source: music, gain: () => musicGain(state) },
  ];
  let writtenToMs = 0;
  let quietBlocks = TRAILING_BLOCKS;
  let cancelPump = (): void => {};
  let strainedUntilMs = 0;
  let closed = false;

  function mixBlock(endMs: number): Float32Array | undefined {
    let sum: Float32Array | undefined;
    for (const channel of channels) {
      const block = channel.source.next(endMs);
      const gain = channel.gain();
      if (block) {
        fade(block, channel.lastGain ?? gain, gain);
        sum = sum?.map((sample, i) => sample + block[i]!) ?? block;
      }
      channel.lastGain = block && gain;
    }
    return sum?.map(limit);
  }

  function writeBlock(): boolean {
    const startMs = Math.max(writtenToMs, clock.steadyMs());
    const sound = mixBlock(startMs + BLOCK_MS);
    quietBlocks = sound ? 0 : quietBlocks + 1;
    if (quietBlocks > TRAILING_BLOCKS) return false;
    play(sound ?? new Float32Array(blockSamples(rate)), startMs);
    writtenToMs = startMs + BLOCK_MS;
    return true;
  }

  function pump(): void {
    cancelPump();
    if (closed) return;
    const nowMs = clock.steadyMs();
    if (quietBlocks === 0 && nowMs > writtenToMs) strainedUntilMs = nowMs + STRAINED.forMs;
    const leadMs = nowMs < strainedUntilMs ? STRAINED.leadMs : LEAD_MS;
    while (writtenToMs + BLOCK_MS <= clock.steadyMs() + leadMs && writeBlock());
    if (quietBlocks <= TRAILING_BLOCKS || state.ringing || music.wanted()) cancelPump = clock.after(BLOCK_MS, pump);
  }

  return {
    rate,
    music(feed) {
      music.set(feed);
      pump();
    },
    set(next) {
      state = next;
      voice.hold(next.held);
      ring.set(next.ringing);
      pump();
    },
    chime(chime) {
      chimes.add(chime);
      pump();
    },
    speak: voice.speak,
    close() {
      closed = true;
      cancelPump();
      voice.close();
    },
  };
}
