import { z } from "zod";
import { Fault } from "../core/fault.ts";
import type { Refusal } from "../core/web.ts";

export const STATUSES: Record<Refusal["error"], number> = {
  invalid: 400,
  unpaired: 401,
  forbidden: 403,
  missing: 404,
  stale: 409,
  tooBig: 413,
  busy: 429,
  trouble: 500,
  full: 507,
};

export class Refused extends Fault {
  readonly refusal: Refusal;

  constructor(error: Refusal["error"], message: string, retryAfterMs?: number) {
    super(message);
    this.refusal = { error, message, retryAfterSeconds: retryAfterMs && Math.ceil(retryAfterMs / 1000) };
  }
}

export function tooBig(bytes: number): Refused {
  const most = bytes < 1e6 ? `${Math.floor(bytes / 1e3)} kB` : `${Math.floor(bytes / 1e6)} MB`;
  return new Refused("tooBig", `That is too large. It can be at most ${most}.`);
}

export function parsed<Schema extends z.ZodType>(schema: Schema, given: unknown, name?: string): z.output<Schema> {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  throw new Refused("invalid", problemIn(error, name));
}

export function problemIn({ issues }: z.ZodError, name?: string): string {
  const { path, message } = issues[0]!;
  return `${z.core.toDotPath(name ? [name, ...path] : path) || "The request"}: ${message}.`.slice(0, 300);
}
