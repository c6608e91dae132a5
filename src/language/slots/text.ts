import { written } from "../words.ts";
import type { SlotParser } from "./parser.ts";

export const textParser: SlotParser = {
  maxWords: 400,
  fit: () => "free",
  fitStart: () => "free",
  parse: (words) => written(words) || undefined,
  ending: () => "open",
};
