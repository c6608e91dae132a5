/** A failure that the owner can act on. Its message names the cause, and is shown without a stack trace. */
export class Fault extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
