import { expect, test } from "vitest";
import { addAt, cancelAll, echoIn, frameOf, KITCHEN, seeded } from "../../bench/echo-room.ts";
import { FRAME_SAMPLES } from "../../src/core/audio.ts";
import { createEchoCanceller } from "../../src/speech/sound/echo.ts";
import { power } from "../../src/speech/sound/spectrum.ts";
import { ringSource } from "../../src/speech/sound/tones.ts";

const TURN = 90;
const frames = (from, to) => Array.from({ length: to - from }, (_, n) => from + n);

/** Syllables of buzz and breath with a wandering pitch. */
function babble(random, frameCount, pitchHz) {
  let phase = 0;
  let smooth = 0;
  const wander = 2000 + 2000 * random();
  return Float32Array.from({ length: frameCount * FRAME_SAMPLES }, (_, i) => {
    phase = (phase + (pitchHz * (1 + 0.2 * Math.sin(i / wander))) / 16_000) % 1;
    smooth = 0.7 * smooth + 0.3 * (phase - 1 + random());
    return 0.4 * smooth * Math.abs(Math.sin(i / 1100));
  });
}

/** One reply in each of the rooms. A person talks over the last. */
async function converse(rooms, withPerson = true) {
  const random = seeded(4242);
  const length = rooms.length * TURN * FRAME_SAMPLES;
  const reference = new Float32Array(length);
  const near = Float32Array.from({ length }, () => 0.004 * (random() - 0.5));
  const personAt = (rooms.length - 1) * TURN + 40;
  if (withPerson) addAt(near, babble(random, 20, 210), personAt * FRAME_SAMPLES);
  const mic = near.slice();
  const echoes = new Map(rooms.map((room) => [room, echoIn(room, random)]));
  rooms.forEach((room, turn) => {
    const reply = babble(random, 60, 120);
    addAt(reference, reply, (turn * TURN + 8) * FRAME_SAMPLES);
    addAt(mic, echoes.get(room)(reply), (turn * TURN + 8) * FRAME_SAMPLES);
  });
  const results = cancelAll(await createEchoCanceller(), mic, reference);
  const offBy = (track, n) => power(track.map((sample, i) => sample - near[n * FRAME_SAMPLES + i]));
  const removedDb = (span) =>
    10 *
    Math.log10(
      span.reduce((sum, n) => sum + offBy(frameOf(mic, n), n), 0) /
        span.reduce((sum, n) => sum + offBy(results[n].clean, n), 0),
    );
  const passed = (span) => span.filter((n) => power(frameOf(reference, n)) > 0 && !results[n].echoRisk);
  return { mic, results, personAt, removedDb, passed };
}

test.each([
  ["a kitchen", KITCHEN],
  ["a long delay", { ...KITCHEN, delayMs: 250 }],
  ["a loud, drifting speaker", { ...KITCHEN, gain: 2, driftPpm: 100, jitterMs: 20 }],
])("R20: with %s its own voice never passes for a person, and a person does", async (_, room) => {
  const { personAt, removedDb, passed } = await converse([room, room, room, room]);
  expect(passed(frames(0, personAt))).toEqual([]);
  expect(passed(frames(personAt, personAt + 6))).not.toEqual([]);
  // Each reply starts at another delay, which must not cost what has been learnt.
  expect(removedDb(frames(3 * TURN, personAt))).toBeGreaterThan(15);
  expect(removedDb(frames(personAt, personAt + 20))).toBeGreaterThan(15);
});

test("a person is noticed when there is no echo to learn", async () => {
  const room = { ...KITCHEN, gain: 0 };
  const { personAt, passed } = await converse([room, room]);
  expect(passed(frames(0, personAt))).toEqual([]);
  expect(passed(frames(personAt, personAt + 6))).not.toEqual([]);
});

test.each([
  ["is switched on", { ...KITCHEN, gain: 0 }],
  ["is moved", { ...KITCHEN, delayMs: 140 }],
])("the echo is learnt again after the speaker %s", async (_, before) => {
  const { removedDb, passed } = await converse([before, before, KITCHEN, KITCHEN, KITCHEN], false);
  expect(removedDb(frames(4 * TURN, 5 * TURN))).toBeGreaterThan(15);
  expect(passed(frames(3 * TURN, 5 * TURN))).toEqual([]);
});

test("R14: a ring that is the first sound ever played is lessened, and never passes for a person", async () => {
  const random = seeded(99);
  const ring = ringSource(16_000);
  ring.set(true);
  const round = Float32Array.from(frames(1, 91).flatMap((block) => [...ring.next(10 * block)])).map((x) => x / 4);
  const reference = new Float32Array(4 * TURN * FRAME_SAMPLES);
  const mic = reference.map(() => 0.004 * (random() - 0.5));
  const echoOf = echoIn(KITCHEN, random);
  for (const turn of frames(0, 4)) {
    addAt(reference, round, (turn * TURN + 8) * FRAME_SAMPLES);
    addAt(mic, echoOf(round), (turn * TURN + 8) * FRAME_SAMPLES);
  }
  const results = cancelAll(await createEchoCanceller(), mic, reference);
  const last = (of) => frames(3 * TURN, 4 * TURN).reduce((sum, n) => sum + power(of(n)), 0);
  expect(last((n) => results[n].clean)).toBeLessThan(last((n) => frameOf(mic, n)) / 5);
  expect(results.filter(({ echoRisk }, n) => !echoRisk && power(frameOf(reference, n)) > 0)).toEqual([]);
});

test("before and after a sound the microphone is untouched", async () => {
  const { mic, results } = await converse([KITCHEN], false);
  for (const n of [0, TURN - 1]) expect(results[n]).toEqual({ clean: frameOf(mic, n), echoRisk: false });
});
