import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { framesOf } from "../../bench/scenes.ts";
import { FRAME_SAMPLES } from "../../src/core/audio.ts";
import { keywordLines } from "../../src/speech/sherpa/keyword-lines.ts";
import { sherpaModelIn } from "../../src/speech/sherpa/model-folder.ts";
import { withKeywords } from "../../src/speech/wake/keyword-spotter.ts";
import { enginesWith, NEVER, sherpaMoonshine } from "../support/engines.ts";
import { scratchFolder } from "../support/scratch.ts";
import { speech } from "../support/speech.ts";

const { SKILLET_TEST_KEYWORD_MODEL, SKILLET_TEST_RECOGNISER_MODEL } = process.env;

function folderOf(names, content = "") {
  const folder = scratchFolder();
  for (const name of names.split(" ")) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

describe("a folder", () => {
  test.each([
    [
      "encoder-epoch-99.onnx decoder-epoch-99.onnx joiner-epoch-99.onnx tokens.txt",
      "decode_chunk_len",
      "transducer",
      true,
    ],
    ["am-onnx/encoder.onnx am-onnx/decoder.onnx am-onnx/joiner.onnx lang/tokens.txt", "", "transducer", false],
    ["model.int8.onnx tokens.txt", "EncDecCTCModelBPE", "NeMo CTC", false],
    ["small-encoder.onnx small-decoder.onnx small-tokens.txt", "", "Whisper", false],
    ["encoder_model.ort decoder_model_merged.ort tokens.txt", "", "Moonshine", false],
    [
      "preprocess.onnx encode.onnx uncached_decode.onnx cached_decode.onnx tokens.txt",
      "",
      "Moonshine in four files",
      false,
    ],
  ])("of %s is recognised", async (names, metadata, kind, streaming) => {
    expect(await sherpaModelIn(folderOf(names, metadata), "it")).toMatchObject({ kind, streaming });
  });

  test("gives its int8 files, and Whisper the language", async () => {
    const folder = folderOf("small-encoder.onnx small-encoder.int8.onnx small-decoder.onnx small-tokens.txt");
    const { whisper } = (await sherpaModelIn(folder, "it")).config;
    expect(whisper).toMatchObject({ encoder: join(folder, "small-encoder.int8.onnx"), language: "it" });
  });

  test.each([
    ["model.tar.bz2", "no model that Skillet knows"],
    ["model.onnx tokens.txt", "no model that Skillet knows"],
    ["encoder.onnx decoder.onnx joiner.onnx", "no tokens.txt"],
  ])("of %s is refused", (names, reason) => expect(sherpaModelIn(folderOf(names), "en")).rejects.toThrow(reason));
});

describe("a recogniser", () => {
  test("writes down real speech", async () => {
    const { engines } = enginesWith({
      "hearing.model": SKILLET_TEST_RECOGNISER_MODEL ?? sherpaMoonshine(scratchFolder()),
    });
    const clips = [await speech(0.2, "real-what-time", 0.3), await speech(0.2, "real-long-timer", 0.3)];
    const texts = await Promise.all(clips.map((clip) => engines.transcribe(clip, NEVER)));
    expect(texts).toEqual([expect.stringMatching(/what time is it/i), expect.stringMatching(/hours and \w+ minutes/i)]);
  });

  test("with damaged files takes only its own process down, and doctor says so", async () => {
    const folder = folderOf("encoder.onnx decoder.onnx joiner.onnx tokens.txt", "damaged 0");
    const { engines } = enginesWith({ "hearing.model": folder, "wake.model": join(folder, "absent") });
    expect(await engines.examine()).toMatchObject([
      { part: "speech model", status: "fail", detail: expect.stringContaining("could not start") },
      { part: "keyword model", status: "fail", detail: expect.stringContaining("is not a folder") },
    ]);
  });
});

describe("keywords", () => {
  const TOKENS = ["<blk>", "▁", "▁JA", "▁HE", "R", "VI", "V", "I", "S", "Y"]
    .map((token, n) => `${token} ${n}`)
    .join("\n");

  test("are spelt in the model's tokens, unless the folder has a line for them", () => {
    expect(keywordLines(["hey jarvis"], TOKENS, "")).toBe("▁HE Y ▁JA R VI S @0\n");
    const own = "▁JA R V I S :2 #0.3\nx iǎo @hey\n▁HE R";
    expect(keywordLines(["jarvis", "hey"], TOKENS, own)).toBe("▁JA R V I S :2 #0.3 @0\nx iǎo @1\n");
    expect(() => keywordLines(["alexa"], TOKENS, own)).toThrow('cannot spell "alexa"');
  });

  test("wake it while their model works, and leave the phrase to its own models while that is down", async () => {
    const [found, own] = [[], { push: async () => undefined, arm: vi.fn() }];
    let working = true;
    const spotter = withKeywords(own, { working: () => working, scan() {}, take: () => found.pop() }, ["jarvis"]);
    const push = () => spotter.push(new Float32Array(FRAME_SAMPLES), 1);
    const keyword = { phrase: "jarvis", atSample: 48_000, spanSeconds: 0.4 };
    spotter.arm({ stop: [], deaf: [] });
    found.push(keyword);
    expect(await push()).toMatchObject({ phrase: "jarvis", startSample: 29_696, endSample: 44_032 });
    spotter.arm({ stop: [], deaf: ["jarvis"] });
    found.push(keyword);
    expect(await push()).toBeUndefined();
    working = false;
    spotter.arm({ stop: [], deaf: [] });
    expect([0, 2].map((call) => own.arm.mock.calls[call][0].deaf)).toEqual([["jarvis"], []]);
  });

  test.runIf(SKILLET_TEST_KEYWORD_MODEL)("are heard by a real model, and other talk is not", async () => {
    const { engines } = enginesWith({ "wake.model": SKILLET_TEST_KEYWORD_MODEL });
    const found = [];
    const worker = engines.spot({
      phrases: ["jarvis"],
      sensitivity: 0.5,
      onKeyword: (each) => found.push(each),
      onWorking() {},
    });
    onTestFinished(worker.close);
    await worker.ready;
    const talk = await speech("real-long-timer", 1);
    let atSample = 0;
    for (const samples of [...framesOf(talk), ...framesOf(await speech("real-jarvis", 1.5))]) {
      atSample += FRAME_SAMPLES;
      await vi.waitUntil(() => worker.send({ samples, atSample }), { timeout: 30_000 });
    }
    await vi.waitUntil(() => found.length, { timeout: 30_000 });
    expect(found.map((each) => [each.phrase, each.atSample > talk.length])).toEqual([["jarvis", true]]);
  });
});
