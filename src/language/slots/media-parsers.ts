import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { deviceParsers } from "../media/device.ts";
import { phraseParser } from "../media/phrases.ts";
import { titleParsers } from "../media/title.ts";
import { plain, written } from "../words.ts";
import { nameParser } from "./name.ts";
import type { SlotParser } from "./parser.ts";

export function mediaParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  const { media, numbers } = pack;
  const name = nameParser(pack, lexicon);
  const notTown = new Set(media.notTown.map(plain));
  const titles = titleParsers(pack, lexicon);
  const things = Object.values(media.devices).flatMap(({ general, particular }) => [...general, ...particular]);
  const household = new Set([...things, ...media.rooms, ...media.notMusic].map(plain));
  const determiners = new Set(media.determiners.map(plain));
  return {
    ...titles,
    /** After a verb such as "put", which only means "play" if a name follows that is no food or thing of the house. */
    plainTitle: {
      ...titles.title!,
      maxWords: 5,
      fit(word, before) {
        if (household.has(word) || lexicon.itemName([word])) return undefined;
        return determiners.has(word) && !before.length ? "familiar" : name.fit(word, before);
      },
    },
    ...deviceParsers(pack, name, lexicon),
    room: phraseParser(media.rooms),
    colour: phraseParser(Object.keys(media.colours)),
    scene: phraseParser(media.scenes),
    town: {
      maxWords: 5,
      fit(word, before) {
        // A comma may set off its state or country, but not the "mate" of "in Leeds, mate".
        const last = before.at(-1);
        if (last?.pause && (!last.raw.includes(",") || pack.cues.idle.includes(word))) return undefined;
        // "New" begins many a town, though it cannot be part of a timer's name.
        if (media.townWords.includes(word)) return "free";
        return notTown.has(word) || word === numbers.and || !name.fit(word, []) ? undefined : "free";
      },
      fitStart: (prefix) => name.fitStart(prefix) && "free",
      parse: (words) => (media.townWords.includes(words.at(-1)!.text) ? undefined : written(words)),
      ending: () => "open",
    },
  };
}
