import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { defaultSettings } from "../../src/core/settings.ts";
import { openMusic } from "../../src/wiring/music.ts";
import { readEntry } from "../../src/workers/library-tags.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder, sharedFolder } from "../support/scratch.ts";
import { writeTone } from "../support/stereo.ts";

const shared = sharedFolder();
const tone = join(shared, "tone.mp3");
beforeAll(() => writeTone(tone, 440, 0.2));

function musicIn(folder) {
  const [clock, log] = [manualClock(), memoryLog()];
  // No real process keeps up with heartbeats on a clock that runs an hour in a moment.
  const after = (ms, callback) => (ms <= 5000 ? () => {} : clock.after(ms, callback));
  const part = openMusic(
    { folder, settings: defaultSettings, clock: { ...clock, after }, log },
    { rate: 16_000, music() {} },
  );
  const at = (file) => {
    mkdirSync(dirname(join(folder, "music", file)), { recursive: true });
    return join(folder, "music", file);
  };
  const titles = async (search) => {
    const { found } = await vi.waitFor(async () => {
      const result = await part.port.library.search(search);
      expect(result.indexing).toBe(false);
      return result;
    }, 60_000);
    return found?.tracks.map(({ title }) => title);
  };
  return { ...part, ...part.port, clock, log, at, titles };
}

const processes = () =>
  readFileSync(`/proc/self/task/${process.pid}/children`, "utf8")
    .split(" ")
    .filter((pid) => pid.trim() && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("library.ts"));

test.runIf(process.platform === "linux")("the library's process runs only while there is use for it", async () => {
  const music = musicIn(scratchFolder());
  onTestFinished(music.close);
  const running = (count) => vi.waitFor(() => expect(processes()).toHaveLength(count), 60_000);
  async function quietHour() {
    await vi.waitFor(async () => {
      await music.titles({});
      await music.clock.advance(3_600_000);
      await vi.waitFor(() => expect(processes()).toEqual([]));
    }, 60_000);
  }
  const onStatus = vi.fn(() => () => {});
  copyFileSync(tone, music.at("Whisk/Whisk - Egg Dance.mp3"));
  music.attend({ household: music, onStatus });
  await music.clock.advance(9000);
  expect(processes()).toEqual([]);
  await music.clock.advance(1000);
  await vi.waitFor(() => expect(music.library.names()).toEqual(["Whisk"]), 60_000);
  await quietHour();
  expect(music.library.names()).toEqual(["Whisk"]);

  copyFileSync(tone, music.at("Whisk/Whisk - Souffle.mp3"));
  onStatus.mock.lastCall[0]({ phase: "listening" });
  await running(1);
  expect(await music.titles({ query: "souffle" })).toEqual(["Souffle"]);
  await quietHour();

  copyFileSync(tone, music.at("Ladle - Soup.mp3"));
  await vi.waitFor(() => expect(music.library.names()).toEqual(["Whisk", "Ladle"]), 60_000);
  expect(music.log.lines).toEqual([]);
});

describe("a folder as people fill it", () => {
  const SONGS = ["Zoë/Pots & Pans/02 Café 100%.mp3", "Whisk/Eggs/01 Intro.mp3", "Loose.mp3"];
  const windows = SONGS.map((song) => `C:\\Users\\Sam\\Music\\${song.replaceAll("/", "\\")}`);
  const urls = SONGS.map((song) => `file:///home/sam/Music/${encodeURI(song)}`);
  const xml = (text) => text.replaceAll("&", "&amp;");
  const PLAYLISTS = {
    "Breakfast.m3u": SONGS.join("\n"),
    "Lists/Lunch.m3u8": `\ufeff#EXTM3U\r\n${windows.map((song) => `#EXTINF:1,x\r\n${song}\r\n\r\n`).join("")}`,
    "Dinner.M3U": `#EXTM3U\r${SONGS.map((song) => `/Users/sam/Music/Media/${song.normalize("NFD")}`).join("\r")}`,
    "Lists/Supper.m3u": SONGS.map((song) => `../${encodeURI(song)} `).join("\n"),
    "Picnic.m3u": Buffer.from(`\ufeff${windows.map((song) => `"${song.toUpperCase()}"`).join("\r\n")}`, "utf16le"),
    "Baking.pls": `[playlist]\n${urls.map((url, n) => `File${n + 1}=${url}\nTitle${n + 1}=x\n`).join("")}Version=2`,
    "Washing_up.wpl": `<?wpl version="1.0"?><smil><seq>${windows.map((song) => `<media src="${xml(song)}"/>`).join("")}</seq></smil>`,
    "Party.xspf": `<?xml version="1.0"?><playlist><location>x</location><trackList>${urls.map((url) => `<track><location>${xml(url)}</location></track>`).join("")}</trackList></playlist>`,
  };
  const music = musicIn(shared);
  afterAll(music.close);
  beforeAll(() => {
    const litter = ["$RECYCLE.BIN/S-1-5/Binned.mp3", "@eaDir/Binned.mp3", "._Binned.mp3", "__MACOSX/Binned.mp3"];
    const others = ["Other/Beans/01 Intro.mp3", "...And Jam for All/Toast.mp3", "#1 Record/Butter.mp3"];
    for (const song of [...SONGS, ...litter, ...others]) copyFileSync(tone, music.at(song));
    for (const [name, contents] of Object.entries(PLAYLISTS)) writeFileSync(music.at(name), contents);
    writeFileSync(music.at("Winamp.m3u"), Buffer.from([...windows, "D:\\Gone\\01 Intro.mp3"].join("\r\n"), "latin1"));
  });

  test.each(["breakfast", "lunch", "dinner", "supper", "picnic", "baking", "washing up", "party"])(
    "the playlist %s gives its songs in order",
    async (query) => {
      await music.titles({});
      const { found } = await music.library.search({ query, kind: "playlist" });
      expect(found.tracks.map(({ path }) => path)).toEqual(SONGS.map(music.at));
    },
  );

  test("a song that is not there is left out, and the log says why", async () => {
    expect(await music.titles({ query: "winamp" })).toEqual(["Intro", "Loose"]);
    expect(music.log.lines.join()).toMatch(/Of the 4 songs in .*Winamp.m3u, 2 are in the library. Save it as UTF-8/);
  });

  test("bins and thumbnails are no music, and albums with odd names are", async () => {
    expect((await music.titles({})).sort()).toEqual(["Butter", "Café 100%", "Intro", "Intro", "Loose", "Toast"]);
  });
});

test.each([
  ["03. Whisk – Egg Dance.mp3", "a.mp3", {}],
  ["Whisk - Egg Dance [aB3_x-9Qz01].webm", "a.webm", {}],
  ["Whisk - Egg Dance - Copy (2).MP3", "a.mp3", {}],
  ["really an M4A.mp3", "a.m4a", { artist: "Whisk", title: "Egg Dance" }],
  ["really an MP3.wav", "a.mp3", { artist: "Whisk", title: "Egg Dance" }],
])("%s is Egg Dance by Whisk", async (name, made, tags) => {
  const folder = scratchFolder();
  writeTone(join(folder, made), 440, 0.2, tags);
  copyFileSync(join(folder, made), join(folder, name));
  expect(await readEntry(join(folder, name), folder)).toMatchObject({ artist: "Whisk", title: "Egg Dance" });
});
