/** node bench/echo.ts OWN_VOICE NOISE PERSON...: the echo canceller in simulated rooms. docs/measurements/parts.md has the method. */
import { readRecording } from "../src/adapters/audio/recording.ts";
import { FRAME_MS, FRAME_SAMPLES, SAMPLE_RATE } from "../src/core/audio.ts";
import { createEchoCanceller, type EchoCanceller } from "../src/speech/sound/echo.ts";
import { volumeGain } from "../src/speech/sound/levels.ts";
import { power } from "../src/speech/sound/spectrum.ts";
import { chimeSource, ringSource } from "../src/speech/sound/tones.ts";
import { loadVad } from "../src/workers/load-models.ts";
import { addAt, cancelAll, echoIn, frameOf, KITCHEN, type Room, seeded } from "./echo-room.ts";

export const ROOMS: Record<string, Room> = {
  kitchen: KITCHEN,
  "no echo": { ...KITCHEN, gain: 0 },
  "250 ms delay": { ...KITCHEN, delayMs: 250 },
  "echo 18 dB louder": { ...KITCHEN, gain: 4 },
  "500 ms reverberation": { ...KITCHEN, gain: 2, reverberationMs: 500 },
  "150 ppm drift, 25 ms jitter": { ...KITCHEN, gain: 2, driftPpm: 150, jitterMs: 25 },
  "distorting speaker": { ...KITCHEN, gain: 2, drive: 8 },
};

const TURNS = 18;
const TURN = 150 * FRAME_SAMPLES;
const SOUND_AT = 30 * FRAME_SAMPLES;
const SOUND = 90 * FRAME_SAMPLES;
const PERSON_AT = 55 * FRAME_SAMPLES;

export interface Recordings {
  own: Float32Array;
  noise: Float32Array;
  people: Float32Array[];
}

export async function load(path: string): Promise<Float32Array> {
  return Float32Array.from((await Array.fromAsync(readRecording(path))).flatMap((chunk) => [...chunk]));
}

/** Scales a sound so that its loudest 128 ms have this RMS. */
function levelled(sound: Float32Array, level: number): Float32Array {
  let loudest = 0;
  for (let at = 0; at < sound.length; at += 2048) loudest = Math.max(loudest, power(sound.subarray(at, at + 2048)));
  return sound.map((sample) => (sample * level) / Math.sqrt(loudest));
}

function render(next: (endMs: number) => Float32Array | undefined, samples: number): Float32Array {
  const sound = new Float32Array(samples);
  for (let at = 0; at < samples; at += 160) addAt(sound, next((at + 160) / 16) ?? new Float32Array(0), at);
  return sound;
}

/** Turns of a chime and then a reply, every fifth a ring. A person talks over every second one from the fourth. */
export function stage(room: Room, { own, noise, people }: Recordings) {
  const random = seeded(1_234_567);
  const echoOf = echoIn(room, random);
  const track = (): Float32Array => new Float32Array(TURNS * TURN);
  const [reference, echo] = [track(), track()];
  const near = levelled(noise, 0.01);
  const background = track().map((_, i) => near[i % near.length]!);
  const person = track();
  const play = (sound: Float32Array, at: number): void => {
    const played = sound.map((sample) => sample * volumeGain(6));
    addAt(reference, played, at);
    addAt(echo, echoOf(played), at);
  };
  const talkedOver: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const [chime, ring] = [chimeSource(SAMPLE_RATE), ringSource(SAMPLE_RATE)];
    chime.add("wake");
    ring.set(true);
    play(render(chime.next, 2000), turn * TURN + 1000);
    const from = (turn * SOUND) % (own.length - SOUND);
    play(turn % 5 === 4 ? render(ring.next, SOUND) : own.subarray(from, from + SOUND), turn * TURN + SOUND_AT);
    if (turn >= 3 && turn % 2 === 1) {
      addAt(
        person,
        levelled(people[talkedOver.length % people.length]!, 0.1).subarray(0, SOUND),
        turn * TURN + PERSON_AT,
      );
      talkedOver.push(turn);
    }
  }
  const wanted = background.map((sample, i) => sample + person[i]!);
  return { reference, echo, person, wanted, talkedOver, mic: wanted.map((sample, i) => sample + echo[i]!) };
}

export async function measure(canceller: EchoCanceller, room: Room, recordings: Recordings) {
  const { reference, echo, person, wanted, talkedOver, mic } = stage(room, recordings);
  const before = process.cpuUsage();
  const frames = cancelAll(canceller, mic, reference);
  const cpuUs = process.cpuUsage(before).user;

  const vad = await loadVad();
  const voiced = (await vad.probabilities(frames.map(({ clean }) => clean))).map((each) => each > 0.5);
  const framesOf = (turn: number): number[] =>
    Array.from({ length: TURN / FRAME_SAMPLES }, (_, n) => (turn * TURN) / FRAME_SAMPLES + n);
  const left = (n: number): number =>
    power(frames[n]!.clean.map((sample, i) => sample - wanted[n * FRAME_SAMPLES + i]!));
  const removedDb = (turns: number[]): number => {
    const sum = (of: (n: number) => number): number => turns.flatMap(framesOf).reduce((total, n) => total + of(n), 0);
    return Math.round(10 * Math.log10(sum((n) => power(frameOf(echo, n))) / sum(left)));
  };
  const barges = (n: number): boolean => voiced[n]! && !frames[n]!.echoRisk;
  const passed = (n: number): boolean => !frames[n]!.echoRisk && left(n) > 2 * power(frameOf(wanted, n));
  const alone = Array.from({ length: TURNS }, (_, turn) => turn).filter((turn) => !talkedOver.includes(turn));
  const delaysMs = talkedOver
    .map((turn) => {
      const talking = framesOf(turn).filter((n) => power(frameOf(person, n)) > 0.02 ** 2);
      return ((talking.find((n) => !frames[n]!.echoRisk) ?? Infinity) - talking[0]! + 1) * FRAME_MS;
    })
    .sort((a, b) => a - b);
  return {
    "first dB": removedDb([0]),
    "later dB": removedDb(alone.slice(2)),
    "talked over dB": removedDb(talkedOver),
    "self barge-ins": `${alone.filter((turn) => framesOf(turn).some(barges)).length}/${alone.length}`,
    "echo frames passed": alone.flatMap(framesOf).filter(passed).length,
    "noticed ms": delaysMs[delaysMs.length >> 1],
    "worst ms": delaysMs.at(-1),
    "CPU %": Math.round(cpuUs / (frames.length * FRAME_MS)) / 10,
  };
}

if (import.meta.main) {
  const [own, noise, ...people] = await Promise.all(process.argv.slice(2).map(load));
  if (!own || !noise || people.length === 0) throw new Error("Usage: node bench/echo.ts OWN_VOICE NOISE PERSON...");
  const results: Record<string, unknown> = {};
  for (const [name, room] of Object.entries(ROOMS)) {
    results[name] = await measure(await createEchoCanceller(), room, { own, noise, people });
  }
  console.table(results);
}
