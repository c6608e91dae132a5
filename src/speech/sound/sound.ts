import type { Frame, Mixer, SoundCard } from "../../core/audio.ts";
import type { Clock } from "../../core/ports.ts";
import { createMixer } from "./mixer.ts";
import { createTimeline } from "./timeline.ts";

export interface SoundOptions {
  card: SoundCard;
  clock: Clock;
  onFrame(frame: Frame): void;
}

/** Joins the mixer to the speaker, and both to the microphone's frames. `close` closes the card too. */
export function createSound({ card, clock, onFrame }: SoundOptions): { mixer: Mixer; forget(): void; close(): void } {
  const timeline = createTimeline(onFrame);
  const mixer = createMixer({
    rate: card.speakerRate,
    clock,
    play(samples, startMs) {
      card.play(samples);
      timeline.played(samples, card.speakerRate, startMs);
    },
  });
  card.listen((samples) => timeline.heard(samples, clock.steadyMs()));
  return {
    mixer,
    forget: timeline.forget,
    close() {
      mixer.close();
      card.close();
    },
  };
}
