import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readRecording } from "../../src/adapters/audio/recording.ts";
import { Fault } from "../../src/core/fault.ts";
import { sharedFolder } from "../support/scratch.ts";

const folder = sharedFolder();
afterEach(() => vi.unstubAllEnvs());

const read = async (path) => (await Array.fromAsync(readRecording(path))).flatMap((chunk) => [...chunk]);

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("any rate and any name give 16 kHz mono", async () => {
  const path = join(folder, "-take 10:30 %d.flac");
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "sine=440:r=44100:d=3", "-ac", "2", `file:${path}`]);
  const samples = await read(path);
  expect(samples).toHaveLength(48_000);
  expect(samples.filter((sample, i) => sample >= 0 && samples[i - 1] < 0).length).toBeCloseTo(3 * 440, -1);
});

test.each([
  [/no file/, () => join(folder, "missing.wav")],
  [/no file/, () => "pipe:0"],
  [/not a file/, () => folder],
  [/is empty/, () => file("empty.wav", "")],
  [/not a recording/, () => file("words.wav", "Eggs, milk and butter")],
])("a bad path gets a Fault: %s", async (words, path) => {
  const error = await read(path()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Fault);
  expect(error.message).toMatch(words);
});

test("without ffmpeg it says how to install it", async () => {
  vi.stubEnv("PATH", folder);
  await expect(read(file("some.wav", "RIFF"))).rejects.toThrow(/apt install ffmpeg/);
});
