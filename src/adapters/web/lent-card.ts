import type { SoundCard } from "../../core/audio.ts";
import type { LendableSound } from "../../core/web/ports.ts";
import { encodePcm, pcmDecoder } from "../audio/pcm.ts";

const FLOOR_DB = -60;
/** Coarse enough that a steady hum sends no events. */
const STEPS = 50;

const powerOf = (samples: Float32Array): number =>
  samples.reduce((sum, sample) => sum + sample * sample, 0) / (samples.length || 1);
const levelOf = (power: number): number =>
  Math.round(STEPS * Math.min(1, Math.max(0, 1 - (10 * Math.log10(power)) / FLOOR_DB))) / STEPS;

/**
 * A card that a browser can stand in for. It sits below the mixer and the timeline, so what the browser plays is still
 * the echo canceller's reference.
 */
export function lendable(card: SoundCard): SoundCard & LendableSound {
  let listener: ((samples: Float32Array) => void) | undefined;
  let borrower: { play(pcm: Buffer): void; alsoInRoom(): boolean } | undefined;
  let powers: { microphone: number; speaker: number } | undefined;

  function hear(samples: Float32Array): void {
    if (powers) powers.microphone = Math.max(powers.microphone, powerOf(samples));
    listener?.(samples);
  }
  card.listen((samples) => borrower || hear(samples));

  return {
    speakerRate: card.speakerRate,
    close: () => card.close(),
    listen(callback) {
      listener = callback;
    },
    play(samples) {
      if (!borrower || borrower.alsoInRoom()) card.play(samples);
      borrower?.play(encodePcm(samples));
      if (powers) powers.speaker = Math.max(powers.speaker, powerOf(samples));
    },
    lend(play, alsoInRoom) {
      const own = { play, alsoInRoom };
      const decode = pcmDecoder();
      borrower = own;
      return {
        rate: card.speakerRate,
        hear: (pcm) => void (borrower === own && hear(decode(pcm))),
        end() {
          if (borrower === own) borrower = undefined;
        },
      };
    },
    lent: () => borrower !== undefined,
    meter() {
      const own = { microphone: 0, speaker: 0 };
      powers = own;
      return {
        read() {
          const levels = { microphone: levelOf(own.microphone), speaker: levelOf(own.speaker) };
          own.microphone = own.speaker = 0;
          return levels;
        },
        close() {
          powers = undefined;
        },
      };
    },
  };
}
