import { SAMPLE_RATE } from "../../core/audio.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import type { SpeechModel } from "../model/types.ts";
import { guidedSearch, type Searched } from "./guided-search.ts";
import { type Grounds, judge, type Verdict } from "./verdict.ts";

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

export interface Recogniser {
  recognise(utterance: Utterance): Promise<Opinion>;
  /** The household's own words, which it leans towards from now on. */
  setNames(names: string[]): void;
}

export function createRecogniser(
  tiny: SpeechModel,
  base: SpeechModel,
  language: Language,
  irreversible: string[],
): Recogniser {
  const { lexicon, pack } = language;
  const groundsWith = (names: string[]): Grounds => ({
    language,
    irreversible,
    usualNames: new Set([...pack.usualNames, ...names].map(lexicon.keyOf)),
  });
  let grounds = groundsWith([]);

  return {
    async recognise(utterance) {
      const first = await search(tiny, language, utterance, []);
      const drafts = [first.open, ...first.guided.slice(0, 1)].map(({ tokens }) => tokens);
      return {
        verdict: judge([first], grounds),
        second: async () => judge([first, await search(base, language, utterance, drafts)], grounds),
      };
    },
    setNames(names) {
      lexicon.setHousehold(names);
      grounds = groundsWith(names);
    },
  };
}

/** `drafts` are likely transcripts. One model call over a whole path is far cheaper than a call for each step. */
export async function search(
  model: SpeechModel,
  language: Language,
  utterance: Utterance,
  drafts: number[][],
): Promise<Searched> {
  const { audio, lead, expecting } = utterance;
  const { vocabulary } = model;
  const leadTokens = lead ? vocabulary.encode(lead.charAt(0).toUpperCase() + lead.slice(1)) : [];
  const decoding = await model.listen(audio);
  await decoding.nodes([leadTokens, ...drafts.map((tokens) => [...leadTokens, ...tokens])]);
  const maxTokens = Math.ceil((audio.length / SAMPLE_RATE) * TOKENS_PER_SECOND) + 4;
  return guidedSearch(decoding, vocabulary, { start: language.start(expecting), lead: leadTokens, maxTokens });
}
