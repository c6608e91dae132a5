import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { byEspeak, withAccent } from "../../bench/languages.ts";
import { openRoom } from "../../bench/live-room.ts";
import { joined, silence } from "../../bench/scenes.ts";
import { defaultShelf } from "../../src/adapters/models/manifest.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { hearRequest } from "../../src/speech/hearing/recorded.ts";
import { appended, textOfBytes } from "../../src/speech/model/split-letters.ts";
import { createWhisperVocabulary } from "../../src/speech/model/vocabulary.ts";
import { earFolders, earModels, earsSetup } from "../../src/wiring/ears.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { voiceModel } from "../../src/wiring/voice.ts";
import { loadListenerParts } from "../../src/workers/load-listener.ts";
import { loadPiper } from "../../src/workers/load-piper.ts";
import { models } from "../support/models.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quietly, speech } from "../support/speech.ts";

const folders = await earFolders(false, "it");

test("each language has its own models and voice, and English none of theirs", async () => {
  const needs = async (language) => [
    ...Object.values(earModels(language)),
    voiceModel({ ...defaultSettings(), "voice.name": "john" }, await loadPack(language)),
  ];
  expect(await needs("en")).toEqual(["moonshine-tiny", "moonshine-base", "voice-john"]);
  for (const language of ["it", "sv", "id"]) {
    const [wake, hearing, voice] = await needs(language);
    expect([wake, hearing]).toEqual(["moonshine-tiny", "whisper-base"]);
    expect(defaultShelf().models[voice].files[0].path).toMatch(new RegExp(`^${language}/`));
  }
});

test("letters that Whisper's tokens split are put together", () => {
  const vocabulary = createWhisperVocabulary(
    JSON.parse(readFileSync(join(folders.base, "tokenizer.json"), "utf8")),
    "sv",
  );
  const byByte = [...Buffer.from("Ångström")].map((byte) => textOfBytes([byte]));
  expect(byByte.reduce(appended)).toBe("Ångström");
  for (const text of ["RÄKSMÖRGÅS", "PERCHÉ Ù Ì", "crème brûlée"]) {
    expect(vocabulary.encode(text).map(vocabulary.text).reduce(appended)).toBe(` ${text}`);
  }
});

test("a Piper voice that was exported with other names says a clause in one piece", async () => {
  const path = join(models.voice, "en_US-bryce-medium.onnx");
  const renamed = Buffer.from(readFileSync(path, "latin1").replaceAll("/Mul_7_output_0", "/Mul_X_output_0"), "latin1");
  const copy = join(scratchFolder(), "renamed.onnx");
  writeFileSync(copy, renamed);
  copyFileSync(`${path}.json`, `${copy}.json`);
  const { piper } = await loadPiper(copy, { speed: 1, noise: 0 });
  const pieces = await Array.fromAsync(piper("tˈaɪmɚ."));
  expect(pieces.map(({ last, samples }) => [last, samples.some((sample) => sample > 0.05)])).toEqual([[true, true]]);
});

test("Whisper makes nothing of silence, clatter or a running tap, even when they are taken for a voice", async () => {
  const parts = await loadListenerParts(earsSetup(folders, await loadPack("it"), defaultSettings()));
  for (const noise of [silence(2), await speech("dishes"), await speech("tap")]) {
    expect((await hearRequest(parts, [noise])).text).toBe("");
    const { verdict } = await parts.recogniser.recognise({
      audio: noise.slice(0, 24_000),
      speechMs: 900,
      expecting: {},
    });
    expect(["unclear", "empty"]).toContain(verdict.kind);
  }
});

// Synthetic speech is hard for Whisper to make out, so these are among the commands that it gets right.
describe.each([
  ["it", byEspeak, "Metti un timer di venti minuti per la pasta.", "timer.start", /20 minuti/],
  ["sv", withAccent, "Vilken dag är det idag?", "clock.date", /(mån|tis|ons|tors|fre|lör|sön)dag/i],
  ["id", byEspeak, "Hari ini tanggal berapa?", "clock.date", /senin|selasa|rabu|kamis|jumat|sabtu|minggu/i],
])("a speaker set to %s", (language, say, command, id, confirmation) => {
  test("wakes, acts and answers aloud", async () => {
    const [spoken] = await say(language, [command]);
    const settings = [`language=${language}`, "sounds=false"];
    const room = openRoom({ state: scratchFolder(), noise: await quietly("tap", 40), settings });
    onTestFinished(() => room.close());
    await room.wait("ready", 0, 150);
    const { startS } = await room.say(joined([await speech("real-jarvis", 0.2), spoken]));
    const reply = await room.wait("reply", startS, 40);
    expect(room.events("action"), `${room.events("heard")[0]?.text}\n${room.log()}`).toMatchObject([{ id }]);
    expect(reply.text).toMatch(confirmation);
    await vi.waitUntil(() => room.firstSoundS(reply.atS), { timeout: 30_000 });
  });
});
