import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { createSpeaker } from "../../src/assistant/speaker.ts";
import { createMixer } from "../../src/speech/sound/mixer.ts";
import { BLOCK_MS } from "../../src/speech/sound/source.ts";
import { openWorld } from "../../src/wiring/world.ts";
import { fakeInternet } from "./internet.ts";
import { kitchen } from "./kitchen.ts";
import { scratchFolder } from "./scratch.ts";

const RATE = 16_000;
export const VOICE_HZ = 200;

/** A file that holds one tone, so that a test can hear which it is. */
export function writeTone(path, hz, seconds, tags = {}) {
  mkdirSync(dirname(path), { recursive: true });
  const metadata = Object.entries(tags).flatMap(([name, value]) => ["-metadata", `${name}=${value}`]);
  const tone = ["-f", "lavfi", "-i", `sine=${hz}:r=${RATE}:d=${seconds}`];
  execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...tone, ...metadata, path]);
}

export function amplitudeOf(samples, hz) {
  const along = (wave) => samples.reduce((sum, sample, n) => sum + sample * wave((2 * Math.PI * hz * n) / RATE), 0);
  return samples.length && (2 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length;
}

/** The real speaker, mixer, player and library on a manual clock. Every reply is a second of one tone. */
export async function stereo({ settings = {}, internet, folder = scratchFolder() } = {}) {
  const { wires } = internet ?? (await fakeInternet());
  const home = kitchen({ settings });
  const { household, clock, log } = home;
  const blocks = [];
  const mixer = createMixer({ rate: RATE, clock, play: (samples) => blocks.push(samples) });
  let gaps = 0;
  const music = (feed) => mixer.music(feed && ((count) => feed(count) ?? void gaps++));
  const world = openWorld({
    folder,
    settings: household.settings,
    store: household.store,
    clock,
    log,
    mixer: { ...mixer, music },
    wires,
    running: true,
  });
  Object.assign(household.outside, world.port);
  const tone = Float32Array.from({ length: RATE }, (_, n) => 0.5 * Math.sin((2 * Math.PI * VOICE_HZ * n) / RATE));
  const voice = {
    prepare() {},
    async *synthesise() {
      yield { samples: tone, rate: RATE };
    },
  };
  const toEars = [];
  const ears = { send: (message) => toEars.push(message) };
  const speaker = createSpeaker({ household, ears, mixer, voice, log, report() {}, onChange: home.onChange });
  speaker.refresh();
  speaker.start();
  async function close() {
    speaker.close();
    mixer.close();
    await world.close();
  }
  onTestFinished(close);

  /** ffmpeg and the library take real time, so the clock runs slower than that while they are waited for. */
  async function until(holds) {
    while (!(await holds())) await Promise.all([clock.advance(2), sleep(5)]);
  }
  async function ask(text) {
    let answered = false;
    const answer = speaker.ask({ text }).finally(() => (answered = true));
    await until(() => answered);
    speaker.refresh();
    return answer;
  }
  /** Lets time pass as fast as the music can be decoded. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= BLOCK_MS) {
      const before = gaps;
      await clock.advance(BLOCK_MS);
      if (gaps > before) await sleep(2 * BLOCK_MS);
    }
  }
  /** What sounds next, in a stretch that the decoder kept up with. */
  async function listen(ms = 200) {
    await pass(100);
    const [from, before] = [blocks.length, gaps];
    await pass(ms);
    if (gaps === before) return blocks.slice(from).flatMap((block) => [...block]);
    // A live station comes no faster than real time.
    await sleep(ms + 200);
    return listen(ms);
  }
  return {
    ...home,
    ...world.port.music,
    speaker,
    voice,
    toEars,
    blocks,
    close,
    until,
    pass,
    ask,
    listen,
    reply: async (text) => (await ask(text)).reply,
    level: async (hz) => amplitudeOf(await listen(), hz),
  };
}
