import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import type { SlotParser } from "../slots/parser.ts";
import { plain, textsIn, written } from "../words.ts";
import { spoken, withFigures } from "./phrases.ts";

export function titleParsers({ media, numbers }: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  const determiners = new Set(media.determiners.map(plain));
  const any = (phrases: string[]): string => `(${phrases.map(plain).join("|")})`;
  const pointing = new RegExp(`(^| )${any(media.notInTitle)}( |$)`);
  const otherThing = new RegExp(
    `(^|(^| )${any(media.determiners)} (\\S+ ){0,2})${any(media.notMusic)}($| ${any(media.afterNotMusic)} )`,
  );

  /** After "the song", any words are a title. */
  const anyTitle: SlotParser = {
    maxWords: 16,
    fit: (word) => (lexicon.knows(word) ? "familiar" : "unfamiliar"),
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : "unfamiliar"),
    parse: (words) => (pointing.test(spoken(words)) ? undefined : written(words)),
    ending: () => "open",
  };
  const title: SlotParser = {
    ...anyTitle,
    fit: (word, before) => (!before.length && media.notTitleStart.includes(word) ? undefined : anyTitle.fit(word, [])),
    parse(words) {
      const empty = words.every(({ text }) => determiners.has(text));
      return empty || otherThing.test(spoken(words)) ? undefined : anyTitle.parse(words);
    },
  };
  const station: SlotParser = {
    ...title,
    maxWords: 8,
    fit: (word, before) => (media.stationWords.includes(word) ? "own" : title.fit(word, before)),
    parse(words) {
      const texts = textsIn(words);
      const figures = withFigures(texts, numbers).join(" ");
      return title.parse(words) && (figures === texts.join(" ") ? written(words) : figures);
    },
  };
  return {
    title,
    anyTitle,
    station,
    /** A name that says of itself that it is a station, as "Jazz FM" does. */
    evidentStation: {
      ...station,
      parse: (words) =>
        words.length > 1 && words.some(({ text }) => media.stationWords.includes(text))
          ? station.parse(words)
          : undefined,
    },
  };
}
