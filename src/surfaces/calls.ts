import { z } from "zod";
import type { Call, Signatures } from "../core/action.ts";
import { slotTypes } from "../core/slots.ts";
import { parsed, Refused } from "./refusal.ts";

export const slotsSchema = z.record(z.string(), z.unknown(), "must be an object of slots").default({});
export const callSchema = z.strictObject({ id: z.string("must name an action").max(100), slots: slotsSchema });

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
    parsed(slotTypes[declared[name]!.type], value, name);
  }
  return { id, slots: Object.fromEntries(given) };
}
