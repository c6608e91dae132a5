import { readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { expect, test } from "vitest";
import { framesOf, silence } from "../../bench/scenes.ts";
import { Fault } from "../../src/core/fault.ts";
import { loadMoonshine, loadVad } from "../../src/workers/load-models.ts";
import { models } from "../support/models.ts";
import { scratchFolder } from "../support/scratch.ts";
import { speech } from "../support/speech.ts";

const tiny = await loadMoonshine(models.tiny);
const audio = await speech("half-hour", 0.3);
const likeliest = (scores) => scores.reduce((best, score, token) => (score > scores[best] ? token : best), 0);

async function greedy(nextAfter) {
  const path = [];
  while (path.length < 30 && path.at(-1) !== tiny.vocabulary.end) path.push(likeliest(await nextAfter(path)));
  return path;
}

async function publishedPath(folder) {
  const open = (name) => InferenceSession.create(join(folder, `${name}_quantized.onnx`), { intraOpNumThreads: 1 });
  const [encoder, decoder] = [await open("encoder_model"), await open("decoder_model_merged")];
  const { hidden_size: width } = JSON.parse(await readFile(join(folder, "config.json"), "utf8"));
  const heard = await encoder.run({ input_values: new Tensor(audio, [1, audio.length]) });
  const empty = new Tensor(new Float32Array(0), [1, 8, 0, width / 8]);
  return greedy(async (path) => {
    const { logits } = await decoder.run({
      ...Object.fromEntries(decoder.inputNames.map((name) => [name, empty])),
      input_ids: new Tensor(BigInt64Array.from([tiny.vocabulary.start, ...path], BigInt), [1, path.length + 1]),
      encoder_hidden_states: heard.last_hidden_state,
      use_cache_branch: new Tensor("bool", [false]),
    });
    return logits.data.slice(-tiny.vocabulary.size);
  });
}

test.each(["tiny", "base"])("the rebuilt %s model hears what the published graphs hear", async (size) => {
  const decoding = await (await loadMoonshine(models[size])).listen(audio);
  const paths = [
    await greedy(async (path) => (await decoding.nodes([path]))[0].next),
    await publishedPath(models[size]),
  ];
  for (const path of paths) expect(path.map(tiny.vocabulary.text).join("")).toMatch(/time.* half an hour/);
  // They round differently, so a word that is a toss-up may fall either way.
  const [ours, published] = await decoding.nodes(paths);
  expect(Math.abs(ours.score - published.score)).toBeLessThan(2);
});

test("a path scores the same alone, step by step, as among other branches in one call", async () => {
  const texts = ["Set a timer for half", "Set a time", "Set the", "Get a timer", "What time"];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(texts, { minLength: 2 }), async (chosen) => {
      const paths = chosen.map(tiny.vocabulary.encode);
      const [together] = await (await tiny.listen(audio)).nodes(paths);
      const alone = await tiny.listen(audio);
      for (const length of paths[0].keys()) await alone.nodes([paths[0].slice(0, length)]);
      const [{ score }] = await alone.nodes([paths[0]]);
      // The nodes of one call share an 8-bit scale, which moves unlikely paths a little.
      expect(Math.abs(together.score - score)).toBeLessThan(0.3 - 0.05 * score);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test("nodes are remembered, and hold true probabilities", async () => {
  const decoding = await tiny.listen(audio);
  const [token] = tiny.vocabulary.encode("Set");
  const [child] = await decoding.nodes([[token]]);
  const [root, again] = await decoding.nodes([[], [token]]);
  expect(again).toBe(child);
  expect(child.parent).toBe(root);
  expect(child.score).toBe(root.next[token]);
  expect(child.next.reduce((sum, score) => sum + Math.exp(score), 0)).toBeCloseTo(1, 2);
});

test("an empty clip is heard, and input past the limits is refused", async () => {
  const decoding = await tiny.listen(new Float32Array(0));
  expect((await decoding.nodes([[]]))[0].next.every(Number.isFinite)).toBe(true);
  await expect(decoding.nodes([Array(512).fill(300)])).rejects.toThrow(Fault);
  await expect(tiny.listen(silence(61))).rejects.toThrow(/at most 60 seconds/);
});

test("text survives the vocabulary, and special tokens have none", () => {
  const { encode, text, start, end } = tiny.vocabulary;
  expect(encode("Hey Jarvis, 9 eggs").map(text).join("")).toBe(" Hey Jarvis, 9 eggs");
  expect([start, end].map(text)).toEqual(["", ""]);
});

test("a damaged model is refused by its folder's name", async () => {
  const folder = scratchFolder();
  for (const name of ["config.json", "tokenizer.json"]) await symlink(join(models.tiny, name), join(folder, name));
  await writeFile(join(folder, "decoder_model_merged_quantized.onnx"), "");
  await expect(loadMoonshine(folder)).rejects.toThrow(`The speech model in ${folder} cannot be loaded`);
});

test("the VAD tells speech from a tap, and starts afresh when reset", async () => {
  const vad = await loadVad();
  async function hear(sound) {
    vad.reset();
    const probabilities = [];
    for (const frame of framesOf(sound)) probabilities.push(...(await vad.probabilities([frame])));
    return probabilities;
  }
  const first = await hear(audio);
  expect(Math.max(...first)).toBeGreaterThan(0.9);
  expect(Math.max(...(await hear(await speech("tap"))))).toBeLessThan(0.5);
  expect(await hear(audio)).toEqual(first);
  vad.reset();
  expect(await vad.probabilities([...framesOf(audio)])).toEqual(first.map((each) => expect.closeTo(each, 3)));
});
