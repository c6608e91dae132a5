import { readFile } from "node:fs/promises";
import type { EngineLink } from "../core/engines.ts";
import { type EarsSetup, languageOf, type ModelChoice } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import { createLanguage } from "../language/language.ts";
import { grammarPairs } from "../speech/hearing/grammar-pairs.ts";
import { withLarger } from "../speech/hearing/larger.ts";
import type { ListenerParts } from "../speech/hearing/listener.ts";
import { createRecogniser } from "../speech/hearing/recogniser.ts";
import { HUM, isSpared, trialMs } from "../speech/hearing/speed.ts";
import type { SpeechModel } from "../speech/model/types.ts";
import { createEchoCanceller } from "../speech/sound/echo.ts";
import { withKeywords } from "../speech/wake/keyword-spotter.ts";
import { createSpotter, type Spotter } from "../speech/wake/spotter.ts";
import { loadMoonshine, loadVad, loadWhisper } from "./load-models.ts";

export const wordPairsFile = ({ locale }: Pack): URL =>
  new URL(`../../models/word-pairs.${locale}.json`, import.meta.url);

async function choose(
  base: SpeechModel | undefined,
  wanted: EarsSetup["secondOpinion"],
): Promise<ModelChoice | undefined> {
  if (!base) return undefined;
  const ms = Math.round(Math.min(await trialMs(base), await trialMs(base)));
  return { type: "choice", trialMs: ms, sparing: isSpared(wanted, ms) };
}

/** Loads the models that listening needs, and runs each once so that the first request is as quick as the rest. */
export async function loadListenerParts(
  setup: EarsSetup,
  { transcribe, keywords }: EngineLink = {},
): Promise<ListenerParts & { choice: ModelChoice | undefined; newSpotter(): Promise<Spotter> }> {
  const { folders, pack, signatures, phrases, sensitivity, irreversible } = setup;
  const tiny = await loadMoonshine(folders.tiny);
  const base = languageOf(pack) === "en" ? await loadMoonshine(folders.base, tiny.vocabulary) : undefined;
  const first = base ? tiny : await loadWhisper(folders.base, languageOf(pack));
  const language = createLanguage(pack, signatures, phrases);
  const pairs = base
    ? JSON.parse(await readFile(wordPairsFile(pack), "utf8"))
    : grammarPairs(language, (await import(`../packs/${languageOf(pack)}/practice.ts`)).practice);
  const choice = await choose(base, setup.secondOpinion);
  const own = createRecogniser({ first, base, language, pairs, irreversible, sparing: choice?.sparing ?? false });
  await own.recognise({ audio: HUM, speechMs: 1000, lead: undefined, expecting: {} });
  const recogniser = transcribe ? withLarger(own, transcribe, language) : own;

  async function newSpotter(): Promise<Spotter> {
    const spotter = await createSpotter({ tiny, base: base ?? tiny, phrases, sensitivity });
    keywords?.listenFor({ phrases, sensitivity });
    return keywords ? withKeywords(spotter, keywords, phrases) : spotter;
  }
  return {
    choice,
    newSpotter,
    vad: await loadVad(),
    spotter: await newSpotter(),
    canceller: setup.echoCancelling ? await createEchoCanceller() : undefined,
    recogniser,
    language,
    phrases,
  };
}
