import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { durationParser } from "./duration.ts";
import { itemsParser } from "./items.ts";
import { nameParser } from "./name.ts";
import type { SlotParser } from "./parser.ts";
import { positionParser } from "./position.ts";

/** By slot type, and the variants that a sentence can ask for with `{slot:parser}`. */
export function slotParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  return {
    duration: durationParser(pack),
    looseDuration: durationParser(pack, { loose: true }),
    lessDuration: durationParser(pack, { negative: true }),
    name: nameParser(pack, lexicon),
    position: positionParser(pack),
    items: itemsParser(pack, lexicon),
    plainItems: itemsParser(pack, lexicon, { only: "plain" }),
    knownItems: itemsParser(pack, lexicon, { only: "known" }),
  };
}
