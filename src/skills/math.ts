import { defineAction, done, failed } from "../core/action.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import type { Term } from "../core/slot-types/kitchen.ts";
import { optional, required } from "../core/slots.ts";
import { evaluate, numberOf } from "../language/kitchen/arithmetic.ts";
import { type Rounded, toDecimal, toDigits, toFraction, toStep } from "../language/kitchen/rounding.ts";

/** Past this a number no longer holds every digit. */
const LARGEST = 1e15;
/** Of the largest number in a sum: a few of its last bits. */
const RESIDUE = 4 * Number.EPSILON;
const SIGNED: Term[] = ["^", "*", "/", "("];
const DENOMINATORS = Array.from({ length: 100 }, (_, n) => n + 1);

function roundedOf(exact: number, asFraction = false): Rounded {
  const short = toStep(exact, 1e-4);
  const rough = Math.abs(exact) < 1 ? toDigits(exact, 3) : toStep(exact, 0.01);
  return (asFraction ? toFraction(exact, DENOMINATORS, 0) : undefined) ?? (short.about ? rough : short);
}

/** Only an answer that is carried on has more digits than anybody says. */
const asSaid = (number: number): Rounded =>
  Number.isInteger(number) || !toDigits(number, 10).about ? toDecimal(number) : roundedOf(number);

/** Says the sum back, each term leading to the rest. */
function spoken([term, ...rest]: readonly Term[]): Data {
  const number =
    typeof term === "object" ? roundedOf(term.fraction, true) : typeof term === "number" ? asSaid(term) : undefined;
  return { figures: number?.figures, sign: !number && term, rest: rest.length > 0 && spoken(rest) };
}

/** What is left of 0.1 + 0.2 - 0.3 is the computer's doing. The sign in 10 ^ -12 takes nothing away. */
function isResidue(value: number, sum: readonly Term[]): boolean {
  const largest = Math.max(...sum.map((term) => Math.abs(numberOf(term) ?? 0)));
  const subtracts = sum.some((term, n) => (term === "+" || term === "-") && n > 0 && !SIGNED.includes(sum[n - 1]!));
  return subtracts && Math.abs(value) < largest * RESIDUE;
}

function money(exact: number): string {
  return (Math.round(Number((exact * 100).toPrecision(12))) / 100).toFixed(2).replace(/\.00$/, "");
}

const calculate = defineAction({
  id: "math.calculate",
  tool: { description: "Do arithmetic", slots: { sum: "Like: 12.5 * 3" } },
  description: "Work out a sum, or the tip on a bill and each person's share",
  risk: "read",
  slots: {
    sum: required("sum"),
    /** A percentage of the sum. */
    tip: optional("number"),
    ways: optional("number"),
    /** Asks only whether the sum, a remainder, is nothing. */
    divisible: optional("flag"),
    /** The answer before, which the sum goes on from with the operator `onward`. */
    last: optional("sum"),
    onward: optional("operator"),
  },
  run({ sum: said, tip, ways, divisible, last = [], onward }) {
    const sum = onward ? [...last, onward, ...said] : said;
    const value = evaluate(sum);
    if (typeof value === "string") return failed(`math.${value}`);
    if (Math.abs(value) >= LARGEST) return failed("math.tooBig");
    if (ways !== undefined && !(Number.isInteger(ways) && ways > 0)) return failed("math.badSplit");
    const total = value * (1 + (tip ?? 0) / 100);
    const each = ways && { ways, each: money(total / ways), about: toStep(total / ways, 0.01).about };
    if (tip !== undefined) {
      return done("math.tip", {
        bill: money(value),
        percent: tip,
        tip: money(total - value),
        total: money(total),
        ...each,
      });
    }
    if (each) return done("math.split", { total: money(total), ...each });
    if (divisible) return done("math.divisible", { yes: value === 0, left: roundedOf(value).figures });

    const exact = isResidue(value, sum) ? 0 : value;
    const result = roundedOf(
      exact,
      sum.some((term) => typeof term === "object"),
    );
    const share = sum[1] === "share" && { whole: spoken(sum.slice(0, 1)), part: spoken(sum.slice(2)) };
    const outcome = done(share ? "math.share" : "math.result", { ...result, ...share, sum: spoken(sum) });
    const carried = result.figures.includes("/") ? { fraction: exact } : exact;
    return { ...outcome, subject: { kind: "number", slots: { last: [carried] } } };
  },
});

export const math: Skill = { name: "math", actions: [calculate] };
