import * as fc from "fast-check";
import { expect, test } from "vitest";
import { interpolate } from "../../src/core/resample.ts";
import { createSound } from "../../src/speech/sound/sound.ts";
import { manualClock } from "../support/manual-clock.ts";

const CALM = { volume: 6, ringing: false, attending: false, held: false };
const never = new AbortController().signal;

const tone = (ms, hertz = 300, rate = 22_050) => ({
  rate,
  samples: Float32Array.from({ length: (ms * rate) / 1000 }, (_, i) => Math.sin((2 * Math.PI * hertz * i) / rate)),
});
const at16k = ({ samples, rate }) => interpolate(samples, 0, rate / 16_000, (samples.length * 16_000) / rate);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

async function* clips(...list) {
  yield* list;
}

/** A card that plays each sample once it has arrived and those before it have sounded. */
function rig(rate = 16_000) {
  const clock = manualClock();
  const startMs = clock.steadyMs();
  const track = new Float32Array(rate * 45);
  const frames = [];
  let position = 0;
  let hear = (_samples) => {};
  const nowMs = () => clock.steadyMs() - startMs;
  const card = {
    speakerRate: rate,
    listen(onSamples) {
      hear = onSamples;
    },
    play(samples) {
      position = Math.max(position, Math.round((nowMs() * rate) / 1000));
      track.set(samples, position);
      position += samples.length;
    },
    close() {},
  };
  const sound = createSound({ card, clock, onFrame: (frame) => frames.push(frame) });
  const span = (fromMs, toMs) => track.subarray((fromMs * rate) / 1000, (toMs * rate) / 1000);
  /** The amplitude of one frequency. */
  const strength = (hertz, fromMs, toMs) => {
    const part = span(fromMs, toMs);
    const along = (wave) => part.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / rate), 0);
    return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
  };
  return { ...sound, clock, frames, hear, nowMs, span, strength, written: () => position };
}

test.each([16_000, 48_000])("at %i Hz a reply sounds at once, unbroken, and resolves when over", async (rate) => {
  const { mixer, clock, span, strength, nowMs, written } = rig(rate);
  mixer.set(CALM);
  await clock.advance(1000);
  expect(written()).toBe(0);
  const endMs = mixer.speak(clips(tone(200), tone(200), tone(200), tone(200), tone(200)), never).then(nowMs);
  await clock.advance(2000);
  expect(peak(span(1000, 1001))).toBeGreaterThan(0.1);
  expect(strength(300, 1000, 2000)).toBeCloseTo(peak(span(1050, 1150)), 2);
  expect(await endMs).toBe(2000);
});

test("an abort resolves at once and fades out within 80 ms, and the next utterance follows", async () => {
  const { mixer, clock, span, strength } = rig();
  const stop = new AbortController();
  const first = mixer.speak(clips(tone(5000)), stop.signal);
  mixer.speak(clips(tone(500, 700)), never);
  await clock.advance(500);
  expect(strength(700, 0, 500)).toBeLessThan(0.001);
  stop.abort();
  await first;
  await clock.advance(1000);
  expect(peak(span(579, 580))).toBeLessThan(0.03);
  expect(strength(300, 580, 1080)).toBeLessThan(0.001);
  expect(strength(700, 580, 1080)).toBeGreaterThan(0.2);
});

test("after one gap on a busy machine, later stalls go unheard", async () => {
  const { mixer, clock, strength } = rig();
  const { after } = clock;
  clock.after = (ms, callback) => after(ms + 120, callback);
  mixer.speak(clips(tone(2000)), never);
  await clock.advance(2000);
  expect(strength(300, 200, 1800)).toBeCloseTo(0.226, 2);
});

test("a held voice waits, and then repeats a little", async () => {
  const { mixer, clock, span, nowMs } = rig();
  const endMs = mixer.speak(clips(tone(1000)), never).then(nowMs);
  await clock.advance(500);
  mixer.set({ ...CALM, held: true });
  await clock.advance(1500);
  mixer.set(CALM);
  await clock.advance(2000);
  expect(peak(span(580, 2000))).toBe(0);
  expect(await endMs).toBeGreaterThan(2500);
  expect(await endMs).toBeLessThan(2800);
});

