import { isDeepStrictEqual } from "node:util";
import { understand } from "../src/assistant/understand.ts";
import type { Call } from "../src/core/action.ts";
import type { Heard } from "../src/core/hearing.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { hearRequest } from "../src/speech/hearing/recorded.ts";
import { earFolders, earsSetup } from "../src/wiring/ears.ts";
import { loadPack } from "../src/wiring/household.ts";
import { matcherFor } from "../src/wiring/matcher.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { loadListenerParts } from "../src/workers/load-listener.ts";
import { readRows } from "../train/matcher-lessons.ts";
import { percent } from "./figures.ts";
import { inRoom, joined, kitchenNoise, readClips, seeded, silence, withNoise } from "./scenes.ts";
import { spokenBy } from "./synthetic.ts";

const STRAY_SETS = ["speech/coffee-orders", "words/other", "background/false-activations"];
const STRAYS_EACH = 150;

/** A recording is heard right if it does just what its sentence does when typed. */
export async function benchRecognition(data: string): Promise<void> {
  const settings = defaultSettings();
  const parts = await loadListenerParts(earsSetup(await earFolders(), await loadPack(settings.language), settings));
  const { language } = parts;
  const situation = {
    language,
    matcher: () => matcherFor(language),
    embed: embedHere,
    conversation: {},
    nowMs: Date.now(),
    timeZone: "UTC",
  };
  async function callsOf(heard: Heard): Promise<Call[]> {
    const understood = await understand(heard, situation);
    return JSON.parse(JSON.stringify(understood.kind === "calls" ? understood.calls : []).toLowerCase());
  }

  async function measure(label: string, recordings: Float32Array[], texts: string[]): Promise<void> {
    let [right, wrong] = [0, 0];
    for (const [n, recording] of recordings.entries()) {
      const calls = await callsOf(await hearRequest(parts, [recording]));
      if (isDeepStrictEqual(calls, await callsOf({ text: texts[n] ?? "" }))) right++;
      else if (calls.length) wrong++;
    }
    console.log(
      `${label.padEnd(30)} right ${percent(right / recordings.length)}, wrong ${percent(wrong / recordings.length)} of ${recordings.length}`,
    );
  }

  const textsIn = async (set: string): Promise<string[]> =>
    (await readRows<{ text: string }>(data, set)).map(({ text }) => text);
  const [noise, random, sentences] = [await kitchenNoise(data), seeded(1), await textsIn("text/commands")];
  const spoken = [...(await spokenBy("john", sentences)), ...(await spokenBy("ljspeech", sentences))];
  const padded = spoken.map((speech) => joined([silence(0.4), speech, silence(0.6)]));
  await measure(
    "synthetic, quiet",
    padded.map((speech) => withNoise(speech, noise, 35, random)),
    [...sentences, ...sentences],
  );
  await measure(
    "synthetic, noisy room",
    padded.map((speech) => withNoise(inRoom(speech, random), noise, 12, random)),
    [...sentences, ...sentences],
  );
  await measure(
    "real recordings",
    await readClips(data, "speech/home-commands"),
    await textsIn("speech/home-commands"),
  );
  for (const set of STRAY_SETS) await measure(set, await readClips(data, set, STRAYS_EACH), []);
}
