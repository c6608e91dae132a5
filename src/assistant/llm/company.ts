import type { Call, Outcome } from "../../core/action.ts";
import { LlmFailure } from "../../core/llm.ts";
import { CHAT } from "../../core/skill.ts";
import { slotTypes } from "../../core/slots.ts";
import { type Company, carryOut } from "../carry-out.ts";
import { converse } from "./converse.ts";
import { narrate, type Table } from "./table.ts";

/** Lets the language model take part in a request. With no `request` it is a rehearsal, which sends it nothing. */
export function withModel(alone: Company, seats: Omit<Table, "run">, request: string | undefined): Company {
  if (request === undefined) return { ...alone, converse: async () => true };

  async function run(call: Call): Promise<Outcome["material"]> {
    let found: Outcome["material"];
    const onMaterial = async (material: Outcome["material"]): Promise<boolean> => {
      found = material;
      return false;
    };
    await carryOut({ kind: "calls", calls: [call] }, { ...alone, onMaterial }, seats.done);
    return found;
  }

  const table = { ...seats, run };
  return {
    ...alone,
    async converse({ slots }, leave) {
      const text = slotTypes.text.safeParse(slots.text).data;
      try {
        if (text) await converse(table, text, leave?.consented);
        return Boolean(text);
      } catch (error) {
        if (error instanceof LlmFailure) return false;
        throw error;
      }
    },
    onMaterial: async (material) =>
      request !== "" && alone.permits?.({ id: CHAT, slots: {} }) !== false && narrate(table, request, material),
  };
}
