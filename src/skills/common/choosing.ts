import type { Context } from "../../core/action.ts";

/** 1 is the first and -1 the last. */
export const atPosition = <Value>(all: readonly Value[], position: number): Value | undefined =>
  all.at(position > 0 ? position - 1 : position);

export interface Page<Value> {
  page: Value[];
  /** How many are left, as a reply takes it. */
  more: number | false;
  /** Where the next page begins. */
  next: number;
}

/** As many as are said at once. */
export function pageOf<Value>(all: readonly Value[], most: number, from = 0): Page<Value> {
  const start = Math.max(0, Math.floor(from));
  const page = all.slice(start, start + most);
  const next = start + page.length;
  return { page, more: next < all.length && all.length - next, next };
}

/** Those that have the very name, or else every word of it. */
export function called<Named extends { name?: string }>(name: string, all: Named[], { keyOf }: Context): Named[] {
  const key = keyOf(name);
  const tests = [
    (own: string) => own.toLowerCase() === name.toLowerCase(),
    (own: string) => !!key && keyOf(own) === key,
    (own: string) => !!key && key.split(" ").every((word) => keyOf(own).split(" ").includes(word)),
  ];
  return tests.map((test) => all.filter((each) => each.name && test(each.name))).find((found) => found.length) ?? [];
}

/** For each name among the words, those that it could mean. "Egg and toast" is two names, unless something has it. */
export function eachCalled<Named extends { name?: string }>(names: string, all: Named[], context: Context): Named[][] {
  const whole = called(names, all, context);
  return whole.length
    ? [whole]
    : names.split(` ${context.pack.numbers.and} `).map((name) => called(name, all, context));
}

/** A stem's worth of letters, so that "swim" finds "swimming". */
export const STEM = 4;

/** One word is the other with an ending of at most so many letters. */
export const sharesStem = (a: string, b: string, longestEnding = Infinity): boolean =>
  a === b ||
  (Math.min(a.length, b.length) >= STEM &&
    Math.abs(a.length - b.length) <= longestEnding &&
    (a.startsWith(b) || b.startsWith(a)));
