import { computed, effect } from "@preact/signals";
import { link, speaker } from "../live.ts";
import { audio } from "./context.ts";

const EVERY_MS = 1600;
const NOTES_HZ = [1047, 1319, 1568];

function chime(): void {
  const context = audio();
  if (context.state !== "running") return;
  for (const [n, frequency] of NOTES_HZ.entries()) {
    const atS = context.currentTime + 0.15 * n;
    const [tone, fade] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    fade.gain.setValueAtTime(0.3, atS).exponentialRampToValueAtTime(0.001, atS + 0.6);
    tone.connect(fade).connect(context.destination);
    tone.start(atS);
    tone.stop(atS + 0.6);
  }
}

/** A speaker with no loudspeaker would ring unheard, so the page rings for it. */
export function ringWhereSilent(): void {
  const unheard = computed(() => {
    const now = speaker.value;
    return link.value === "up" && !!now?.rings.length && !now.sound.speaker && !now.sound.handsFree;
  });
  effect(() => {
    if (!unheard.value) return;
    chime();
    const timer = setInterval(chime, EVERY_MS);
    return () => clearInterval(timer);
  });
}
