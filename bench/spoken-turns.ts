import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { levelled } from "../src/speech/wake/levelled.ts";
import { loadVad } from "../src/workers/load-models.ts";
import { type LiveRoom, openRoom } from "./live-room.ts";
import { joined, kitchenNoise, readClips, seeded, silence, spokenPart } from "./scenes.ts";
import { hiss, spokenBy } from "./synthetic.ts";

const GAPS_S = [0, 0.15, 0.6];
const NOISE_GAIN = 0.1;

async function wakeWords(data: string | undefined, count: number): Promise<Float32Array[]> {
  if (!data) return spokenBy("john", ["Jarvis,"]);
  const vad = await loadVad();
  const words: Float32Array[] = [];
  for (const clip of await readClips(data, "wake/jarvis", count)) words.push(levelled(await spokenPart(clip, vad)));
  return words;
}

/** Each sentence after a wake word. With data, the wake words are real and the sentences come again in a second voice. */
export async function requestsBy(data: string | undefined, sentences: string[]): Promise<Float32Array[]> {
  const spoken = [...(await spokenBy("john", sentences)), ...(data ? await spokenBy("ljspeech", sentences) : [])];
  const wakes = await wakeWords(data, spoken.length);
  return spoken.map((sentence, n) => joined([wakes[n % wakes.length]!, silence(GAPS_S[n % GAPS_S.length]!), sentence]));
}

/** Runs a new speaker in real time, in kitchen noise and with its own sound in its microphone. */
export async function inRoom(
  data: string | undefined,
  settings: string[],
  work: (room: LiveRoom, readyS: number) => Promise<void>,
): Promise<void> {
  const noise = levelled(data ? await kitchenNoise(data) : hiss(10, seeded(1))).map((sample) => sample * NOISE_GAIN);
  const state = mkdtempSync(join(tmpdir(), "skillet-bench-"));
  const room = openRoom({ state, noise, echo: true, settings: ["sounds=false", "followUp=false", ...settings] });
  try {
    const ready = await room.wait("ready", 0, 600);
    if (!ready) throw new Error(`The speaker did not start:\n${room.log()}`);
    await work(room, ready.atS);
  } finally {
    await room.close();
    rmSync(state, { recursive: true });
  }
}
