import { distance } from "fastest-levenshtein";
import type { Context } from "../../core/action.ts";
import type { Pack } from "../../core/pack.ts";
import type { OwnerCommand } from "../../core/setting-groups/workspace.ts";
import { optional } from "../../core/slots.ts";
import { soundOf } from "../../language/media/likeness.ts";
import { lookUp, textsOf, wordsOf } from "../../language/words.ts";
import { anyWords, type Phrasebook, phrasebookOf } from "../common/phrasebook.ts";

/** The share of letters that may differ in a phrase that is offered as a guess. */
const MOST_UNLIKE = 0.3;

/** Equal for "Back-up two" and "backup 2". */
const keyOf = (texts: string[], { numbers }: Pack): string =>
  texts.map((text) => lookUp(numbers.values, text) ?? text).join("");

export function commandFor(phrase: string, { settings, pack }: Context): OwnerCommand | undefined {
  const key = keyOf(textsOf(phrase), pack);
  return settings.commands.find(({ phrases }) => phrases.some((each) => keyOf(textsOf(each), pack) === key));
}

let compiled: { key: string; book: Phrasebook } | undefined;

function bookOf({ settings, pack }: Context): Phrasebook {
  const phrases = settings.commands.flatMap((command) => command.phrases);
  const key = JSON.stringify([pack.locale, settings["wake.phrases"], phrases]);
  if (compiled?.key !== key) {
    const byKey = new Map(phrases.map((phrase) => [keyOf(textsOf(phrase), pack), phrase]));
    // An owner's phrase may itself hold a polite word, so the longest one wins.
    const phrase = anyWords(
      (words) =>
        byKey.get(
          keyOf(
            words.map(({ text }) => text),
            pack,
          ),
        ),
      { maxWords: 24 },
    );
    const text = anyWords((words) => words.map((word) => word.text).join(" "), { maxWords: 24 });
    const slots = { phrase: optional("text") };
    compiled = {
      key,
      book: phrasebookOf(pack, {
        slots,
        parsers: { phrase, text },
        wakePhrases: settings["wake.phrases"],
        fillers: pack.fillers,
      }),
    };
  }
  return compiled.book;
}

const framed = (template: string, { frame }: Pack): string => `${frame.before} (${template}) ${frame.after}`;

/** The words that stop it, take something back or answer a question always do just that. */
function isReserved(text: string, context: Context): boolean {
  const sentences = context.pack.skills.flatMap(({ sentences, answers }) =>
    [sentences.stop, sentences.undo, answers?.consent].flatMap((some) => some ?? []),
  );
  return !!bookOf(context)(framed(sentences.join("|"), context.pack), wordsOf(text));
}

/** The owner's phrase that was said, give or take case, punctuation and politeness. */
export function phraseIn(text: string, context: Context): string | undefined {
  if (!context.settings.commands.length) return undefined;
  const phrase = commandFor(text, context)
    ? text
    : bookOf(context)(framed("{phrase:phrase}", context.pack), wordsOf(text))?.phrase;
  return typeof phrase === "string" && !isReserved(text, context) ? phrase : undefined;
}

/** The owner's phrase that is spelt or sounds most like what was said. */
export function phraseLike(text: string, context: Context): string | undefined {
  const { pack, settings } = context;
  const core = settings.commands.length && bookOf(context)(framed("{phrase}", pack), wordsOf(text))?.phrase;
  if (typeof core !== "string") return undefined;
  const said = core.split(" ");
  const negated = (texts: string[]): boolean => texts.some((each) => pack.negators.includes(each));
  const spelt = (texts: string[]): string =>
    keyOf(
      texts.filter((each) => !pack.items.articles.includes(each)),
      pack,
    );
  const forms = [spelt, (texts: string[]) => spelt(texts.toSorted())];
  const scored = settings.commands
    .flatMap((command) => command.phrases)
    .filter((phrase) => negated(textsOf(phrase)) === negated(said))
    .map((phrase) => {
      const texts = textsOf(phrase);
      const apart = forms.map(
        (form) => distance(form(said), form(texts)) / Math.max(form(said).length, form(texts).length),
      );
      const sound = soundOf(spelt(said));
      return {
        phrase,
        unlike: Math.min(...apart, sound.length > 3 && sound === soundOf(spelt(texts)) ? MOST_UNLIKE : 1),
      };
    });
  const best = scored.filter(({ unlike }) => unlike <= MOST_UNLIKE).sort((a, b) => a.unlike - b.unlike);
  return best.find(({ phrase }) => !isReserved(phrase, context))?.phrase;
}
