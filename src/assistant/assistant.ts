import type { Context } from "../core/action.ts";
import { type Change, inverseOf } from "../core/draft.ts";
import type { ActionReport } from "../core/events.ts";
import { messageOf } from "../core/fault.ts";
import type { Expectation, Heard } from "../core/hearing.ts";
import type { Log } from "../core/ports.ts";
import type { Due } from "../core/skill.ts";
import { carryOut } from "./carry-out.ts";
import { type Conversation, expectationOf, openQuestion } from "./conversation.ts";
import { type Assumptions, contextOf, duesOf, type Household, missedLine } from "./household.ts";
import { understand } from "./understand.ts";

export interface Request extends Heard, Assumptions {
  /** The whole of a sentence whose beginning was the request before, which is undone first. */
  amends?: boolean;
}

export interface Answer {
  reply: string;
  actions: ActionReport[];
  /** Set if the reply is a question. */
  expecting: Expectation | undefined;
  hush: boolean;
}

/** One conversation with the household. */
export interface Assistant {
  answer(request: Request): Promise<Answer>;
  /** The reply that `answer` would give now. It changes nothing. */
  rehearse(request: Request): string;
  conversation(): Conversation;
}

export interface AssistantOptions {
  household: Household;
  log: Log;
  /** Whether something past its time has gone unheard, and so is mentioned at the next request. */
  missed(due: Due): boolean;
  conversation?: Conversation;
}

export function createAssistant({ household, log, missed, conversation = {} }: AssistantOptions): Assistant {
  const actions = new Map(household.skills.flatMap((skill) => skill.actions).map((action) => [action.id, action]));
  let previous: { before: Conversation; changes: Change[]; acted: boolean } | undefined;

  function plan(request: Request) {
    const language = household.language();
    const amended = request.amends ? previous : undefined;
    const before = amended?.before ?? conversation;
    const { data: whole, ...surroundings } = contextOf(household, request);
    if (amended) whole.apply(inverseOf(amended.changes));
    const context: Context = { ...surroundings, data: whole.branch(), lastReply: before.lastReply };

    const unheard = duesOf(household, context).filter((due) => due.inMs <= 0 && missed(due));
    for (const due of unheard) due.dismiss(context);

    const askedMs = household.clock.wallMs();
    const understood = understand(language, request, openQuestion(before, askedMs));
    const done = carryOut(understood, actions, context, language.replies);
    const reply = language.replies.say([...unheard.map(missedLine), ...done.lines], context.settings.timeZone);
    if (amended?.acted && done.actions[0]) done.actions[0].amends = true;

    // Asking to hear a question again leaves it open.
    const repeated = done.actions.length === 1 && done.actions[0]?.id === "repeat";
    const question = repeated ? openQuestion(before, askedMs) : done.question && { ...done.question, askedMs };
    const changes = context.data.changes();
    whole.apply(changes);
    return {
      answer: { reply, actions: done.actions, expecting: expectationOf(question), hush: done.hush },
      after: { question, lastReply: repeated ? before.lastReply : reply || before.lastReply },
      record: { before, changes, acted: done.actions.length > 0 },
      toStore: whole.changes(),
    };
  }

  return {
    conversation: () => conversation,
    rehearse: (request) => plan(request).answer.reply,
    async answer(request) {
      const { answer, after, record, toStore } = plan(request);
      try {
        household.store.commit(toStore);
      } catch (error) {
        log.error(messageOf(error));
        // A reading needs nothing stored, so it is still answered.
        if (answer.actions.some(({ id }) => actions.get(id)?.risk !== "read")) {
          previous = undefined;
          conversation = {};
          const reply = household.language().replies.say([{ key: "notSaved", data: {} }], "UTC");
          const failed = answer.actions.map(({ id, slots }) => ({ id, slots, ok: false }));
          return { ...answer, reply, actions: failed, expecting: undefined };
        }
      }
      previous = record;
      conversation = after;
      return answer;
    },
  };
}
