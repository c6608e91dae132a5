import { SAMPLE_RATE } from "../../core/audio.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import type { SpeechModel } from "../model/types.ts";
import { borneOut } from "./guard.ts";
import { type Breadth, type Candidate, guidedSearch, type Searched } from "./guided-search.ts";
import { meaningOf } from "./readings.ts";
import { startSpelling } from "./spelling.ts";
import { judge, type Verdict } from "./verdict.ts";
import { createWordOdds, type WordPairs } from "./word-odds.ts";

/** Nobody speaks faster than this, so a longer transcript is the model going round in a loop. */
const TOKENS_PER_SECOND = 7;
/** Set by the recognition part of `npm run bench`. */
const FIRST: Breadth = { inGrammar: 5, outside: 2, margin: 6 };
const GLANCE: Breadth = { inGrammar: 1, outside: 0, margin: 1 };
const WIDE: Breadth = { inGrammar: 8, outside: 3, margin: 8 };
/** Set by bench/languages.ts. */
const ALONE: Breadth = { inGrammar: 2, outside: 1, margin: 5, weak: { tried: 80, familiar: 4 } };
/** More speech than the wake phrase's own tail. */
const GOES_ON_MS = 300;
/** How many of each model's best readings the other is asked about. */
const EXCHANGED = 4;

export interface Utterance {
  audio: Float32Array;
  /** How much of it is speech, apart from the wake phrase. */
  speechMs: number;
  /** The wake phrase, if the audio begins with it. */
  lead: string | undefined;
  expecting: Expectation;
}

export interface Opinion {
  verdict: Verdict;
  /** Asks the larger model too. */
  second(): Promise<Verdict>;
  /** Asks the owner's larger recogniser, if there is one. Gives what to do to the device's verdict, and never rejects. */
  larger?(signal: AbortSignal): Promise<(own: Verdict) => Verdict>;
}

export interface Recogniser {
  recognise(utterance: Utterance): Promise<Opinion>;
  /** The household's own words, which it leans towards from now on. */
  setNames(names: string[]): void;
  /** Waits for the larger recogniser, which a recording played faster than time would otherwise outrun. */
  answered?(): Promise<unknown>;
}

export interface RecogniserParts {
  first: SpeechModel;
  /** Gives second opinions, and shares the first's tokens. Without it, the first is Whisper and has the last word. */
  base: SpeechModel | undefined;
  language: Language;
  pairs: WordPairs;
  irreversible: string[];
  /** Whether `base` is to be asked less often. */
  sparing: boolean;
}

export function createRecogniser(parts: RecogniserParts): Recogniser {
  const { first: tiny, base, language, pairs, irreversible, sparing } = parts;
  const { vocabulary } = tiny;
  const oddsWith = createWordOdds(pairs, language, vocabulary, !base);
  let odds = oddsWith([]);

  /** One model's view of the utterance. What it has worked out is kept, so a wider search pays only for what is new. */
  async function listen(model: SpeechModel, { audio, speechMs, lead: phrase, expecting }: Utterance) {
    // Whisper takes an English name for the whole of what was said, unless it is told that the sentence goes on.
    const comma = !base && speechMs >= GOES_ON_MS ? "," : "";
    const lead = phrase ? vocabulary.encode(phrase.charAt(0).toUpperCase() + phrase.slice(1) + comma) : [];
    const decoding = await model.listen(audio);
    const maxTokens = Math.ceil((audio.length / SAMPLE_RATE) * TOKENS_PER_SECOND) + 4;
    const start = startSpelling(language.start(expecting), odds);
    /** This model's score for another's candidates. One call over whole paths is far cheaper than one for each step. */
    async function rescored(others: Candidate[]): Promise<Candidate[]> {
      const [first, ...ends] = await decoding.nodes([lead, ...others.map(({ tokens }) => [...lead, ...tokens])]);
      return others.map((other, n) => ({
        ...other,
        score: ends[n]!.score + ends[n]!.next[vocabulary.end]! - first!.score,
      }));
    }
    return {
      rescored,
      search: (breadth: Breadth) => guidedSearch(decoding, vocabulary, { start, lead, maxTokens, breadth }),
      async adopt({ open, candidates }: Searched, others: Candidate[]): Promise<Searched> {
        const fresh = others.filter(({ text }) => !candidates.some((own) => own.text === text));
        return { open, candidates: [...candidates, ...(await rescored(fresh))] };
      },
    };
  }

  return {
    async recognise(utterance) {
      const honesty = utterance.expecting.model ? language.honesty : undefined;
      const grounds = { pack: language.pack, irreversible, speechMs: utterance.speechMs, honesty, sparing };
      const small = await listen(tiny, utterance);
      const first = await small.search(base ? FIRST : ALONE);
      const verdict = base ? judge([first], grounds, false) : judge([borneOut(first)], grounds, true);

      async function second(): Promise<Verdict> {
        if (!base) return verdict;
        const large = await listen(base, utterance);
        const favourites = favouritesOf(first);
        await large.rescored(favourites);
        const together = async (breadth: Breadth): Promise<Verdict> => {
          const found = await large.search(breadth);
          return judge(
            [await small.adopt(first, favouritesOf(found)), await large.adopt(found, favourites)],
            grounds,
            true,
          );
        };
        if (verdict.talk && verdict.doubt === "wording") {
          const talk = await together(GLANCE);
          return talk.talk && talk.kind === "other" && !talk.begun ? talk : together(WIDE);
        }
        // Mostly the larger model agrees at a glance.
        const glance = verdict.plain ? await together(GLANCE) : undefined;
        return glance?.meaning === verdict.meaning && !glance.heard.rival && glance.ending !== "unfinished"
          ? glance
          : together(WIDE);
      }
      return { verdict, second };
    },
    setNames(names) {
      language.lexicon.setHousehold(names);
      odds = oddsWith(names);
    },
  };
}

/** Of two cuts of one request, the first unless the other is the better command. */
export function either(first: Opinion, other: Opinion): Opinion {
  const worth = ({ kind, clear }: Verdict): number => Number(kind === "command") + Number(clear);
  const better = (a: Verdict, b: Verdict): Verdict => (worth(b) > worth(a) ? b : a);
  return {
    verdict: better(first.verdict, other.verdict),
    larger: first.larger,
    async second() {
      const verdict = await first.second();
      return verdict.clear ? verdict : better(verdict, await other.second());
    },
  };
}

/** The best wording of the best few readings, the best command among them. */
function favouritesOf({ candidates }: Searched): Candidate[] {
  const distinct = Array.from(Map.groupBy(candidates, meaningOf).values(), ([best]) => best!);
  const commands = distinct.filter(({ match }) => match);
  return [...new Set([...distinct.slice(0, 2), ...commands])].slice(0, EXCHANGED);
}
