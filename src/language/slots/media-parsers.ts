import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import type { SlotParser } from "./parser.ts";

export function mediaParsers(_pack: Pack, _lexicon: Lexicon): Record<string, SlotParser> {
  return {};
}
