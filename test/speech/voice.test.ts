import { InferenceSession, Tensor } from "onnxruntime-node";
import { expect, test } from "vitest";
import { loadEspeak } from "../../src/speech/voice/espeak.ts";
import { clauseShaper, gainFor } from "../../src/speech/voice/shape.ts";
import { loadPiper } from "../../src/workers/load-piper.ts";
import { models } from "../support/models.ts";

const RATE = 1000;
const level = (value, ms) => Array(ms).fill(value);

test("trims the silence before, within and after a clause, across pieces", () => {
  const shape = clauseShaper(2, RATE);
  const pieces = [level(0, 300), [...level(0, 50), ...level(0.25, 100), ...level(0, 400)], level(0, 400)];
  const early = pieces.flatMap((piece) => [...shape(Float32Array.from(piece), false)]);
  const last = shape(Float32Array.from([...level(0.25, 10), ...level(0, 500)]), true);
  expect(early).toHaveLength(100);
  expect([...early, ...last]).toEqual(
    [level(0, 4), level(0.5, 100), level(0, 200), level(0.5, 10), level(0, 40)].flat(),
  );
});

test("levels speech whatever its pauses, and never clips", () => {
  expect(gainFor(Float32Array.from([...level(0.4, 2560), ...level(0, 25_600)]))).toBeCloseTo(0.25);
  expect(() => gainFor(new Float32Array(2560))).toThrow("no sound");
  const [peak] = clauseShaper(1.2, RATE)(Float32Array.of(-1), true);
  expect(-peak).toSatisfy((size) => size > 0.8 && size < 1);
});

test("eSpeak NG gives Piper's phonemes, and takes no orders from the text", async () => {
  const espeak = await loadEspeak("en-us", 1);
  expect(espeak.phonemes("nine minutes?")).toBe("nˈaɪn mˈɪnɪts?");
  expect(espeak.phonemes("[[tu:]]")).toBe(espeak.phonemes("tu:"));
  expect(espeak.sound('a <break time="20s"/> b').length / espeak.rate).toBeLessThan(6);
});

test("the pieces join up to what the whole model says in one go", async () => {
  const path = `${models.voice}/en_US-bryce-medium.onnx`;
  const phonemes = "ˈædɪd ˈɒlɪv ˈɔɪl ænd bɹˈɛd.";
  const { piper, config } = await loadPiper(path, { speed: 1, noise: 0 });
  const pieces = await Array.fromAsync(piper(phonemes));
  const joined = pieces.flatMap(({ samples }) => [...samples]);

  const ids = [1, 0, ...[...phonemes].flatMap((symbol) => [config.phoneme_id_map[symbol][0], 0]), 2];
  const { output } = await (await InferenceSession.create(path, { intraOpNumThreads: 1 })).run({
    input: new Tensor("int64", ids, [1, ids.length]),
    input_lengths: new Tensor("int64", [ids.length]),
    scales: new Tensor("float32", [0, config.inference.length_scale, 0]),
  });
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);
  expect(pieces.length).toBeGreaterThan(3);
  expect(joined).toHaveLength(output.data.length);
  expect(energy(joined.map((sample, at) => sample - output.data[at])) / energy(joined)).toBeLessThan(0.001);
});
