import Fraction from "fraction.js";

export interface Rounded {
  value: number;
  /** In figures, such as "1 1/2" or "0.25". */
  figures: string;
  /** Rounding changed it. */
  about: boolean;
}

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 * Math.abs(a);
const plain = new Intl.NumberFormat("en", { useGrouping: "min2", maximumSignificantDigits: 15 });

export function toDecimal(exact: number, rounded = exact): Rounded {
  const value = Number(rounded.toPrecision(15)) || 0;
  return { value, figures: plain.format(value), about: !isSame(exact, value) };
}

export const toStep = (exact: number, step: number): Rounded => toDecimal(exact, Math.round(exact / step) * step);

export const toDigits = (exact: number, digits: number): Rounded => toDecimal(exact, Number(exact.toPrecision(digits)));

/** The fraction with the first of these denominators that is exact, or else the nearest, if it is within `tolerance`. */
export function toFraction(exact: number, denominators: number[], tolerance: number): Rounded | undefined {
  const [nearest] = denominators
    .map((parts) => new Fraction(Math.round(exact * parts), parts))
    .sort((a, b) => Math.abs(a.valueOf() - exact) - Math.abs(b.valueOf() - exact));
  const value = nearest!.valueOf();
  if (Math.abs(value - exact) > Math.abs(exact) * Math.max(tolerance, 1e-12)) return undefined;
  return { value, figures: nearest!.toFraction(true), about: !isSame(exact, value) };
}
