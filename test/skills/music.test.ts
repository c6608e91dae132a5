import { execFileSync } from "node:child_process";
import { cpSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder, sharedFolder } from "../support/scratch.ts";
import { amplitudeOf, stereo, VOICE_HZ, writeTone } from "../support/stereo.ts";

const HZ = { morning: 300, noon: 400, night: 500, blue: 600, untagged: 700 };
const AUDIBLE = 0.005;
const folder = sharedFolder();

beforeAll(() => {
  const days = { artist: "The Ladles", album: "Long Days", genre: "Rock" };
  writeTone(join(folder, "days/c.flac"), HZ.morning, 200, { ...days, title: "Morning Bell", track: 1 });
  writeTone(join(folder, "days/b.mp3"), HZ.noon, 30, { ...days, title: "High Noon", track: 2 });
  writeTone(join(folder, "days/a.ogg"), HZ.night, 1, { ...days, title: "Night Owl", track: 3 });
  writeTone(join(folder, "-i $(x).m4a"), HZ.blue, 30, { artist: "Zoë Pan", title: "Blue Plate", genre: "Jazz" });
  writeTone(join(folder, "Dinner/04 Whisk - Egg_Dance.wav"), HZ.untagged, 30);
  writeFileSync(join(folder, "days/broken.flac"), "not sound");
  symlinkSync(folder, join(folder, "days/loop"));
});

async function withMusic(request, settings = {}) {
  const home = await stereo({ settings: { "music.folder": folder, ...settings } });
  home.library.follow();
  await home.until(() => home.library.names().length === 3);
  if (request) expect((await home.ask(request)).actions[0].ok).toBe(true);
  async function heard() {
    const samples = await home.listen();
    return Object.keys(HZ)
      .filter((name) => amplitudeOf(samples, HZ[name]) > AUDIBLE)
      .join();
  }
  return { ...home, heard };
}

const decoders = () =>
  execFileSync("ps", ["-A", "-o", "ppid=,comm="], { encoding: "utf8" }).match(
    new RegExp(`\\b${process.pid} .*ffmpeg`, "g"),
  ) ?? [];

