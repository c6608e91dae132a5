import { SAMPLE_RATE } from "../../core/audio.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import type { SpeechModel } from "../model/types.ts";
import { guidedSearch, type Searched } from "./guided-search.ts";
import { judge, type Verdict } from "./verdict.ts";

/** Nobody speaks faster than this, so a longer transcript is the model going round in a loop. */
const TOKENS_PER_SECOND = 7;

export interface Utterance {
  audio: Float32Array;
  /** The wake phrase, if the audio begins with it. */
  lead: string | undefined;
  expecting: Expectation;
}

export interface Opinion {
  verdict: Verdict;
  /** Asks the larger model too. */
  second(): Promise<Verdict>;
}

export type Recogniser = (utterance: Utterance) => Promise<Opinion>;

export function createRecogniser(tiny: SpeechModel, base: SpeechModel, language: Language): Recogniser {
  async function search(
    model: SpeechModel,
    { audio, lead, expecting }: Utterance,
    drafts: number[][],
  ): Promise<Searched> {
    const { vocabulary } = model;
    const leadTokens = lead ? vocabulary.encode(lead.charAt(0).toUpperCase() + lead.slice(1)) : [];
    const decoding = await model.listen(audio);
    // The two models share their tokens, and one call over a likely path is far cheaper than a call for each step.
    await decoding.nodes([leadTokens, ...drafts.map((tokens) => [...leadTokens, ...tokens])]);
    const maxTokens = Math.ceil((audio.length / SAMPLE_RATE) * TOKENS_PER_SECOND) + 4;
    return guidedSearch(decoding, vocabulary, { start: language.start(expecting), lead: leadTokens, maxTokens });
  }

  return async (utterance) => {
    const first = await search(tiny, utterance, []);
    const drafts = [first.open, ...first.guided.slice(0, 1)].map(({ tokens }) => tokens);
    return {
      verdict: judge([first], language),
      second: async () => judge([first, await search(base, utterance, drafts)], language),
    };
  };
}
