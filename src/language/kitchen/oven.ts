import { convert } from "convert";
import type { Measure, Unit } from "../../core/slot-types/kitchen.ts";
import { type Rounded, toDecimal, toFraction, toStep } from "./rounding.ts";
import type { System } from "./units.ts";

/** As recipes print them, which is in round figures on each scale. */
// biome-ignore format: tables read better in rows
const GAS_MARKS = [
  [0.25, 110, 225], [0.5, 120, 250], [1, 140, 275], [2, 150, 300], [3, 160, 325], [4, 180, 350], [5, 190, 375],
  [6, 200, 400], [7, 220, 425], [8, 230, 450], [9, 240, 475], [10, 260, 500],
].map(([mark, celsius, fahrenheit]) => ({ mark: mark!, celsius: celsius!, fahrenheit: fahrenheit! }));

/** The usual allowance for a fan, in degrees Celsius. */
const FAN_DROP = 20;
/** Below this a fan makes no sense, and a temperature is not an oven's. */
const COOLEST_OVEN = 100;
const SCALES = { celsius: "C", fahrenheit: "F", kelvin: "K" } as const;

export const isTemperature = (unit: Unit): boolean =>
  unit in SCALES || ["degree", "fan", "conventional", "gasMark"].includes(unit);

export interface Heat {
  from: Measure;
  unit: Unit;
  result: Rounded;
  /** The nearest setting on an oven's dial, where that differs. */
  dial?: number;
}

/** Plain "degrees" are on the scale that is not asked for, or else on the one that an oven of that heat has. */
function scaleOf({ amount, unit }: Measure, to: Unit | undefined, system: System): Unit {
  if (unit !== "degree" && unit !== "conventional") return unit;
  if (to === "celsius" || to === "fahrenheit") return to === "celsius" ? "fahrenheit" : "celsius";
  if (to === "conventional") return "fan";
  return amount > 260 || (system === "us" && to !== "gasMark" && to !== "fan") ? "fahrenheit" : "celsius";
}

export function convertHeat(
  given: Measure,
  to: Unit | undefined,
  system: System,
): Heat | "noMark" | "notOven" | "tooCold" {
  const from = { amount: given.amount, unit: scaleOf(given, to, system) };
  const home = system === "us" ? "fahrenheit" : "celsius";
  const other = from.unit === "celsius" ? "fahrenheit" : from.unit === "gasMark" ? home : "celsius";
  const unit = !to || to === "degree" || to === "conventional" ? other : to;

  const mark = GAS_MARKS.find((each) => each.mark === from.amount);
  if (from.unit === "gasMark" && !mark) return "noMark";
  if (from.unit === "gasMark" && unit === "fahrenheit") return { from, unit, result: toDecimal(mark!.fahrenheit) };
  const celsius =
    from.unit === "gasMark"
      ? mark!.celsius
      : from.unit === "fan"
        ? from.amount + FAN_DROP
        : convert(from.amount, SCALES[from.unit as keyof typeof SCALES]).to("C");
  if (convert(celsius, "C").to("K") < -1e-9) return "tooCold";

  if (unit === "gasMark") {
    const [scale, degrees] =
      from.unit === "fahrenheit" ? (["fahrenheit", from.amount] as const) : (["celsius", celsius] as const);
    const [nearest] = GAS_MARKS.toSorted((a, b) => Math.abs(a[scale] - degrees) - Math.abs(b[scale] - degrees));
    if (Math.abs(nearest!.celsius - celsius) > 15) return "noMark";
    return { from, unit, result: { ...toFraction(nearest!.mark, [4], 0)!, about: nearest![scale] !== degrees } };
  }
  if (unit === "fan")
    return celsius < COOLEST_OVEN
      ? "notOven"
      : { from, unit, result: toStep(celsius - FAN_DROP, from.unit === "fahrenheit" ? 10 : 5) };
  const exact = convert(celsius, "C").to(SCALES[unit as keyof typeof SCALES]);
  const result = toStep(Number(exact.toFixed(9)), Number.isInteger(from.amount) ? 1 : 0.1);
  const dial = GAS_MARKS.find(
    (each) =>
      each[from.unit === "fahrenheit" ? "fahrenheit" : "celsius"] ===
      (from.unit === "fahrenheit" ? from.amount : celsius),
  );
  const onDial = unit === "celsius" || unit === "fahrenheit" ? dial?.[unit] : undefined;
  return { from, unit, result, dial: onDial === result.value || celsius < 140 ? undefined : onDial };
}
