import jsep from "jsep";
import { numberOf } from "./source.ts";

type Scope = Record<string, unknown>;
type Evaluate = (scope: Scope) => unknown;
export type Render = (scope: Scope) => string;

const MAX_TEMPLATE_LENGTH = 2000;

/** As Python would print it. */
function shown(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

const float = (value: unknown, otherwise?: unknown): unknown =>
  numberOf(typeof value === "boolean" ? Number(value) : value) ?? otherwise;
const calculating =
  (operate: (a: number, b: number) => unknown) =>
  (a: unknown, b: unknown): unknown =>
    typeof a === "number" && typeof b === "number" ? operate(a, b) : undefined;

const FILTERS = new Map<string, (value: unknown, ...more: unknown[]) => unknown>(
  Object.entries({
    float,
    int: (value, otherwise) => numberOf(Math.trunc(Number(float(value)))) ?? otherwise,
    round: (value, digits = 0) => numberOf(Number(float(value)).toFixed(Number(digits))),
    default: (value, otherwise = "") => (value === undefined ? otherwise : value),
    is_defined: (value) => value,
    string: shown,
    lower: (value) => shown(value).toLowerCase(),
    upper: (value) => shown(value).toUpperCase(),
    trim: (value) => shown(value).trim(),
    tojson: (value) => JSON.stringify(value),
    to_json: (value) => JSON.stringify(value),
  } satisfies Record<string, (value: unknown, ...more: unknown[]) => unknown>),
);

const COMPARING = 5;
/** With their precedence. Those with no function are taken apart in `binary`. */
const OPERATORS: Record<string, [number, ((a: unknown, b: unknown) => unknown)?]> = {
  else: [1],
  if: [2],
  or: [3, (a, b) => a || b],
  and: [4, (a, b) => a && b],
  "==": [COMPARING, (a, b) => a === b],
  "!=": [COMPARING, (a, b) => a !== b],
  "<": [COMPARING, calculating((a, b) => a < b)],
  ">": [COMPARING, calculating((a, b) => a > b)],
  "<=": [COMPARING, calculating((a, b) => a <= b)],
  ">=": [COMPARING, calculating((a, b) => a >= b)],
  in: [
    COMPARING,
    (a, b) => (Array.isArray(b) || typeof b === "string" ? b.includes(a as string) : member(b, a) !== undefined),
  ],
  is: [COMPARING],
  "+": [6, calculating((a, b) => a + b)],
  "-": [6, calculating((a, b) => a - b)],
  "*": [7, calculating((a, b) => a * b)],
  "/": [7, calculating((a, b) => a / b)],
  "|": [8],
};
jsep.removeAllBinaryOps();
for (const [operator, [precedence]] of Object.entries(OPERATORS))
  jsep.addBinaryOp(operator, precedence, operator === "else");
jsep.addUnaryOp("not");
for (const [name, value] of Object.entries({ True: true, False: false, None: null, none: null }))
  jsep.addLiteral(name, value);

function member(holder: unknown, key: unknown): unknown {
  return typeof holder === "object" && holder && Object.hasOwn(holder, String(key))
    ? (holder as Scope)[String(key)]
    : undefined;
}

function unsupported(): never {
  throw new Error("its template is not supported");
}

const core = (node: jsep.Expression): jsep.CoreExpression => node as jsep.CoreExpression;
const nameOf = (node: jsep.Expression): string => (node.type === "Identifier" ? String(node.name) : unsupported());
const negated = (node: jsep.Expression): jsep.Expression | undefined =>
  node.type === "UnaryExpression" && node.operator === "not" ? (node.argument as jsep.Expression) : undefined;

function binary(node: jsep.BinaryExpression): Evaluate {
  const [{ operator }, left, right] = [node, core(node.left), core(node.right)];
  const [precedence, operate] = OPERATORS[operator]!;
  // In Jinja `not` applies to the whole of a comparison or filter.
  if (negated(left) && precedence >= COMPARING) {
    const inner = binary({ ...node, left: negated(left)! });
    return (scope) => !inner(scope);
  }
  if (operator === "if" || operator === "else") {
    const choice = operator === "if" ? node : left;
    if (choice.type !== "BinaryExpression" || choice.operator !== "if") unsupported();
    const [then, test, otherwise] = [compile(choice.left), compile(choice.right), choice === left && compile(right)];
    return (scope) => (test(scope) ? then(scope) : otherwise ? otherwise(scope) : undefined);
  }
  const first = compile(left);
  if (operator === "is") {
    const tested = negated(right) ?? right;
    const isNone = tested.type === "Literal" && tested.value === null;
    if (!isNone && nameOf(tested) !== "defined") unsupported();
    return (scope) => (isNone ? first(scope) === null : first(scope) !== undefined) === (tested === right);
  }
  if (operator === "|") {
    const called = right.type === "CallExpression" ? right : { callee: right, arguments: [] };
    const filter = FILTERS.get(nameOf(called.callee)) ?? unsupported();
    const more = called.arguments.map(compile);
    return (scope) => filter(first(scope), ...more.map((each) => each(scope)));
  }
  const second = compile(right);
  return (scope) => operate!(first(scope), second(scope));
}

function compile(expression: jsep.Expression): Evaluate {
  const node = core(expression);
  if (node.type === "Literal") return () => node.value;
  if (node.type === "Identifier") return (scope) => member(scope, node.name);
  if (node.type === "BinaryExpression") return binary(node);
  if (node.type === "ArrayExpression") {
    const elements = node.elements.map((each) => compile(each ?? unsupported()));
    return (scope) => elements.map((each) => each(scope));
  }
  if (node.type === "MemberExpression") {
    const [holder, key] = [compile(node.object), node.computed ? compile(node.property) : () => nameOf(node.property)];
    return (scope) => member(holder(scope), key(scope));
  }
  if (node.type !== "UnaryExpression" || !["not", "-"].includes(node.operator)) unsupported();
  const argument = compile(node.argument);
  return (scope) => (node.operator === "not" ? !argument(scope) : -Number(argument(scope)));
}

/** Paths, arithmetic, conditions and a few filters of Jinja. It has no loops or calls, and throws on anything else. */
export function compileTemplate(source: string): Render {
  if (source.length > MAX_TEMPLATE_LENGTH) unsupported();
  const pieces = source
    .replace(/\s*(\{[{%])-/g, "$1")
    .replace(/-([%}]\})\s*/g, "$1")
    .split(/(\{\{.*?\}\}|\{%.*?%\})/s);
  let at = 0;
  const tag = (): string[] => /^\{%\s*(\w+)(.*)%\}$/s.exec(pieces[at] ?? "")?.slice(1) ?? [];

  function conditional(): Render {
    const test = compile(jsep(tag()[1]!));
    at++;
    const then = block();
    let otherwise: Render = () => "";
    if (tag()[0] === "elif") otherwise = conditional();
    else {
      if (tag()[0] === "else" && at++) otherwise = block();
      if (tag()[0] !== "endif") unsupported();
      at++;
    }
    return (scope) => (test(scope) ? then : otherwise)(scope);
  }

  function block(): Render {
    const parts: Evaluate[] = [];
    while (at < pieces.length && [undefined, "if"].includes(tag()[0])) {
      if (tag()[0]) parts.push(conditional());
      else {
        const piece = pieces[at]!;
        parts.push(at++ % 2 ? compile(jsep(piece.slice(2, -2))) : () => piece);
      }
    }
    return (scope) => parts.map((part) => shown(part(scope))).join("");
  }

  const render = block();
  if (at < pieces.length) unsupported();
  return (scope) => render(scope).trim();
}
