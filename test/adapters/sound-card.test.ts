import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, openSync, readFileSync, readSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkSound } from "../../src/adapters/audio/check-sound.ts";
import { encodePcm } from "../../src/adapters/audio/pcm.ts";
import { openSoundCard } from "../../src/adapters/audio/sound-card.ts";
import { fakeAlsa } from "../support/fake-alsa.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";

const AUTO = { micDevice: "auto", speakerDevice: "auto" };
const USB = "plughw:CARD=Array,DEV=0";
const TONE = new Float32Array(480).fill(0.25);
const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

function open(options = {}) {
  const clock = manualClock();
  const statuses = [];
  const heard = [];
  const log = { debug() {}, info() {}, warn() {}, error() {} };
  const card = openSoundCard({ ...AUTO, clock, log, onStatus: (status) => statuses.push(status), ...options });
  card.listen((samples) => heard.push(samples));
  onTestFinished(card.close);
  const of = (part) => statuses.filter((status) => status.part === part);
  /** Moves the clock by at most `ms`, slowly enough for real processes to keep up, until the part's status matches. */
  async function within(ms, part, wanted) {
    const check = () => expect(of(part).at(-1)).toMatchObject(wanted);
    for (let passed = 0; passed < ms; passed += 100) {
      await sleep(25);
      try {
        return check();
      } catch {
        await clock.advance(100);
      }
    }
    await eventually(check);
  }
  return { card, clock, of, within, heard: () => heard.flatMap((samples) => [...samples]) };
}

const failing = (words) => ({ working: false, detail: expect.stringMatching(words) });

describe.runIf(process.platform === "linux")("ALSA", () => {
  test("R26: both devices come back under another card number", async () => {
    const alsa = fakeAlsa();
    alsa.plug("Array");
    const { card, within, heard } = open();
    const parts = ["microphone", "speaker"];
    for (const part of parts) await within(5000, part, { working: true, detail: USB });
    alsa.unplug("Array");
    for (const part of parts) await within(5000, part, failing(/Plug one in/));
    alsa.plug("Array", { number: 3 });
    for (const part of parts) await within(2500, part, { working: true, detail: USB });
    card.play(TONE);
    await eventually(() => expect(alsa.sounded("Array")).toBe(true));
    expect(heard().at(-1)).toBe(0.125);
  });

  test.each([
    ["R27: a busy", "busy", /Another program/],
    ["R29: a stalled", "stalled", /stalled/],
    ["R29: an all-zero", "zeros", /zeros/],
  ])("%s microphone is back within 5 s, and leaves no process", async (_, behaviour, words) => {
    const alsa = fakeAlsa();
    alsa.plug("Array", { behaviour });
    const { card, within } = open();
    await within(5000, "microphone", failing(words));
    alsa.plug("Array");
    await within(5000, "microphone", { working: true });
    card.close();
    await eventually(() => expect(alsa.running()).toBe(0));
  });

  test("a speaker that stops taking sound is reopened", async () => {
    const alsa = fakeAlsa();
    alsa.plug("Array", { behaviour: "stalled" });
    const { card, within } = open();
    await within(5000, "speaker", { working: true });
    alsa.plug("Array");
    for (let i = 0; i < 1000; i++) card.play(TONE);
    await within(5000, "speaker", failing(/stalled/));
    await within(5000, "speaker", { working: true });
  });

  test("a built-in card stands in only until a USB one works", async () => {
    const alsa = fakeAlsa();
    alsa.plug("Board", { number: 0, kind: "Analog" });
    alsa.plug("Array", { behaviour: "busy" });
    const { within } = open();
    await within(5000, "speaker", { detail: "plughw:CARD=Board,DEV=0" });
    alsa.plug("Array");
    await within(5000, "speaker", { detail: USB });
    await within(5000, "microphone", { detail: USB });
  });

  test("no other microphone listens in place of a muted one", async () => {
    const alsa = fakeAlsa();
    alsa.plug("Board", { number: 0, kind: "Analog" });
    alsa.plug("Array", { behaviour: "zeros" });
    const { within, heard } = open();
    await within(10_000, "microphone", failing(/mute switch/));
    expect(new Set(heard())).toEqual(new Set([0]));
  });

  test("missing programs are reported once, with the mend", async () => {
    fakeAlsa();
    vi.stubEnv("PATH", scratchFolder());
    const { card, clock, of, within } = open();
    await within(5000, "microphone", failing(/apt install alsa-utils/));
    await clock.advance(30_000);
    card.play(TONE);
    expect(of("microphone")).toHaveLength(1);
  });

  test("R27: stalled programs do not outlive a killed owner", async () => {
    const alsa = fakeAlsa();
    alsa.plug("Array", { behaviour: "stalled" });
    const script = `import { startStream } from "./src/adapters/audio/alsa-programs.ts";
      for (const part of ["microphone", "speaker"]) startStream(part, { name: "${USB}" }, new AbortController().signal);`;
    const owner = spawn(process.execPath, ["--input-type=module", "-e", script]);
    await eventually(() => expect(alsa.running()).toBe(2));
    owner.kill("SIGKILL");
    await eventually(() => expect(alsa.running()).toBe(0));
  });

  test("the real programs take the arguments and carry samples unchanged", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "in"), encodePcm(new Float32Array(16_000).fill(0.5)));
    writeFileSync(
      join(folder, "alsa.conf"),
      `pcm.ear { type file slave.pcm { type null } file "/dev/null" infile "${folder}/in" }
       pcm.mouth { type file slave.pcm { type null } file "${folder}/out" }`,
    );
    vi.stubEnv("ALSA_CONFIG_PATH", join(folder, "alsa.conf"));
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await checkSound({ micDevice: "ear", speakerDevice: "mouth" })).toMatchObject([
      { status: "ok", detail: expect.stringContaining("-6 dB") },
      { status: "ok" },
    ]);

    // The file plugin captures as fast as it can, so the lasting microphone is one that is not there.
    const { card, within } = open({ micDevice: "nowhere", speakerDevice: "mouth" });
    await within(1000, "speaker", { working: true });
    await within(1000, "microphone", failing(/nowhere is not there/));
    for (let i = 0; i < 50; i++) card.play(TONE);
    await eventually(() => expect(readFileSync(join(folder, "out")).includes(encodePcm(TONE))).toBe(true));
  });

  test.each([
    ["busy", /fuser/],
    ["forbidden", /usermod/],
    ["zeros", /mute switch/],
  ])("the doctor says how to mend a microphone that is %s", async (behaviour, mend) => {
    fakeAlsa().plug("Array", { behaviour });
    expect((await checkSound(AUTO))[0]).toMatchObject({ status: "fail", mend: expect.stringMatching(mend) });
  });
});

