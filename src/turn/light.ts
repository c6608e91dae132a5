import type { Status } from "../core/events.ts";
import type { Colour, Look, Sign } from "../core/hardware.ts";

/** Everything that the lights depend on. */
export interface Scene extends Status {
  /** The action button has been held so long that everything is about to be erased. */
  warning: boolean;
  setup: boolean;
  /** It cannot hear, or cannot be heard. */
  fault: boolean;
  /** The share of the next timer that is still to run. */
  timerLeft: number | undefined;
  quiet: boolean;
  /** From 0 to 10. */
  brightness: number;
}

/** Red is kept for mute. */
const SIGNS: Record<Sign, { colour: Colour; motion: Look["motion"] }> = {
  mute: { colour: [255, 0, 0], motion: "steady" },
  warning: { colour: [255, 0, 255], motion: "blink" },
  listening: { colour: [0, 64, 255], motion: "steady" },
  thinking: { colour: [0, 64, 255], motion: "spin" },
  ringing: { colour: [255, 255, 255], motion: "blink" },
  speaking: { colour: [0, 255, 192], motion: "breathe" },
  setup: { colour: [128, 0, 255], motion: "breathe" },
  fault: { colour: [255, 192, 0], motion: "steady" },
  timer: { colour: [0, 255, 0], motion: "steady" },
  idle: { colour: [0, 0, 0], motion: "steady" },
};

const QUIET_SHARE = 0.25;
const LEAST_FOR_MUTE = 0.06;
/** A timer's arc moves in this many steps, so that the lights are seldom written to. */
const TIMER_STEPS = 24;

function signOf({ muted, warning, phase, ringing, setup, fault, timerLeft }: Scene): Sign {
  if (muted) return "mute";
  if (warning) return "warning";
  if (phase === "listening" || phase === "thinking") return phase;
  if (ringing) return "ringing";
  if (phase === "speaking") return phase;
  if (setup) return "setup";
  if (fault) return "fault";
  return timerLeft === undefined ? "idle" : "timer";
}

/** `level` is from 0 to 1. */
export function lookFor(sign: Sign, level: number, share = 1): Look {
  const { colour, motion } = SIGNS[sign];
  const [red, green, blue] = colour.map((full) => Math.ceil(full * level));
  return { sign, colour: [red!, green!, blue!], motion: level ? motion : "steady", share };
}

export function lookOf(scene: Scene): Look {
  const sign = signOf(scene);
  // The eye takes the square for even steps.
  const level = (scene.brightness / 10) ** 2 * (scene.quiet ? QUIET_SHARE : 1);
  const steps = Math.min(TIMER_STEPS, Math.max(1, Math.ceil((scene.timerLeft ?? 1) * TIMER_STEPS)));
  return lookFor(
    sign,
    sign === "mute" ? Math.max(level, LEAST_FOR_MUTE) : level,
    sign === "timer" ? steps / TIMER_STEPS : 1,
  );
}
