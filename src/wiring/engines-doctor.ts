import { openSherpaKeywords } from "../adapters/engines/sherpa.ts";
import type { WyomingInfo } from "../adapters/wyoming/client.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Clock, Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { inTime } from "../core/within.ts";

const DESCRIBE_MS = 5000;
/** The first trial may have to wait for a model to load. */
const LOAD_MS = 20_000;
const PARTS = { "hearing.url": "speech server", "hearing.model": "speech model", "voice.url": "voice server" };

/** The name of the server's program, if it offers what is needed. */
export function offersIn(info: WyomingInfo, kind: "asr" | "tts", language: string, voice: string | undefined): string {
  const [program] = info[kind];
  if (!program) throw new Fault(`it offers no ${kind === "asr" ? "speech to text" : "text to speech"}`);
  const offers = info[kind].flatMap(({ models, voices }) => voices ?? models ?? []);
  const chosen = offers.filter(({ name }) => voice === undefined || name === voice);
  if (voice && !chosen.length) throw new Fault(`it has no voice called "${voice}"`);
  const languages = chosen.flatMap((offer) => offer.languages ?? []);
  if (languages.length && !languages.some((each) => each.split(/[-_]/)[0] === language))
    throw new Fault(`${voice ? `"${voice}" is not` : "it has nothing"} for the language "${language}"`);
  return program.name.replace(/\p{Cc}/gu, "").slice(0, 60);
}

interface Examined {
  key: keyof typeof PARTS;
  place: string;
  patienceKey: string;
  patienceMs: number;
  trial(signal: AbortSignal): Promise<unknown>;
  describe?(signal: AbortSignal): Promise<string>;
  clock: Clock;
}

export async function examineEngine({
  key,
  place,
  patienceKey,
  patienceMs,
  trial,
  describe,
  clock,
}: Examined): Promise<Finding> {
  const part = PARTS[key];
  try {
    const name = describe ? `${await inTime(describe, DESCRIBE_MS, clock)} at ${place}` : `The model in ${place}`;
    await inTime(trial, LOAD_MS, clock);
    const beganMs = clock.steadyMs();
    await inTime(trial, LOAD_MS, clock);
    const tookMs = Math.round(clock.steadyMs() - beganMs);
    const detail = `${name} did a short trial in ${tookMs} ms.`;
    if (tookMs <= patienceMs) return { part, status: "ok", detail };
    return {
      part,
      status: "warn",
      detail,
      mend: `That is too slow to be used. Choose a smaller model, or raise ${patienceKey}.`,
    };
  } catch (error) {
    const mend = `Check ${key}. Meanwhile the device's own models do the work.`;
    return { part, status: "fail", detail: `${place} cannot be used: ${messageOf(error)}.`, mend };
  }
}

export async function examineKeywords(folder: string, settings: Settings, clock: Clock): Promise<Finding> {
  const part = "keyword model";
  const ignore = (): void => {};
  const worker = openSherpaKeywords({
    folder,
    phrases: settings["wake.phrases"],
    sensitivity: settings["wake.sensitivity"],
    clock,
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    onKeyword: ignore,
    onWorking: ignore,
  });
  try {
    await worker.ready;
    return { part, status: "ok", detail: `The model in ${folder} loads, and can spell the wake phrases.` };
  } catch (error) {
    const mend = "Check wake.model. Meanwhile the device's own models hear the wake phrases.";
    return { part, status: "fail", detail: `${messageOf(error)}.`, mend };
  } finally {
    await worker.close();
  }
}
