/** Large collections with made-up names, the same at every run. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DAY_MS } from "../src/language/time/calendar.ts";
import type { House } from "../test/support/devices.ts";
import { seeded } from "./scenes.ts";

const random = seeded(1);
export const pick = <Value>(values: ArrayLike<Value>): Value => values[Math.floor(random() * values.length)]!;
const syllable = (): string => pick("bcdfghklmnprstvw") + pick("aeiou") + pick(["", "", "n", "r", "l"]);
const rare = Array.from({ length: 25_000 }, () => syllable() + syllable() + pick(["", syllable()]));
const words = ["the", "love", "you", "of", "me", "in", "night", "my", ...rare];
/** As in real titles, a word's share falls with its rank. */
const word = (): string => words[Math.floor(words.length ** random()) - 1]!;
export const phrase = (most: number): string => Array.from({ length: 1 + Math.floor(random() * most) }, word).join(" ");

export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

export interface Track {
  title: string;
  artist: string;
  album: string;
  genre: number;
}

export function madeUpTracks(count: number): Track[] {
  let [artist, album, genre] = ["", "", 0];
  return Array.from({ length: count }, (_, n) => {
    if (n % 24 === 0) [artist, genre] = [`${pick(rare)} ${pick(rare)}`, pick([17, 17, 13, 8, 32, 2])];
    if (n % 12 === 0) album = phrase(3);
    // An ID3v1 field holds 30 letters.
    return { title: phrase(5).slice(0, 30).trim(), artist, album, genre };
  });
}

export function silentMp3(seconds: number): Buffer {
  const untagged = `-loglevel error -f lavfi -i anullsrc=r=8000:cl=mono -t ${seconds} -id3v2_version 0 -f mp3 -`;
  return execFileSync("ffmpeg", untagged.split(" "));
}

export function writeTracks(folder: string, tracks: Track[], sound: Buffer): void {
  for (const [n, { title, artist, album, genre }] of tracks.entries()) {
    const fields = [title, artist, album].map((text) => text.padEnd(30, "\0").slice(0, 30)).join("");
    const tag = Buffer.from(`TAG${fields}${1960 + (n % 60)}${"\0".repeat(30)}${String.fromCharCode(genre)}`, "latin1");
    writeFiles(folder, { [`${artist}/${album}/${(n % 12) + 1} - ${title}.mp3`]: Buffer.concat([sound, tag]) });
  }
}

/** Nine years past and one to come. One event in 200 is weekly. */
export function madeUpFeed(count: number): Buffer {
  const stamp = (ms: number): string => new Date(ms).toISOString().replace(/[-:]|\..*/g, "");
  const events = Array.from({ length: count }, (_, n) => {
    const startMs = Date.now() + ((n / count) * 10 - 9) * 365 * DAY_MS;
    return [
      `BEGIN:VEVENT\r\nUID:${n}\r\nSUMMARY:Event ${n}\r\nDESCRIPTION:${`${"words ".repeat(11)}\r\n `.repeat(6)}.`,
      `DTSTART;TZID=Europe/Rome:${stamp(startMs)}\r\nDTEND;TZID=Europe/Rome:${stamp(startMs + 3_600_000)}`,
      `${n % 200 ? "" : "RRULE:FREQ=WEEKLY\r\n"}END:VEVENT\r\n`,
    ].join("\r\n");
  });
  return Buffer.from(`BEGIN:VCALENDAR\r\n${events.join("")}END:VCALENDAR`);
}

const ROOMS = "Kitchen Lounge Bedroom Hall Office Garden Attic Cellar Snug Nursery".split(" ");
const THINGS = Object.entries({
  "ceiling light": "bulb",
  "desk lamp": "bulb",
  plug: "relay",
  shutter: "shutter",
  sensor: "climate-sensor",
});
export const DEVICE_STATE = {
  state: "ON",
  brightness: 127,
  color_temp: 370,
  color_mode: "color_temp",
  position: 0,
  temperature: 21.5,
  linkquality: 97,
  last_seen: "2027-03-10T15:00:00+01:00",
};

export function madeUpDevices(count: number): House {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => {
      const [thing, model] = THINGS[Math.floor(n / ROOMS.length) % THINGS.length]!;
      return [`${ROOMS[n % ROOMS.length]}/${thing} ${1 + Math.floor(n / 50)}`, [model, DEVICE_STATE]];
    }),
  );
}
