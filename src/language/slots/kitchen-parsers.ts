import type { Pack } from "../../core/pack.ts";
import { ingredientParser } from "../kitchen/ingredient.ts";
import { listParser } from "../kitchen/list-name.ts";
import { measureParser, unitParser } from "../kitchen/measure.ts";
import { sumParser } from "../kitchen/sum.ts";
import { tasksParser } from "../kitchen/tasks.ts";
import type { Lexicon } from "../lexicon.ts";
import { itemsParser } from "./items.ts";
import type { SlotParser } from "./parser.ts";

export function kitchenParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  return {
    items: itemsParser(pack, lexicon),
    plainItems: itemsParser(pack, lexicon, { only: "plain" }),
    knownItems: itemsParser(pack, lexicon, { only: "known" }),
    tasks: tasksParser(pack),
    list: listParser(pack, lexicon),
    unit: unitParser(pack),
    measure: measureParser(pack),
    looseMeasure: measureParser(pack, true),
    ingredient: ingredientParser(pack, lexicon),
    sum: sumParser(pack),
    operand: sumParser(pack, true),
  };
}
