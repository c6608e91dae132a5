import type { Measure, Unit } from "../../core/slot-types/kitchen.ts";
import { PAIRS } from "./measure.ts";
import { type Rounded, toDecimal, toDigits, toFraction, toStep } from "./rounding.ts";
import { kindOf, type System, sizeOf, US_CUP_ML } from "./units.ts";

export interface Substance {
  gramsPerCup: number;
  liquid: boolean;
}

/** One part of an amount as a cook would say it. */
export interface Part extends Rounded {
  unit: Unit;
}

export interface Converted {
  /** The unit that the given one was taken to be. */
  from: Unit;
  parts: Part[];
  /** The system that the sizes came from. */
  system: System;
}

const COMPOUNDS: Partial<Record<Unit, Unit>> = { poundsAndOunces: "pound", feetAndInches: "foot" };
const AMERICAN: Unit[] = [
  "fluidOunce",
  "pint",
  "quart",
  "gallon",
  "stick",
  "usCup",
  "usFluidOunce",
  "usPint",
  "usGallon",
];
/** The fractions that measuring cups, spoons and rulers are marked in. */
const MARKED: Partial<Record<Unit, number[]>> = {
  spiceMeasure: [2, 4],
  teaspoon: [8],
  dessertspoon: [2],
  tablespoon: [2, 3, 4],
  cup: [3, 4, 8],
  usCup: [3, 4, 8],
  metricCup: [3, 4, 8],
  stick: [8],
  pint: [4],
  quart: [4],
  gallon: [4],
  pound: [4],
  ounce: [4],
  inch: [8],
};
/** How far a round fraction may be from the truth. A level cup varies by more than this. */
const COOKS_TOLERANCE = 0.03;
/** Under `least`, the smaller measure alone is used. Otherwise it makes up what is left after whole steps. */
const DRAWER: Partial<Record<Unit, { smaller: Unit; least: number; step: number }>> = {
  cup: { smaller: "tablespoon", least: 0.25, step: 0.5 },
  tablespoon: { smaller: "teaspoon", least: 1, step: 1 },
};

function markedOn(exact: number, unit: Unit, tolerance = COOKS_TOLERANCE): Rounded | undefined {
  const denominators =
    exact < 1 ? MARKED[unit] : MARKED[unit]?.map((parts) => (parts === 8 && unit !== "inch" ? 4 : parts));
  return denominators && exact < 20 ? toFraction(exact, denominators, tolerance) : undefined;
}

/** Three figures at most, unless the amount is exact in few more. */
export function rounded(exact: number, unit: Unit): Part {
  const short = toDigits(exact, 4);
  const rough =
    exact >= 100 ? toStep(exact, 1) : toDigits(exact, exact < 1 || ["gram", "millilitre"].includes(unit) ? 2 : 3);
  return { ...(markedOn(exact, unit, 0) ?? (short.about ? (markedOn(exact, unit) ?? rough) : short)), unit };
}

/** An amount as it was given, with nothing rounded away. */
export function asGiven({ amount, unit }: Measure): Part {
  const endless = toDigits(amount, 8).about ? toFraction(amount, [3, 6, 7, 9], 0) : undefined;
  return { ...(markedOn(amount, unit, 0) ?? endless ?? toDecimal(amount)), unit };
}

/** An amount that the cups and spoons in a drawer can measure: "1 1/4 cups and 2 tablespoons", or just spoons. */
export function measurable(exact: number, unit: Unit, system: System): Part[] {
  const { smaller, least, step } = DRAWER[unit] ?? {};
  const onMark = markedOn(exact, unit);
  if (onMark && onMark.value >= (least ?? 0)) return [{ ...onMark, unit }];
  if (!smaller || !step || exact >= 20) return [rounded(exact, unit)];
  const ratio = sizeOf(unit, system) / sizeOf(smaller, system);
  const whole = Math.floor(exact / step) * step;
  if (!whole) return measurable(exact * ratio, smaller, system);
  const rest = toFraction((exact - whole) * ratio, [2], Infinity)!;
  return [{ ...rounded(whole, unit), about: rest.about }, ...(rest.value ? [{ ...rest, unit: smaller }] : [])];
}

function inTwo(exact: number, large: Unit): Part[] {
  const [small, size] = PAIRS[large]!;
  const total = toStep(exact * size, 0.25);
  const whole = Math.floor(total.value / size);
  if (!whole) return [rounded(exact * size, small)];
  const rest = rounded(total.value - whole * size, small);
  return [{ ...toDecimal(whole), about: total.about, unit: large }, ...(rest.value ? [rest] : [])];
}

/** For an amount that rests on an ingredient's weight, which is good to a few percent. */
function roughly(exact: number, unit: Unit, system: System): Part[] {
  if (unit === "cup") return measurable(exact, unit, system);
  const rough = exact >= 250 ? toStep(exact, 5) : exact >= 10 ? toStep(exact, 1) : toDigits(exact, 2);
  return [{ ...(markedOn(exact, unit, unit.endsWith("spoon") ? 0.1 : COOKS_TOLERANCE) ?? rough), unit }];
}

/** What somebody who names no unit is likely to want: the other side of the Atlantic's. */
export function usualTarget(from: Unit, substance: Substance | undefined): Unit {
  const metric = /(litre|gram|metre)$/.test(from);
  const kind = kindOf(from);
  if (kind === "length")
    return metric ? (from === "kilometre" ? "mile" : "inch") : from === "mile" ? "kilometre" : "centimetre";
  if (kind === "weight")
    return metric ? (from === "kilogram" ? "pound" : "ounce") : from === "stone" ? "kilogram" : "gram";
  return substance && !substance.liquid ? "gram" : metric ? "cup" : "millilitre";
}

export function convertMeasure(
  given: Measure,
  asked: Unit,
  substance: Substance | undefined,
  home: System,
): Converted | "needsIngredient" | "impossible" {
  let [from, to] = [given.unit, COMPOUNDS[asked] ?? asked];
  // Beside a volume, and with nothing solid named, an ounce is a fluid ounce.
  if (!substance || substance.liquid) {
    if (from === "ounce" && kindOf(to) === "volume") from = "fluidOunce";
    if (to === "ounce" && kindOf(from) === "volume") to = "fluidOunce";
  }
  const kinds = [kindOf(from), kindOf(to)];
  const across = kinds[0] !== kinds[1];
  if (kinds.includes(undefined) || (across && kinds.includes("length"))) return "impossible";
  if (across && !substance) return "needsIngredient";

  // A cup that is compared with a quart or a stick comes from the same recipe.
  const american = [from, to].some((unit) => AMERICAN.includes(unit) && (home === "metric" || /^us|stick/.test(unit)));
  const system =
    american && !(kinds[0] === "volume" && [from, to].includes("usCup") && [from, to].includes("cup")) ? "us" : home;
  const gramsPerMl = (substance?.gramsPerCup ?? 0) / US_CUP_ML;
  const density = !across ? 1 : kinds[0] === "volume" ? gramsPerMl : 1 / gramsPerMl;
  const exact = (given.amount * sizeOf(from, system) * density) / sizeOf(to, system);
  const parts = COMPOUNDS[asked] ? inTwo(exact, to) : across ? roughly(exact, to, system) : [rounded(exact, to)];
  // No two cups of flour weigh the same.
  return { from, system, parts: across ? parts.map((part) => ({ ...part, about: true })) : parts };
}
