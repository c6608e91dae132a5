import type { Operator, Term } from "../../core/slot-types/kitchen.ts";

/** Why a sum has no answer. */
export type Trouble = "malformed" | "byZero" | "undefined" | "tooBig";

interface Value {
  number: number;
  /** It is a percentage, so adding it to 80 adds that share of 80. */
  percent?: boolean;
}

type Binary = (left: number, right: number) => number;

const INFIX: Partial<Record<Operator, [precedence: number, apply: Binary]>> = {
  share: [1, (whole, part) => (100 * part) / whole],
  from: [1, (taken, whole) => whole - taken],
  into: [1, (part, whole) => whole / part],
  "+": [2, (a, b) => a + b],
  "-": [2, (a, b) => a - b],
  off: [3, (share, price) => price * (1 - share)],
  "*": [3, (a, b) => a * b],
  "/": [3, (a, b) => a / b],
  mod: [3, (a, b) => a % b],
  of: [4, (a, b) => a * b],
  "^": [6, (a, b) => a ** b],
};
/** Between `of` and `^`, so that minus three squared is minus nine. */
const PREFIX_PRECEDENCE = 5;

const PREFIX: Partial<Record<Operator, (value: number) => number>> = {
  "-": (value) => -value,
  sqrt: Math.sqrt,
  cbrt: Math.cbrt,
  double: (value) => 2 * value,
  triple: (value) => 3 * value,
};

const factorial = (n: number): number => (n > 170 ? Infinity : n > 1 ? n * factorial(n - 1) : 1);

const POSTFIX: Partial<Record<Operator, (value: number) => number>> = {
  "%": (value) => value / 100,
  squared: (value) => value ** 2,
  cubed: (value) => value ** 3,
  factorial: (value) => (Number.isInteger(value) && value >= 0 ? factorial(value) : Number.NaN),
};

export const numberOf = (term: Term | undefined): number | undefined =>
  typeof term === "object" ? term.fraction : typeof term === "number" ? term : undefined;

/** Works a sum out by precedence climbing. */
export function evaluate(terms: readonly Term[]): number | Trouble {
  let at = 0;
  let malformed = false;
  let trouble: Trouble | undefined;
  const operator = (): Operator => terms[at] as Operator;

  function checked(number: number): number {
    if (!Number.isFinite(number)) trouble ??= Number.isNaN(number) ? "undefined" : "tooBig";
    return number;
  }

  function operand(): Value {
    const prefix = PREFIX[operator()];
    const term = terms[at++];
    if (prefix) return { number: checked(prefix(expression(PREFIX_PRECEDENCE).number)) };
    let value: Value = term === "(" ? { number: expression(0).number } : { number: numberOf(term) ?? 0 };
    malformed ||= term === "(" ? terms[at++] !== ")" : numberOf(term) === undefined;
    for (; POSTFIX[operator()]; at++) {
      value = { number: checked(POSTFIX[operator()]!(value.number)), percent: operator() === "%" };
    }
    return value;
  }

  function expression(least: number): Value {
    let left = operand();
    for (let infix = INFIX[operator()]; infix && infix[0] >= least; infix = INFIX[operator()]) {
      const [precedence, apply] = infix;
      const sign = terms[at++];
      // "Two of four" and "ten off eighty" are not sums that anybody means so.
      malformed ||= !left.percent && (sign === "off" || (sign === "of" && typeof terms[at - 2] === "number"));
      const right = expression(sign === "^" ? precedence : precedence + 1);
      const ofLeft = (sign === "+" || sign === "-") && right.percent && !left.percent;
      const divisor = sign === "/" || sign === "mod" ? right : sign === "into" || sign === "share" ? left : undefined;
      if (divisor?.number === 0) trouble ??= "byZero";
      left = { number: checked(apply(left.number, ofLeft ? left.number * right.number : right.number)) };
    }
    return left;
  }

  const { number } = expression(0);
  return malformed || at !== terms.length ? "malformed" : (trouble ?? number);
}
