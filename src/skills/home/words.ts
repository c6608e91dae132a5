import type { Context } from "../../core/action.ts";
import type { DeviceKind } from "../../core/home.ts";
import type { Pack } from "../../core/pack.ts";
import { withFigures } from "../../language/media/phrases.ts";
import { readingsOf } from "../../language/spelling.ts";
import { plain, textsOf, type Word, wordsOf } from "../../language/words.ts";

interface Noun {
  keys: string[];
  kind: DeviceKind;
  /** It stands for any device of its kind. */
  general: boolean;
}

/** The pack's words for the home, as keys that are equal for "Lamp two" and "lamps 2". */
export interface HomeWords {
  keysOf(text: string): string[];
  /** One key for all the words that are much the same thing, such as "lamp" and "light". */
  family(key: string): string;
  /** The noun that the other keys describe. */
  headOf(keys: string[]): Noun | undefined;
  generalOf(kind: DeviceKind): string[];
  /** Whether the keys hold one of the phrases. */
  holds(keys: string[], phrases: string[]): boolean;
  isPlural(text: string): boolean;
}

export const indexIn = (keys: string[], part: string[]): number =>
  keys.findIndex((_, at) => part.every((key, n) => keys[at + n] === key));

const compiled = new WeakMap<Pack, HomeWords>();

function compile({ pack: { media, numbers, nounFirst, joining }, keyOf }: Context): HomeWords {
  const minor = new Set(media.home.minor);
  const rooms = new Set(media.rooms.map(plain));
  /** "Sovrumslampa" names a room and a lamp. */
  const partsOf = (word: Word): string[] =>
    ((joining && readingsOf(word, joining).find(([start]) => rooms.has(start!.text))) ?? [word]).map(
      ({ text }) => text,
    );
  const keysOf = (text: string): string[] =>
    withFigures(wordsOf(text).flatMap(partsOf), numbers)
      .filter((word) => !minor.has(word))
      .map(keyOf);
  const phrases = new Map<string, string[]>();
  const phraseOf = (text: string): string[] => phrases.get(text) ?? phrases.set(text, keysOf(text)).get(text)!;
  const nouns = Object.entries({ ...media.devices, ...media.home.nouns })
    .flatMap(([kind, { general, particular }]) =>
      [...general, ...particular].map((noun) => ({
        keys: keysOf(noun),
        kind: kind as DeviceKind,
        general: general.includes(noun),
      })),
    )
    // "Doors" is general and "door" is not, and the two have one key.
    .sort((a, b) => b.keys.length - a.keys.length || Number(a.general) - Number(b.general));
  const byLast = Map.groupBy(nouns, ({ keys }) => keys.at(-1));
  const general = Map.groupBy(
    nouns.filter(
      (noun) => noun.general && !nouns.some((other) => !other.general && other.keys.join() === noun.keys.join()),
    ),
    ({ kind }) => kind,
  );
  const families = new Map(
    media.home.alike.flatMap((alike) => alike.map((text) => [keysOf(text).join(" "), keysOf(alike[0]!).join(" ")])),
  );
  return {
    keysOf,
    family: (key) => families.get(key) ?? key,
    headOf(keys) {
      const first = nounFirst && keys.findIndex((_, at) => nouns.some((noun) => indexIn(keys, noun.keys) === at));
      if (typeof first === "number") return nouns.find((noun) => first >= 0 && indexIn(keys, noun.keys) === first);
      for (let end = keys.length; end > 0; end--) {
        const noun = byLast
          .get(keys[end - 1])
          ?.find((each) => each.keys.every((key, n) => keys[end - each.keys.length + n] === key));
        if (noun) return noun;
      }
      return undefined;
    },
    generalOf: (kind) => general.get(kind)?.flatMap(({ keys }) => keys) ?? [],
    holds: (keys, some) => some.some((phrase) => indexIn(keys, phraseOf(phrase)) >= 0),
    isPlural: (text) =>
      (nounFirst ? textsOf(text).slice(0, 1) : textsOf(text).slice(-1)).some(
        (word) => keyOf(word) !== word && !!byLast.get(keyOf(word)),
      ),
  };
}

export function wordsFor(context: Context): HomeWords {
  if (!compiled.has(context.pack)) compiled.set(context.pack, compile(context));
  return compiled.get(context.pack)!;
}
