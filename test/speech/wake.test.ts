import { describe, expect, test } from "vitest";
import { framesOf, inRoom, joined, seeded, withNoise } from "../../bench/scenes.ts";
import { SAMPLE_RATE } from "../../src/core/audio.ts";
import { adviseOn } from "../../src/speech/wake/advice.ts";
import { createSpotter } from "../../src/speech/wake/spotter.ts";
import { loadMoonshine, loadVad } from "../../src/workers/load-models.ts";
import { models } from "../support/models.ts";
import { speech } from "../support/speech.ts";

const [tiny, base, vad] = [await loadMoonshine(models.tiny), await loadMoonshine(models.base), await loadVad()];
const OFFERED = ["alexa", "computer", "jarvis", "smart mirror", "snowboy"];
const tap = joined(Array(10).fill(await speech("tap")));
const said = (name) => speech(1.5, `../wake/${name.replace(" ", "-")}`, 1.2);
const overTap = (audio) => withNoise(audio, tap, 10, seeded(1));
const spotterFor = (phrases, sensitivity = 0.5) => createSpotter({ tiny, base, phrases, sensitivity });

async function play(spotter, audio) {
  vad.reset();
  const spotted = [];
  for (const frame of framesOf(audio)) spotted.push(await spotter.push(frame, (await vad.probabilities([frame]))[0]));
  return spotted.filter(Boolean);
}
const heard = async (spotter, audio) => (await play(spotter, audio)).map(({ phrase }) => phrase);

describe("wake phrases", () => {
  test.each(OFFERED)(
    "R22, R23: real voices saying %s over a tap wake it once, and as no other phrase",
    async (phrase) => {
      const spotter = await spotterFor(OFFERED);
      expect(await heard(spotter, overTap(await said(`${phrase}-1`)))).toEqual([phrase]);
      expect(await heard(spotter, overTap(inRoom(await said(`${phrase}-2`), seeded(2))))).toEqual([phrase]);
    },
  );

  test("R22: talk, commands and clatter do not wake it", async () => {
    const audio = await speech("talk", 1, "real-long-timer", 1, "dishes", "real-yes", 1, "pasta-timer", 1);
    expect(await heard(await spotterFor(OFFERED), audio)).toEqual([]);
  });

  test("a command in the same breath, and skipped frames, leave the phrase's place right", async () => {
    const spotter = await spotterFor(["jarvis"]);
    const word = await speech("../wake/jarvis-1");
    for (const frame of framesOf(await speech("../wake/jarvis-2", 3).then((audio) => audio.subarray(0, 32_768)))) {
      spotter.skip(frame);
    }
    const [spotted, ...more] = await play(spotter, await speech(1, "../wake/jarvis-1", "pasta-timer", 1));
    const start = 32_768 + SAMPLE_RATE;
    expect(more).toEqual([]);
    expect(Math.abs(spotted.startSample - start)).toBeLessThan(0.2 * SAMPLE_RATE);
    expect(Math.abs(spotted.endSample - start - word.length)).toBeLessThan(0.3 * SAMPLE_RATE);
  });

  test.each([
    ["hey-jarvis", "jarvis"],
    ["hey-jarvis", "Hey, Jarvis!"],
    ["okay-skillet", "skillet"],
  ])("%s wakes it when the phrase is typed as %s", async (clip, phrase) => {
    expect(await heard(await spotterFor([phrase]), overTap(await said(clip)))).toEqual([phrase]);
  });

  test.each([0.05, 3])("the microphone's gain does not matter (%s)", async (gain) => {
    const audio = (await said("alexa-1")).map((sample) => sample * gain);
    expect(await heard(await spotterFor(["alexa"]), audio)).toEqual(["alexa"]);
  });

  test("a phrase at the very start of a recording is heard", async () => {
    const spotted = await play(await spotterFor(["alexa"]), await speech("../wake/alexa-1", 1));
    expect(spotted.map(({ startSample }) => startSample >= 0)).toEqual([true]);
  });

  test("R20: it is deaf to a phrase only while told to be", async () => {
    const spotter = await spotterFor(["jarvis"]);
    spotter.arm({ stop: [], deaf: ["jarvis"] });
    expect(await heard(spotter, await said("jarvis-1"))).toEqual([]);
    spotter.arm({ stop: [], deaf: [] });
    expect(await heard(spotter, await said("jarvis-1"))).toEqual(["jarvis"]);
  });

  test("noise with no voice in it never reaches a speech model", async () => {
    let calls = 0;
    const listen = (audio) => {
      calls++;
      return tiny.listen(audio);
    };
    const spotter = await createSpotter({ tiny: { ...tiny, listen }, base, phrases: ["jarvis"], sensitivity: 0.5 });
    await play(spotter, await speech(1, "tap", 1));
    expect(calls).toBe(0);
  });
});

test('R14: "stop" counts only while armed, and other words do not', async () => {
  const spotter = await spotterFor(["jarvis"]);
  const stop = overTap(await speech(1.5, "real-stop", 0.6));
  expect(await heard(spotter, stop)).toEqual([]);
  spotter.arm({ stop: ["stop"], deaf: [] });
  expect(await heard(spotter, stop)).toEqual(["stop"]);
  expect(await heard(spotter, overTap(await speech(1.5, "real-yes", 1)))).toEqual([]);
  spotter.arm({ stop: [], deaf: [] });
  expect(await heard(spotter, stop)).toEqual([]);
});

describe("R23: advice on a phrase", () => {
  test.each([
    ["max", /too short/],
    ["hello", /too common/],
    ["thank you", /too common/],
    ["would you be so kind as to listen to me", /too long/],
    ["hal 9000", /cannot be spelled/],
    ["привет", /cannot be spelled/],
    ["?!", /cannot be spelled/],
    ["hey skillet", /untested/],
    ["view glass", /often missed/],
    ["Zoë Marie", /untested/],
  ])("%s", async (phrase, advice) => {
    expect(await adviseOn(phrase, tiny)).toMatch(advice);
  });

  test.each([...OFFERED, "Jarvis!"])("none for the measured %s", async (phrase) => {
    expect(await adviseOn(phrase, tiny)).toBeUndefined();
  });
});
