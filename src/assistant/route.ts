import type { Call, Context } from "../core/action.ts";
import type { Heard } from "../core/hearing.ts";
import { ANSWER } from "../language/grammar.ts";
import { type Decision, decisionsOn, type Question } from "./conversation.ts";
import type { Household } from "./household.ts";
import { answered, checked, type Situation, type Understood, understand } from "./understand.ts";

/** Decides who takes a request: the caller's own calls, a skill that owns its words, the grammar and matcher, or a rescue. */
export async function route(
  request: Heard & { calls?: Call[]; decision?: Decision },
  situation: Situation,
  { skills, outside }: Household,
  context: Context,
): Promise<Understood> {
  const { text, calls, decision } = request;
  if (decision) return decided(decision, situation.conversation.question);
  if (calls) {
    const known = calls.every(({ id }) => skills.some(({ actions }) => actions.some((action) => action.id === id)));
    return known ? { kind: "calls", calls } : { kind: "remark", key: "unknown" };
  }
  const owned = skills.flatMap((skill) => skill.owns?.(text, context) ?? []);
  if (owned[0]) return { kind: "calls", calls: [owned[0]] };

  const understood = await understand(request, situation);
  if (understood.kind !== "remark" || understood.key !== "unknown") return understood;
  const reach = { ...outside, consented: [], signal: new AbortController().signal };
  for (const skill of skills) {
    const rescued = await skill.rescue?.(text, reach, context).catch(() => undefined);
    if (rescued?.sure) return { kind: "calls", calls: [rescued.call] };
    if (rescued) return checked([rescued.call], [{ ...rescued.call, standing: "guess" }], situation);
  }
  return understood;
}

function decided(decision: Decision, question: Question | undefined): Understood {
  if (!decisionsOn(question).includes(decision)) return { kind: "remark", key: "noQuestion" };
  const standing = decision === "always" || decision === "never" ? decision : undefined;
  return answered([{ id: ANSWER, slots: { yes: decision === "yes" || decision === "always", standing } }], question);
}
