import { fileURLToPath } from "node:url";
import { joined, silence } from "../../bench/scenes.ts";
import { readRecording } from "../../src/adapters/audio/recording.ts";

export const clipPath = (name) => fileURLToPath(new URL(`../fixtures/speech/${name}.opus`, import.meta.url));

/** Clips by name and pauses in seconds, one after another. */
export async function speech(...parts) {
  const clip = async (name) => joined(await Array.fromAsync(readRecording(clipPath(name))));
  return joined(await Promise.all(parts.map((part) => (typeof part === "number" ? silence(part) : clip(part)))));
}

/** A clip that is this far below the level of speech. */
export async function quietly(name, decibels) {
  return (await speech(name)).map((sample) => sample * 10 ** (-decibels / 20));
}
