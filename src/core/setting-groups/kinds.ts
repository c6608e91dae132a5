import { isAbsolute } from "node:path";
import JSON5 from "json5";
import { z } from "zod";

export interface Setting<Schema extends z.ZodType> {
  description: string;
  /** Takes the value as it is stored, or as it is typed on a command line. */
  schema: Schema;
  /** A running speaker takes it up only when started again. */
  restart: boolean;
  /** It is never shown, exported or logged. */
  secret?: true;
}

export function setting<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  restart = false,
): Setting<Schema> {
  return { description, schema, restart };
}

/** What is wrong with a value, where its setting has no words of its own for that. */
export const plainly: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "too_big":
      return `can have at most ${issue.maximum} ${issue.origin === "string" ? "characters" : "entries"}`;
    case "too_small":
      return "must not be empty";
    case "invalid_type":
      if (issue.expected === "string") return "must be text, in quotes";
      return issue.expected === "array" ? "must be a list" : "must be names with their values";
    case "invalid_key":
      return `a name ${issue.issues[0]?.message}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    default:
      return undefined;
  }
};

export function typedAs<Schema extends z.ZodType>(read: (text: string) => unknown, schema: Schema) {
  return z.preprocess((value) => (typeof value === "string" ? read(value.trim()) : value), schema);
}

/** Nothing typed means none. */
export function orNone<Schema extends z.ZodType>(schema: Schema) {
  return typedAs((value) => value || undefined, schema.optional());
}

export const commaList = (text: string): string[] => text.split(",").flatMap((part) => part.trim() || []);
export const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");
export const text = z.string().trim().min(1).max(1000);
export const address = (protocol: RegExp, example: string) =>
  orNone(z.url({ protocol, error: `must be an address like ${example}` }).max(2000));

export const fullPath = (example: string) => orNone(text.refine(isAbsolute, `must be a full path such as ${example}`));

/** The first is the default. */
export function oneOf<const Choice extends string>(...choices: [Choice, ...Choice[]]) {
  const error = `must be ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  return typedAs((value) => value.toLowerCase(), z.enum(choices, error).default(choices[0] as never));
}

/** What is not JSON5 is passed on as it is, for the schema to refuse. */
export function jsonList(typed: string): unknown {
  try {
    return typed ? [JSON5.parse(typed)].flat() : [];
  } catch {
    return typed;
  }
}

export function number(min: number, max: number, whole = false) {
  const error = `must be a ${whole ? "whole " : ""}number from ${min} to ${max}`;
  const schema = z.number(error).min(min, error).max(max, error);
  return typedAs((value) => (value ? Number(value) : value), whole ? schema.int(error) : schema);
}

/** A password or token. Nothing typed means none. */
export function secret(description: string, schema: z.ZodType<string> = text) {
  const optional = orNone(schema);
  return { ...setting(description, optional), secret: true as const };
}

export function consent(what: string) {
  return setting(`Whether it may ${what}: ask, always or never`, oneOf("ask", "always", "never"));
}
