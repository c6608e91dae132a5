import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openVoice } from "../../src/adapters/voice.ts";
import { interpolate } from "../../src/core/resample.ts";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/en/pronunciation.ts";
import { loadMoonshine } from "../../src/workers/load-models.ts";
import { manualClock } from "../support/manual-clock.ts";
import { models } from "../support/models.ts";
import { scratchFolder } from "../support/scratch.ts";

const FALLBACK = "Piper is not available, so eSpeak NG speaks instead";
const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 });

function open(options = {}) {
  const [clock, lines] = [manualClock(), []];
  const note = (line) => lines.push(line);
  const log = { debug: note, info: note, warn: note, error: note };
  const pronounce = pronouncer(pronunciation);
  const voice = openVoice({
    folder: models.voice,
    language: "en-us",
    speed: 1,
    respellings: {},
    warm: [],
    pronounce,
    clock,
    log,
    ...options,
  });
  const clips = (text, signal = new AbortController().signal) => voice.synthesise(text, signal);
  const say = async (text) => (await Array.fromAsync(clips(text))).flatMap(({ samples }) => [...samples]);
  return { voice, clock, lines, clips, say };
}

function openForTest(options) {
  const opened = open(options);
  onTestFinished(opened.voice.close);
  return opened;
}

/** The newest child of this test's process. */
function workerPid() {
  return Number(readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ").at(-1));
}

describe("Piper", () => {
  const { voice, say, clips, lines } = open({ respellings: { evoo: "olive oil" } });
  afterAll(voice.close);

  test("R41: is understood, with its numbers and respellings", async () => {
    const model = await loadMoonshine(models.base);
    const samples = Float32Array.from([
      ...Array(3000).fill(0),
      ...(await say("Use 1/2 cup of EVOO.")),
      ...Array(6000).fill(0),
    ]);
    const stride = 22_050 / 16_000;
    const decoding = await model.listen(interpolate(samples, 0, stride, Math.floor(samples.length / stride)));
    const score = async (text) => (await decoding.nodes([model.vocabulary.encode(text)]))[0].score;
    const meant = await score("Use half a cup of olive oil");
    expect(meant).toBeGreaterThan(-15);
    expect(await score("Use two cups of olive oil")).toBeLessThan(meant - 3);
    expect(await score("Use half a cup of evoo")).toBeLessThan(meant - 3);
  });

  test("starts at once, at an even level, and never pauses for long", async () => {
    const samples = await say("Pasta timer, 9 minutes. Anything else?");
    const audible = samples.flatMap((sample, at) => (Math.abs(sample) >= 0.01 ? [at / 22.05] : []));
    const longestGapMs = audible.reduce((most, ms, at) => Math.max(most, ms - (audible[at - 1] ?? ms)), 0);
    const rms = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
    expect(audible[0]).toBeLessThan(5);
    expect(longestGapMs).toSatisfy((ms) => ms > 200 && ms < 350);
    expect(rms).toSatisfy((value) => value > 0.05 && value < 0.15);
  });

  // Piper never says a thing the same way twice, so equal samples mean that they were kept.
  test("keeps clauses, and shares work that is under way", async () => {
    voice.prepare("A wrong guess.");
    voice.prepare("Added rice.");
    const [one, other] = await Promise.all([say("Added rice."), say("Added rice.")]);
    expect(one).toEqual(other);
    expect((await say("Added rice. And more.")).slice(0, one.length)).toEqual(one);
  });

  test("stops on abort, carries on afterwards, and logs no text", async () => {
    const abort = new AbortController();
    let count = 0;
    for await (const _ of clips("This long reply is cut short. So is this.", abort.signal)) abort.abort(count++);
    expect(count).toBe(1);
    expect((await say("This long reply is cut short.")).length).toBeGreaterThan(22_050);
    expect([await say("🍕"), lines]).toEqual([[], []]);
  });
});

test("makes warm phrases and the start of a prepared reply unasked", async () => {
  const { voice, clips } = openForTest({ warm: ["Done."] });
  await voice.ready;
  voice.prepare("Pasta timer, 9 minutes.");
  const pid = workerPid();
  const cpuTicks = () => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[13];
  const ticks = [];
  await vi.waitUntil(() => ticks.push(cpuTicks()) && ticks.at(-1) === ticks.at(-3), { timeout: 50_000, interval: 300 });
  process.kill(pid, "SIGSTOP");
  for (const text of ["Done.", "Pasta timer, 9 minutes."]) {
    const { value } = await clips(text)[Symbol.asyncIterator]().next();
    expect(value.samples.length).toBeGreaterThan(0);
  }
});

test.each(["SIGKILL", "SIGSTOP"])("eSpeak NG finishes a reply after %s, and Piper comes back", async (signal) => {
  const { voice, say, clock, lines } = openForTest();
  await voice.ready;
  process.kill(workerPid(), signal);
  const speech = say("Your pasta is ready.");
  if (signal === "SIGSTOP") await clock.advance(4000);
  expect((await speech).length).toBeGreaterThan(11_000);
  expect(lines).toEqual([expect.stringContaining("The Piper voice process stopped"), FALLBACK]);
  await clock.advance(100);
  await until(() => expect(lines.at(-1)).toBe("The Piper voice process is running again"));
  expect(await say("Your pasta is ready.")).not.toEqual(await speech);
});

test("a damaged voice is named and repaired, while eSpeak NG stands in", async () => {
  const folder = scratchFolder();
  cpSync(models.voice, folder, { recursive: true });
  writeFileSync(`${folder}/en_US-bryce-medium.onnx`, "");
  const repair = async () => cpSync(models.voice, folder, { recursive: true });
  const { say, clock, lines } = openForTest({ folder, repair });
  expect((await say("Hello.")).length).toBeGreaterThan(4000);
  expect(lines).toEqual([
    expect.stringMatching(/^The Piper voice process could not start: .*en_US-bryce-medium.onnx/),
    FALLBACK,
  ]);
  await clock.advance(100);
  await until(() => expect(lines.at(-1)).toBe("The Piper voice process is running again"));
});

test("with no folder eSpeak NG speaks, up to the limit; without that too there is silence and one log line", async () => {
  const { say, lines } = openForTest({ folder: undefined });
  expect(await say(`Hello.${" ".repeat(4000)}Not this.`)).toEqual(await say("Hello."));
  expect(lines.splice(0)).toEqual(expect.arrayContaining([FALLBACK, "Only the first 4000 characters are spoken"]));
  process.kill(workerPid(), "SIGKILL");
  expect([await say("One."), await say("Two.")]).toEqual([[], []]);
  expect(lines.filter((line) => line.startsWith("No voice works"))).toHaveLength(1);
});
