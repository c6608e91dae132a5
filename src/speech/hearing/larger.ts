import type { Transcribe } from "../../core/engines.ts";
import { MAX_REQUEST_LENGTH } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import { textsOf } from "../../language/words.ts";
import { changesNumber, lettersOf, likeness, mostLettersIn } from "./guard.ts";
import { meaningOf } from "./readings.ts";
import type { Recogniser, Utterance } from "./recogniser.ts";
import type { Verdict } from "./verdict.ts";

/** Large models write "Thank you" for noise. A real transcript has this share of letters in common with the device's. */
const LEAST_LIKENESS = 0.3;
/** A name is spelled many ways. */
const LEAD_LIKENESS = 0.5;

/** Drops the first words that are most like the wake phrase, with any greeting. */
function afterLead(words: string[], lead: string, greetings: string[]): string[] {
  const forms = [lead, ...greetings.map((greeting) => `${greeting} ${lead}`)];
  const scores = words
    .slice(0, textsOf(lead).length + 2)
    .map((_, n) => Math.max(...forms.map((form) => likeness(words.slice(0, n + 1).join(" "), form))));
  const best = Math.max(...scores);
  return best >= LEAD_LIKENESS ? words.slice(scores.indexOf(best) + 1) : words;
}

/** The device's verdict, in the larger recogniser's words where those can be believed. */
function reworded(
  own: Verdict,
  transcript: string,
  { lead, speechMs, expecting }: Utterance,
  language: Language,
): Verdict {
  const { pack } = language;
  // Sounds are described in brackets, and some models write only capitals.
  const spoken = transcript.slice(0, MAX_REQUEST_LENGTH).replace(/\[.*?\]|\(.*?\)|\*.*?\*/g, " ");
  const words = (/\p{Ll}/u.test(spoken) ? spoken : spoken.toLowerCase()).match(/[^\s\p{Cc}]+/gu) ?? [];
  const text = (lead ? afterLead(words, lead, pack.greetings) : words).join(" ");
  if (lettersOf(text).length > mostLettersIn(speechMs) || likeness(text, own.heard.text) < LEAST_LIKENESS) return own;

  const match = language.match(text, expecting);
  const verdict: Verdict = { ...own, heard: { text }, doubt: "none" };
  if (own.kind !== "command") {
    if (!match) return { ...verdict, kind: "other" };
    const meaning = meaningOf({ match, text });
    // The device had every command in mind and heard none, so the person is given time to go on.
    return {
      ...verdict,
      kind: "command",
      meaning,
      talk: false,
      ending: match.ending === "unfinished" ? "unfinished" : "open",
    };
  }
  // Only the free text of a command is at stake: its actions and numbers were heard through the grammar.
  const actions = (each: typeof match): string => String(each?.calls.map(({ id }) => id));
  const same = actions(match) === actions(language.match(own.heard.text, expecting));
  return same && !own.heard.rival && !changesNumber(own.heard, { text }, pack) ? verdict : own;
}

/** Adds the owner's larger recogniser to every opinion. Whether it is asked is up to the capture. */
export function withLarger(recogniser: Recogniser, transcribe: Transcribe, language: Language): Recogniser {
  let latest: Promise<unknown> = Promise.resolve();
  return {
    ...recogniser,
    answered: () => latest,
    async recognise(utterance) {
      return {
        ...(await recogniser.recognise(utterance)),
        larger(signal) {
          const amendment = transcribe(utterance.audio, signal).then(
            (text) => (own: Verdict) => (text ? reworded(own, text, utterance, language) : own),
          );
          latest = amendment;
          return amendment;
        },
      };
    },
  };
}
