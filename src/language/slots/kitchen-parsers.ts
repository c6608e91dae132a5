import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { itemsParser } from "./items.ts";
import type { SlotParser } from "./parser.ts";

export function kitchenParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  return {
    items: itemsParser(pack, lexicon),
    plainItems: itemsParser(pack, lexicon, { only: "plain" }),
    knownItems: itemsParser(pack, lexicon, { only: "known" }),
  };
}
