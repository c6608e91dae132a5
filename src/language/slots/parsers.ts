import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { durationParser } from "./duration.ts";
import { kitchenParsers } from "./kitchen-parsers.ts";
import { mediaParsers } from "./media-parsers.ts";
import { dishParser, nameParser } from "./name.ts";
import { numberParser } from "./number.ts";
import type { SlotParser } from "./parser.ts";
import { positionParser } from "./position.ts";
import { textParser } from "./text.ts";
import { timeParsers } from "./time-parsers.ts";

/** By slot type, and the variants that a sentence can ask for with `{slot:parser}`. */
export function slotParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  return {
    duration: durationParser(pack),
    looseDuration: durationParser(pack, { loose: true }),
    lessDuration: durationParser(pack, { negative: true }),
    freshDuration: durationParser(pack, { fresh: true }),
    name: nameParser(pack, lexicon),
    dish: dishParser(pack, lexicon),
    number: numberParser(pack),
    position: positionParser(pack),
    text: textParser,
    ...timeParsers(pack),
    ...kitchenParsers(pack, lexicon),
    ...mediaParsers(pack, lexicon),
  };
}