describe("pipes", () => {
  function pipes() {
    const folder = scratchFolder();
    const paths = { mic: join(folder, "mic"), speaker: join(folder, "speaker") };
    execFileSync("mkfifo", Object.values(paths));
    return paths;
  }

  test("writers come and go, cut samples anywhere, and may make the pipe anew", async () => {
    const paths = pipes();
    const { clock, heard, within } = open(paths);
    const bytes = encodePcm(Float32Array.of(0.5, -0.25));
    writeFileSync(paths.mic, bytes.subarray(0, 3));
    await eventually(() => expect(heard()).toEqual([0.5]));
    writeFileSync(paths.mic, bytes.subarray(3));
    await eventually(() => expect(heard()).toEqual([0.5, -0.25]));
    await within(3000, "microphone", failing(/No sound is arriving/));
    rmSync(paths.mic);
    execFileSync("mkfifo", [paths.mic]);
    await clock.advance(500);
    writeFileSync(paths.mic, bytes);
    await within(0, "microphone", { working: true });
  });

  test("a reader may be absent, stop reading or leave, and gets nothing from before it came", async () => {
    const paths = pipes();
    const { card, within } = open(paths);
    card.play(TONE);
    await within(0, "speaker", failing(/Nothing is reading/));
    for (let visit = 0; visit < 2; visit++) {
      const reader = openSync(paths.speaker, constants.O_RDONLY | constants.O_NONBLOCK);
      card.play(TONE);
      expect(readSync(reader, Buffer.alloc(4096))).toBe(2 * TONE.length);
      for (let i = 0; i < 2000; i++) card.play(TONE);
      await within(0, "speaker", failing(/Nothing is reading/));
      closeSync(reader);
      card.play(TONE);
    }
  });

  test("a path that is no pipe is reported and left untouched", async () => {
    const file = join(scratchFolder(), "notes");
    writeFileSync(file, "keep");
    const { card, within } = open({ mic: `${file}-missing`, speaker: file });
    card.play(TONE);
    await within(0, "speaker", failing(/not a pipe.*mkfifo/));
    await within(0, "microphone", failing(/no pipe/));
    expect(readFileSync(file, "utf8")).toBe("keep");
  });
});
