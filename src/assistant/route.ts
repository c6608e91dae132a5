import type { Call, Context } from "../core/action.ts";
import type { Decision, Route } from "../core/events.ts";
import { type Heard, MAX_REQUEST_LENGTH } from "../core/hearing.ts";
import { CHAT, type Skill } from "../core/skill.ts";
import { ANSWER, OF_SUBJECT } from "../language/grammar.ts";
import { textsOf } from "../language/words.ts";
import { CONFIRM, decisionsOn, expectationOf, type Question } from "./conversation.ts";
import { actionsOf, type Household } from "./household.ts";
import { answered, checked, type Situation, type Understood, understand } from "./understand.ts";

interface Routed {
  route: Route;
  understood: Understood;
}

/** Decides who takes a request. The language model comes last. */
export async function route(
  request: Heard & { calls?: Call[]; decision?: Decision },
  situation: Situation,
  household: Household,
  context: Context,
): Promise<Routed> {
  const { skills, outside } = household;
  const { text, calls, decision } = request;
  if (decision) return { route: "direct", understood: decided(decision, situation.conversation.question) };
  if (calls) {
    const known = calls.every(({ id }) => actionsOf(household).some((action) => action.id === id));
    return { route: "direct", understood: known ? { kind: "calls", calls } : { kind: "remark", key: "unknown" } };
  }
  const owned = ownedCalls(text, situation, skills, context);
  if (owned) return { route: "words", understood: { kind: "calls", calls: owned } };

  const understood = await understand(request, situation);
  if (outside.llm.present() && asksAnew(text, understood, situation)) {
    const conversation = { ...situation.conversation, question: undefined };
    return route(request, { ...situation, conversation }, household, context);
  }
  const unknown = understood.kind === "remark" && understood.key === "unknown";
  const guessed = understood.kind === "question" && understood.line.key === "guess";
  const toModel = (otherwise: Understood): Routed => ({
    route: "model",
    understood: { kind: "calls", calls: [{ id: CHAT, slots: { text } }], otherwise },
  });
  if (understood.partial && !guessed && outside.llm.present()) return toModel(understood);
  if (!unknown && !guessed) return { route: understood.learned ? "matcher" : "grammar", understood };

  const reach = { ...outside, consented: [], signal: new AbortController().signal };
  for (const skill of skills) {
    const { call, sure } = (await skill.rescue?.(text, reach, context).catch(() => undefined)) ?? {};
    if (!call) continue;
    const offer = (): Understood => checked([call], [{ ...call, standing: "guess" }], situation);
    return { route: "words", understood: sure ? { kind: "calls", calls: [call] } : offer() };
  }

  // A yes or no to nothing must not set the model going on something said long before.
  const isBare =
    situation.language.match(text, { question: { action: CHAT, answers: [CONFIRM] } })?.calls[0]?.id === ANSWER;
  if (isBare && !situation.conversation.lastReply?.endsWith("?")) return { route: "none", understood };

  const isOpen = unknown && textsOf(text).length > 2 && situation.language.honesty.intentOf(text) !== "order";
  const otherwise: Understood = isOpen ? { kind: "remark", key: "llm.wanted" } : understood;
  if (!outside.llm.present() || !textsOf(text).length)
    return { route: guessed ? "matcher" : "none", understood: otherwise };
  return toModel(otherwise);
}

/** The calls that a skill reads in these very words, which go before the grammar. */
export function ownedCalls(text: string, situation: Situation, skills: Skill[], context: Context): Call[] | undefined {
  if (text.length > MAX_REQUEST_LENGTH) return undefined;
  const expecting = expectationOf(situation.conversation);
  const followsOn = (): boolean =>
    situation.language.match(text, expecting)?.calls.some(({ id, slots }) => id === ANSWER || slots[OF_SUBJECT]) ??
    false;
  const talk = { subject: expecting.subject, followsOn };
  return skills.map((skill) => [skill.owns?.(text, context, talk) ?? []].flat()).find((calls) => calls.length);
}

/** The person has a question of their own, which was taken for a muddled answer, or for a town or a name. */
function asksAnew(text: string, understood: Understood, { language, matcher, conversation }: Situation): boolean {
  const asked = conversation.question?.calls[0];
  // A short one, such as "about ten?", is more likely a doubtful answer.
  const isLong = (words: unknown): boolean => typeof words === "string" && textsOf(words).length > 3;
  if (!asked || !isLong(text) || language.honesty.intentOf(text) !== "question") return false;
  if (understood.kind !== "calls") return understood.kind === "question" && understood.line.key === "askAgain";
  const [call] = understood.calls;
  if (call?.id !== asked.id || matcher().takesProse(asked.id)) return false;
  return Object.entries(call.slots).some(([name, value]) => !(name in asked.slots) && [value].flat().some(isLong));
}

function decided(decision: Decision, question: Question | undefined): Understood {
  if (!decisionsOn(question).includes(decision)) return { kind: "remark", key: "noQuestion" };
  const standing = decision === "always" || decision === "never" ? decision : undefined;
  return answered(
    [
      {
        id: ANSWER,
        slots: { ...question?.calls[0]?.slots, yes: decision === "yes" || decision === "always", standing },
      },
    ],
    question,
  );
}
