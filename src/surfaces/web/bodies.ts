import { z } from "zod";
import { MAX_REQUEST_LENGTH } from "../../core/hearing.ts";
import { callSchema } from "../calls.ts";

const MAX_CALLS = 50;

const text = z
  .string("must be given, as text")
  .trim()
  .min(1, "is empty")
  .max(MAX_REQUEST_LENGTH, `can have at most ${MAX_REQUEST_LENGTH} characters`);

export const textBody = z.strictObject({ text });
export const callsBody = z.strictObject({ calls: z.array(callSchema).min(1).max(MAX_CALLS) });
export const decisionBody = z.strictObject({ decision: z.enum(["yes", "no", "always", "never"]), turn: z.int() });
export const fileBody = z.strictObject({ path: z.string().min(1).max(1000), text: z.string() });
