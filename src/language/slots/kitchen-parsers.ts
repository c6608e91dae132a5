import type { Pack } from "../../core/pack.ts";
import { ingredientParser } from "../kitchen/ingredient.ts";
import { listParser } from "../kitchen/list-name.ts";
import { measureParser, unitParser } from "../kitchen/measure.ts";
import { sumParser } from "../kitchen/sum.ts";
import { tasksParser } from "../kitchen/tasks.ts";
import type { Lexicon } from "../lexicon.ts";
import { lookUp } from "../words.ts";
import { itemsParser } from "./items.ts";
import type { SlotParser } from "./parser.ts";

export function kitchenParsers(pack: Pack, lexicon: Lexicon): Record<string, SlotParser> {
  const known = itemsParser(pack, lexicon, { only: "known" });
  const operand = sumParser(pack, true);
  return {
    items: itemsParser(pack, lexicon),
    plainItems: itemsParser(pack, lexicon, { only: "plain" }),
    knownItems: known,
    // With no other words allowed, a sentence can begin with it and not seem to be the start of everything.
    groceries: {
      ...known,
      fit: (word, before) =>
        lexicon.knows(word) || (before.length && pack.items.joiners.includes(word)) ? "familiar" : undefined,
      fitStart: (prefix) => (known.fitStart(prefix) === "familiar" ? "familiar" : undefined),
    },
    tasks: tasksParser(pack),
    list: listParser(pack, lexicon),
    unit: unitParser(pack),
    measure: measureParser(pack),
    looseMeasure: measureParser(pack, true),
    ingredient: ingredientParser(pack, lexicon),
    sum: sumParser(pack),
    operand,
    // "Add half and half" is shopping.
    addend: {
      ...operand,
      parse: (words) =>
        words.length === 1 && lookUp(pack.numbers.fractions, words[0]!.text) ? undefined : operand.parse(words),
    },
  };
}