test("plays by song, album, artist, genre, folder and file name, and says so once sound flows", async () => {
  const home = await withMusic();
  for (const [request, reply, tone] of [
    ["play high noon", "Playing High Noon by The Ladles.", "noon"],
    ["play the album long days", "Playing the album Long Days by The Ladles.", "morning"],
    ["play something by zoe pan", "Playing Zoë Pan.", "blue"],
    ["play egg dance", "Playing Egg Dance by Whisk.", "untagged"],
    ["put some jazz on", "Playing Jazz.", "blue"],
    ["play my dinner playlist", "Playing the Dinner playlist.", "untagged"],
    ["play mourning belle by the ladles", "Playing Morning Bell by The Ladles.", "morning"],
  ]) {
    expect(await home.reply(request)).toBe(reply);
    expect(home.player.now().atSeconds).toBeGreaterThan(0);
    expect(await home.heard()).toBe(tone);
  }
  expect(await home.reply("play yellow submarine")).toMatch(/^I couldn't find yellow submarine in your music/);
  expect(await home.heard()).toBe("morning");
  expect(await home.reply("play some music")).toBe("Playing your music.");
  expect(home.player.now().tracks).toHaveLength(5);
  expect(home.toEars.findLast(({ type }) => type === "names").names).toContain("The Ladles");
});

test("pauses, resumes in place, seeks, skips and stops in silence, and leaves no process behind", async () => {
  const home = await withMusic("play long days");
  await home.ask("skip ahead 30 seconds");
  for (const [request, tone] of [
    ["pause", ""],
    ["resume", "morning"],
  ]) {
    expect([await home.reply(request), await home.heard()]).toEqual(["", tone]);
    expect(home.player.now().atSeconds).toBeGreaterThan(30);
  }
  for (const [request, tone] of [
    ["next song", "noon"],
    ["previous", "morning"],
    ["skip ahead 5 minutes", "noon"],
    ["stop", ""],
    ["resume the music", "noon"],
    ["turn the music off", ""],
  ])
    expect([request, await home.reply(request), await home.heard()]).toEqual([request, "", tone]);
  await home.until(() => !decoders().length);
  expect(await home.reply("pause")).toBe("Nothing is playing.");
});

test("goes on by itself, repeats, and stops at the end of the queue", async () => {
  const home = await withMusic("play night owl");
  expect(await home.reply("queue high noon")).toBe("Added High Noon by The Ladles to the queue.");
  await home.ask("pause");
  expect(await home.reply("play blue plate next")).toBe("I'll play Blue Plate by Zoë Pan next.");
  expect(await home.reply("what's this?")).toBe("Paused on Night Owl by The Ladles, from the album Long Days.");
  expect(await home.reply("what's up next")).toBe("Next is Blue Plate by Zoë Pan.");
  await home.ask("resume");
  await home.until(() => home.player.now().index === 1);
  expect(await home.heard()).toBe("blue");
  expect(await home.reply("skip 5 songs")).toBe("The queue has only 3 songs.");
  await home.ask("repeat all");
  await home.ask("skip 2 songs");
  expect(await home.heard()).toBe("night");
  await home.ask("play night owl");
  await home.until(() => home.player.now().mode === "stopped");
  expect(await home.reply("what's playing")).toBe("Nothing is playing.");
});

test("shuffles and unshuffles around the present song, and undoes each change", async () => {
  const home = await withMusic("play long days");
  await home.ask("next");
  expect(await home.reply("shuffle")).toBe("Shuffle is on.");
  expect(await home.reply("shuffle off")).toBe("Shuffle is off.");
  expect([await home.heard(), home.player.now().index]).toEqual(["noon", 1]);
  await home.ask("queue blue plate");
  expect(await home.reply("undo that")).toMatch(/took Blue Plate/);
  expect(home.player.now().tracks).toHaveLength(3);
  for (const request of ["play some jazz", "pause", "previous song", "stop"]) {
    await home.ask(request);
    await home.ask("undo that");
    expect([request, await home.heard()]).toEqual([request, "noon"]);
  }
});

test("notices new and removed files, skips one that has gone, and starts from its cache", async () => {
  const state = scratchFolder();
  const first = await stereo({ folder: state });
  expect(await first.reply("play some music")).toMatch(/^There's no music in the music folder/);
  cpSync(join(folder, "days/b.mp3"), join(state, "music/b.mp3"));
  await first.until(async () => (await first.reply("play high noon")).startsWith("Playing"));
  cpSync(join(folder, "days/c.flac"), join(state, "music/new/c.flac"));
  await first.until(async () => (await first.reply("play morning bell")).startsWith("Playing"));
  await first.ask("queue high noon");
  await first.ask("queue morning bell");
  rmSync(join(state, "music/b.mp3"));
  await first.ask("next");
  expect(first.player.now().index).toBe(2);
  await first.close();
  for (const damaged of [false, true]) {
    if (damaged) writeFileSync(join(state, "music-index.db"), "not a database, and long enough to show it");
    const again = await stereo({ folder: state });
    await again.until(async () => (await again.reply("play high noon")).startsWith("I couldn't find"));
    expect(await again.reply("play morning bell")).toBe("Playing Morning Bell by The Ladles.");
    await again.close();
  }
});

test("without ffmpeg it says what is missing", async () => {
  const home = await withMusic();
  vi.stubEnv("PATH", scratchFolder());
  expect(await home.reply("play high noon").finally(vi.unstubAllEnvs)).toMatch(/^I need ffmpeg/);
});

test("with no speaker running it says so, and a bare stop is still quiet", async () => {
  const home = kitchen();
  expect(await home.ask("play some jazz")).toMatchObject({ reply: /No speaker is running/, actions: [{ ok: false }] });
  expect(await home.ask("stop")).toMatchObject({ reply: "", actions: [{ ok: true }] });
});

describe("in the mixer", () => {
  test("R28: music, a ring and a reply overlap and all are heard; stop ends the ring first", async () => {
    const home = await withMusic("play morning bell", { sounds: false });
    const full = await home.level(HZ.morning);
    await home.ask("set a timer for 1 second");
    await home.pass(1000);
    const samples = await home.listen(600);
    const [music, voice] = [amplitudeOf(samples, HZ.morning), amplitudeOf(samples, VOICE_HZ)];
    expect(music / full).toBeCloseTo(0.15, 1);
    expect(voice).toBeGreaterThan(0.05);
    const power = samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;
    expect(Math.sqrt(power - (music ** 2 + voice ** 2) / 2)).toBeGreaterThan(0.001);
    await home.ask("stop");
    await home.pass(600);
    expect((await home.level(HZ.morning)) / full).toBeCloseTo(1, 1);
  });

  test("R31: whichever stage of a turn fails, the music comes back", async () => {
    const home = await withMusic("play morning bell");
    const { speaker, voice, toEars, household } = home;
    const fromEars = (message) =>
      speaker.dispatch({ turn: toEars.findLast(({ type }) => type === "listen").turn, ...message });
    const hear = (text) => fromEars({ type: "heard", heard: { text } });
    const withVoice = (synthesise) => () => {
      voice.synthesise = synthesise;
      hear("what time is it");
    };
    const failures = {
      "nothing is said": () => fromEars({ type: "nothing", reason: "silence" }),
      "the ears die": () => speaker.dispatch({ type: "deaf" }),
      "the ears hang": () => {},
      "an action throws": () => {
        household.outside.setSetting = () => JSON.parse("{");
        hear("louder");
      },
      "an action hangs": () => {
        household.outside.network = { json: () => new Promise(() => {}) };
        hear("what's the weather in Oslo");
      },
      "a question goes unanswered": () => hear("set a timer"),
      "the voice throws": withVoice(() => ({
        [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error("no voice")) }),
      })),
      "the voice hangs": withVoice(() => ({ [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) })),
    };
    const full = await home.level(HZ.morning);
    await home.ask("repeat this song");
    for (const [failure, fail] of Object.entries(failures)) {
      speaker.dispatch({ type: "wake", phrase: "jarvis" });
      expect(await home.level(HZ.morning), failure).toBeLessThan(full / 4);
      fail();
      let level = 0;
      for (let seconds = 0; seconds < 180 && level < 0.95 * full; seconds++) {
        await home.pass(700);
        level = await home.level(HZ.morning);
      }
      expect(level / full, failure).toBeCloseTo(1, 1);
    }
  });

  test("quiet hours turn the music down when they begin and up when they end", async () => {
    const home = await withMusic("play morning bell", { "quiet.hours": "15:01-15:02", "quiet.volume": 2 });
    const full = await home.level(HZ.morning);
    await home.pass(60_000);
    expect((await home.level(HZ.morning)) / full).toBeCloseTo(0.25, 1);
    await home.pass(60_000);
    expect((await home.level(HZ.morning)) / full).toBeCloseTo(1, 1);
  });
});
