import { asking, type Context, defineAction, done, failed, type Outcome } from "../core/action.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import type { Measure, Unit } from "../core/slot-types/kitchen.ts";
import { optional } from "../core/slots.ts";
import {
  asGiven,
  convertMeasure,
  measurable,
  type Part,
  type Substance,
  usualTarget,
} from "../language/kitchen/conversion.ts";
import { convertHeat, isTemperature } from "../language/kitchen/oven.ts";
import { toDigits, toFraction } from "../language/kitchen/rounding.ts";
import { kindOf, type System, sizeOf } from "../language/kitchen/units.ts";
import { systemOf } from "./common/measures.ts";

const MAX_AMOUNT = 1e9;
const MAX_FACTOR = 1000;

/** A reply says whose measure it took, since two pints can differ by a fifth. */
const BY_COUNTRY: Partial<Record<Unit, [us: Unit, other: Unit]>> = {
  cup: ["cup", "metricCup"],
  pint: ["usPint", "ukPint"],
  gallon: ["usGallon", "ukGallon"],
};

function shown({ figures, value, unit }: Part, system?: System): Data {
  const named = system && BY_COUNTRY[unit]?.[Number(sizeOf(unit, system) !== sizeOf(unit))];
  const one = value === 1 || (value < 1 && figures.includes("/"));
  return { figures, unit: named ?? unit, one, gas: unit === "gasMark" };
}

function amountOf(parts: Part[], system?: System): Data {
  return { parts: parts.map((part) => shown(part, system)), about: parts.some((part) => part.about) };
}

function substanceOf(ingredient: string, { pack, keyOf }: Context): Substance | undefined {
  const { gramsPerCup, liquids, neutral } = pack.kitchen;
  const plain = ingredient.split(" ").filter((word) => !neutral.includes(word));
  const keys = [keyOf(ingredient), keyOf(plain.join(" "))];
  const name = Object.keys(gramsPerCup).find((each) => keys.includes(keyOf(each)));
  return name === undefined ? undefined : { gramsPerCup: gramsPerCup[name]!, liquid: liquids.includes(name) };
}

function heat(measure: Measure, to: Unit | undefined, system: System): Outcome {
  if (![measure.unit, to ?? measure.unit].every(isTemperature))
    return failed("kitchen.impossible", { from: measure.unit, to });
  const converted = convertHeat(measure, to, system);
  if (typeof converted === "string") return failed(`kitchen.${converted}`);
  const { from, unit, result, dial } = converted;
  const given = { ...asGiven(from), ...(from.unit === "gasMark" && toFraction(from.amount, [4], 0)) };
  return done("kitchen.converted", { given: shown(given), ...amountOf([{ ...result, unit }]), dial });
}

function change(
  measure: Measure,
  to: Unit | undefined,
  named: string | undefined,
  system: System,
  context: Context,
): Outcome {
  const ingredient = named ?? ([measure.unit, to].includes("stick") ? context.pack.kitchen.butter : undefined);
  const substance = ingredient === undefined ? undefined : substanceOf(ingredient, context);
  const butter = substanceOf(context.pack.kitchen.butter, context);
  if ([measure.unit, to].includes("stick") && substance?.gramsPerCup !== butter?.gramsPerCup)
    return failed("kitchen.onlyButter");
  const target = to ?? usualTarget(measure.unit, substance);
  // Whether its ounces are fluid ones depends on what it is.
  const unsure =
    ingredient && !substance && [measure.unit, target].includes("ounce") && kindOf(measure.unit) !== kindOf(target);
  const converted = convertMeasure(measure, target, substance, system);
  if (converted === "impossible") return failed("kitchen.impossible", { from: measure.unit, to: target });
  if (converted === "needsIngredient" || unsure) {
    return ingredient
      ? failed("kitchen.unknown", { ingredient })
      : asking("kitchen.ofWhat", {}, "kitchen.convert.ingredient");
  }
  const given = shown(asGiven({ ...measure, unit: converted.from }), converted.system);
  return done("kitchen.converted", { given, ingredient, ...amountOf(converted.parts, converted.system) });
}

const convert = defineAction({
  id: "kitchen.convert",
  description: "Convert a measure or temperature, or scale an amount by a factor or for more people",
  risk: "read",
  slots: {
    measure: optional("measure"),
    to: optional("unit"),
    ingredient: optional("ingredient"),
    /** With no unit: a temperature if that is what is asked for, or else a count of the ingredient. */
    amount: optional("number"),
    factor: optional("number"),
    serves: optional("number"),
    wanted: optional("number"),
  },
  run(slots, context) {
    const { to, ingredient, amount, serves, wanted } = slots;
    const system = systemOf(context);
    const factor = serves !== undefined && wanted !== undefined ? wanted / serves : slots.factor;
    if (factor !== undefined && !(factor >= 1 / MAX_FACTOR && factor <= MAX_FACTOR)) return failed("kitchen.badScale");
    const degrees = amount !== undefined && to && isTemperature(to) ? ({ amount, unit: "degree" } as const) : undefined;
    const measure = degrees ?? slots.measure;
    const times = factor && (toFraction(factor, [3, 8], 0) ?? toDigits(factor, 3));
    if (Math.abs(measure?.amount ?? amount ?? 0) > MAX_AMOUNT) return failed("kitchen.tooMuch");
    if (!measure) {
      if (!times) return asking("kitchen.convert.measure", {}, "kitchen.convert.measure");
      if (amount === undefined) return done("kitchen.factor", { ...times, serves, wanted });
      const count = toFraction(amount * factor, [3, 4], 0.03) ?? toDigits(amount * factor, 3);
      return done("kitchen.counted", { ...count, amount, ingredient, times: times.figures, wanted });
    }

    const subject = { kind: "measure", slots: { measure, to, ingredient } };
    if (isTemperature(measure.unit) || (to && isTemperature(to))) {
      return factor ? failed("kitchen.sameHeat") : { ...heat(measure, to, system), subject };
    }
    if (measure.amount < 0) return failed("kitchen.negative");
    if (!times) return { ...change(measure, to, ingredient, system, context), subject };
    const scaled = { ...measure, amount: measure.amount * factor };
    if (to) return { ...change(scaled, to, ingredient, system, context), subject };
    const parts = measurable(scaled.amount, scaled.unit, system);
    const data = { given: shown(asGiven(measure)), ingredient, times: times.figures, wanted, ...amountOf(parts) };
    return { ...done("kitchen.scaled", data), subject: { kind: "measure", slots: { measure: scaled, ingredient } } };
  },
});

export const kitchen: Skill = { name: "kitchen", actions: [convert] };
