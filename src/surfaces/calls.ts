import { z } from "zod";
import type { Call, Signatures } from "../core/action.ts";
import { slotTypes } from "../core/slots.ts";
import { parsed, Refused } from "./refusal.ts";

export const slotsSchema = z.record(z.string(), z.unknown(), "must be an object of slots").default({});
export const callSchema = z.strictObject({ id: z.string("must name an action").max(100), slots: slotsSchema });

/** A key, at any depth, that the slot's type has left out. */
function strayIn(given: unknown, read: unknown): string | undefined {
  if (typeof given !== "object" || !given) return undefined;
  const parts = Object(read);
  return Object.entries(given)
    .map(([key, value]) => (Object.hasOwn(parts, key) ? strayIn(value, parts[key]) : key))
    .find((key) => key !== undefined);
}

/** For a call that a script wrote. A misspelt slot would be passed over, and the wrong list cleared. */
export function checkedCall({ id, slots }: Call, signatures: Signatures): Call {
  if (!Object.hasOwn(signatures, id)) throw new Refused("missing", `There is no action "${id.slice(0, 100)}".`);
  const declared = signatures[id]!;
  const given = Object.entries(slots).filter(([, value]) => value !== null);
  for (const [name, value] of given) {
    if (!Object.hasOwn(declared, name)) {
      const names = Object.keys(declared).join(", ") || "none";
      throw new Refused("invalid", `${id} has no slot "${name.slice(0, 60)}". It has: ${names}.`);
    }
    const stray = strayIn(value, parsed(slotTypes[declared[name]!.type], value, name));
    if (stray !== undefined) throw new Refused("invalid", `${name} has no part "${stray.slice(0, 60)}".`);
  }
  return { id, slots: Object.fromEntries(given) };
}
