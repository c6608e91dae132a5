import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { getPriority } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { encodePcm } from "../../src/adapters/audio/pcm.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { openTranscriber } from "../../src/wiring/transcriber.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { sharedFolder } from "../support/scratch.ts";
import { speech } from "../support/speech.ts";

const folder = sharedFolder();
const clock = manualClock();
const { port: transcriber, close } = openTranscriber({ settings: defaultSettings, clock, log: memoryLog() });
afterAll(close);

async function recording(name, ...pieces) {
  const path = join(folder, name);
  const args = ["-v", "error", "-y", "-f", "s16le", "-ar", "16000", "-i", "-", "-ar", "48000", "-ac", "2", path];
  execFileSync("ffmpeg", args, { input: encodePcm(await speech(...pieces)) });
  return readFileSync(path);
}

const workers = () =>
  execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, parent, ...args]) => Number(parent) === process.pid && args.at(-1).endsWith("transcriber.ts"))
    .map(([pid]) => Number(pid));

test("what is too big, too long or no sound is refused without loading a model", async () => {
  await expect(transcriber.hear(new Uint8Array(8_000_001))).rejects.toMatchObject({ reason: "tooBig" });
  await expect(transcriber.hear(await recording("long.flac", 22))).rejects.toMatchObject({ reason: "tooLong" });
  for (const text of ["", "Eggs, milk and butter"]) {
    await expect(transcriber.hear(Buffer.from(text))).rejects.toMatchObject({ reason: "unreadable" });
  }
  expect(workers()).toEqual([]);
});

test.each(["webm", "m4a", "wav", "mp3", "ogg"])("it hears %s", { timeout: 120_000 }, async (format) => {
  expect((await transcriber.hear(await recording(`a.${format}`, "add-onions"))).text).toMatch(/add onions/i);
});

test("a long pause ends nothing, in an MP4 with its index at the end", { timeout: 120_000 }, async () => {
  const { text } = await transcriber.hear(await recording("two.m4a", 7, "add-onions", 3, "pasta-timer"));
  expect(text).toMatch(/onions.*pasta/i);
  expect(await transcriber.hear(await recording("quiet.wav", 2))).toMatchObject({ text: "" });
});

test("it runs at the lowest priority, is replaced after a crash, and ends when idle", {
  timeout: 120_000,
}, async () => {
  const clip = await recording("a.wav", "add-onions");
  await transcriber.hear(clip);
  const [first] = workers();
  expect(getPriority(first)).toBe(19);
  process.kill(first, "SIGKILL");
  await vi.waitFor(() => expect(workers()).toEqual([]), 10_000);
  await transcriber.hear(clip).catch((error) => expect(error.reason).toBe("down"));
  expect((await transcriber.hear(clip)).text).toMatch(/onions/i);
  clock.skip(120_000);
  await clock.advance(0);
  await vi.waitFor(() => expect(workers()).toEqual([]), 10_000);
});