test("a voice that fails or yields nothing does not block the next, and closing ends what waits", async () => {
  const { mixer, close } = rig();
  async function* broken() {
    yield tone(100);
    throw new Error("no voice");
  }
  await expect(mixer.speak(broken(), never)).rejects.toThrow("no voice");
  await mixer.speak(clips(), never);
  const waiting = mixer.speak(clips(tone(5000)), never);
  close();
  await waiting;
});

test("a ring is audible at volume 0, has gaps, grows, ducks and ends at once", async () => {
  const { mixer, clock, span } = rig();
  const ringing = { ...CALM, volume: 0, ringing: true };
  mixer.set(ringing);
  await clock.advance(34_000);
  mixer.set({ ...ringing, attending: true });
  await clock.advance(2200);
  mixer.set(CALM);
  await clock.advance(3000);
  expect(peak(span(0, 900))).toBeGreaterThan(0.1);
  expect(peak(span(950, 1900))).toBe(0);
  expect(peak(span(31_000, 34_000))).toBeGreaterThan(2 * peak(span(0, 900)));
  expect(peak(span(34_100, 36_200))).toBeLessThan(peak(span(0, 900)) / 4);
  expect(peak(span(36_280, 39_000))).toBe(0);
});

test("R28: a ring, a chime and a reply are all heard at once, without clipping", async () => {
  const { mixer, clock, span, strength } = rig();
  mixer.speak(clips(tone(1000)), never);
  mixer.set({ ...CALM, volume: 10, ringing: true });
  mixer.chime("wake");
  await clock.advance(1000);
  for (const hertz of [300, 1047, 1760]) expect(strength(hertz, 0, 100)).toBeGreaterThan(0.01);
  expect(peak(span(0, 1000))).toBeLessThan(1);
});

test("R13: whatever came before, a reply has the level that the state gives it", async () => {
  const state = fc.record({ volume: fc.nat(10), ringing: fc.boolean(), attending: fc.boolean(), held: fc.boolean() });
  const history = fc.array(fc.tuple(state, fc.nat(300), fc.boolean()), { maxLength: 6 });
  const property = fc.asyncProperty(history, async (steps) => {
    const { mixer, clock, strength, nowMs } = rig();
    const stop = new AbortController();
    for (const [next, ms, speaks] of steps) {
      mixer.set(next);
      if (speaks) mixer.speak(clips(tone(200)), stop.signal);
      await clock.advance(ms);
    }
    stop.abort();
    mixer.set(CALM);
    await clock.advance(200);
    mixer.speak(clips(tone(100)), never);
    await clock.advance(100);
    expect(strength(300, nowMs() - 100, nowMs())).toBeCloseTo(0.226, 2);
  });
  await fc.assert(property, { seed: 13, numRuns: 50 });
});

test.each([16_000, 48_000])("at %i Hz the reference lies where it was played, though reads are late", async (rate) => {
  const { mixer, clock, hear, frames, span } = rig(rate);
  let owed = 0;
  for (let tick = 1; tick <= 100; tick++) {
    await clock.advance(20);
    owed += 320;
    if (tick < 5 || tick % 7 === 0) {
      for (; owed > 0; owed -= 320) hear(new Float32Array(320));
    }
    if (tick === 24) mixer.speak(clips(tone(600, 437)), never);
  }
  const reference = frames.flatMap((frame) => [...frame.reference]);
  const played = at16k({ samples: span(0, 2000), rate });
  expect(peak(reference)).toBeGreaterThan(0.2);
  expect(peak(reference.map((sample, i) => sample - played[i]))).toBeLessThan(0.001);
});

test("resampling keeps a tone, and drops one that the new rate cannot hold", () => {
  const wanted = tone(100, 3000, 16_000).samples;
  const inner = (samples) => samples.subarray(100, -100);
  expect(peak(inner(at16k(tone(100, 3000)).map((sample, i) => sample - wanted[i])))).toBeLessThan(0.001);
  expect(peak(inner(at16k(tone(100, 10_000))))).toBeLessThan(0.001);
});
