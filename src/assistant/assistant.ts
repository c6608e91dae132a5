import type { Call, Context, Preview } from "../core/action.ts";
import { deadlineIn } from "../core/deadline.ts";
import { type Draft, edit } from "../core/draft.ts";
import type { ActionReport, Decision, Route } from "../core/events.ts";
import { messageOf } from "../core/fault.ts";
import { type Expectation, type Heard, MAX_REQUEST_LENGTH } from "../core/hearing.ts";
import type { Data, Line } from "../core/line.ts";
import type { Log } from "../core/ports.ts";
import type { Due } from "../core/skill.ts";
import { type Conversation, current, decisionsOn, type Exchange, expectationOf } from "./conversation.ts";
import { createExchanges } from "./exchanges.ts";
import { type Assumptions, contextOf, duesOf, type Household, missedLine, nowOf, worded } from "./household.ts";
import { perform, type Trace } from "./perform.ts";
import { route } from "./route.ts";

export interface Request extends Heard, Assumptions {
  /** The whole of a sentence whose beginning was the request before, which is undone first. */
  amends?: boolean;
  /** Something is ringing, or a reply was cut short for this request. */
  sounding?: boolean;
  /** The reply before was not heard to its end, so whatever rang unheard is mentioned again. */
  unheard?: boolean;
  /** In place of the text: calls with their slots, as a form gives them. They are checked like any others. */
  calls?: Call[];
  /** In place of the text: a button's answer to the open question. */
  decision?: Decision;
  /** Gives up on a language model's answer, or on a slow action. */
  signal?: AbortSignal;
  /** Takes the beginning of a reply part by part, as a language model gives it. */
  onPart?(text: string): void;
  /** For a spoken reply: as much of it as has been heard. */
  sounded?(): string;
}

export interface Answer {
  reply: string;
  actions: ActionReport[];
  expecting: Expectation;
  hush: boolean;
  /** The buttons that would answer its question. With none, a question wants words. */
  decisions: Decision[];
  preview?: Preview;
  /** If it changed something, the `id` with which the action `undo` takes back this and nothing else. */
  undoable?: number;
  /** The end of the reply, which `onPart` has not had. */
  rest: string;
  /** The reply is a question, its own or the model's. */
  asks: boolean;
  /** The values behind each line of the reply. */
  data: Data[];
  route: Route;
  /** Where the time went. `firstPartMs` is counted from when the request was understood. */
  spent: { understandMs: number; actMs: number; firstPartMs?: number };
}

/** One conversation with the household. */
export interface Assistant {
  answer(request: Request): Promise<Answer>;
  /** The reply that `answer` is likely to give now. It changes nothing. */
  rehearse(request: Request): Promise<string>;
  conversation(): Conversation;
  /** Leaves no question open, as when it was never heard in full. */
  withdrawQuestion(): void;
}

interface AssistantOptions {
  household: Household;
  log: Log;
  /** Whether something past its time has gone unheard, and so is mentioned at the next request. */
  missed(due: Due): boolean;
  conversation?: Conversation;
  permits?(call: Call): boolean;
}

/** A request that has been answered, as the next one needs it if it amends. */
interface Past {
  before: Conversation;
  trace: Trace;
}

/** Something that rang unheard, and when by the steady clock. */
interface Mention {
  due: Due;
  steadyMs: number;
}

export function createAssistant({ household, log, missed, conversation = {}, permits }: AssistantOptions): Assistant {
  const { store, clock, outside, matcher } = household;
  let previous: Promise<Past | undefined> = Promise.resolve(undefined);
  const exchanges = createExchanges(conversation.exchanges);
  /** What the latest reply began with. */
  let mentioned: Mention[] = [];

  /** Dismisses what rang unheard. That is stored apart from the request, which can fail or be taken back. */
  function takeMissed(context: Context, real: boolean): Mention[] {
    const dues = duesOf(household, context).filter((due) => due.inMs <= 0 && missed(due));
    function dismiss(data: Draft): void {
      for (const due of dues) due.dismiss({ ...context, data });
    }
    try {
      if (real) edit(store, dismiss);
      else dismiss(context.data);
    } catch (error) {
      log.error(messageOf(error));
    }
    return dues.map((due) => ({ due, steadyMs: clock.steadyMs() + due.inMs }));
  }

  async function respond(request: Request, real: boolean, earlier: Exchange[] = []) {
    const beganMs = performance.now();
    const standing = current(conversation, clock);
    const amended = request.amends ? await previous : undefined;
    const before = amended?.before ?? standing;
    const language = household.language();
    const context = { ...contextOf(household, request), lastReply: before.lastReply, sounding: !!request.sounding };
    const situation = { ...nowOf(context), language, matcher, embed: outside.embed, conversation: before };
    const routed = await route(request, situation, household, context);
    const spent: Answer["spent"] = { understandMs: performance.now() - beganMs, actMs: 0 };
    const sinceMs = (): number => performance.now() - beganMs - spent.understandMs;

    const fresh = takeMissed(context, real);
    const again = request.unheard ? mentioned.filter(({ due }) => !fresh.some((each) => each.due.key === due.key)) : [];
    if (real) mentioned = [...again, ...fresh];
    const mentioning = (mentions: Mention[]): Line[] =>
      mentions.map(({ due, steadyMs }) => missedLine({ ...due, inMs: steadyMs - clock.steadyMs() }));
    let begun = "";
    function onPart(text: string): void {
      const part = begun ? text : (worded(household, mentioning([...again, ...fresh]), context) + text).trimStart();
      begun += part;
      spent.firstPartMs ??= sinceMs();
      request.onPart?.(part);
    }
    const { text, signal } = request;
    const occasion = { household, context, log, real, permits, signal, text, exchanges: earlier, onPart };
    const { done, trace } = await perform(routed.understood, { ...occasion, amended: amended?.trace });
    spent.actMs = sinceMs();

    // Whoever says "stop" has heard enough.
    const mentions = begun ? [] : mentioning([...(done.hush ? [] : again), ...fresh]);
    const ending = worded(household, [...mentions, ...done.lines.slice(done.told)], context);
    const rest = begun && ending ? ` ${ending}` : ending;
    const reply = begun + rest;
    // Asking to hear a question again leaves it open.
    const repeated = done.actions.length === 1 && done.actions[0]?.id === "repeat";
    // A sentence that did nothing leaves "it" meaning what it did.
    const subject = done.actions.length ? done.subject : before.subject;
    const left = { question: done.question, subject, lastReply: reply || before.lastReply };
    const after = { ...(repeated ? before : left), ended: deadlineIn(0, clock) };
    const answer: Answer = {
      reply,
      rest,
      actions: done.actions,
      expecting: expectationOf(after),
      asks: after.question !== undefined || (!rest && reply.endsWith("?")),
      hush: done.hush,
      decisions: decisionsOn(after.question),
      preview: done.preview,
      undoable: done.undoable,
      data: done.lines.map(({ data }) => data),
      route: routed.route,
      spent,
    };
    const { actions: calls, spokeOf } = done;
    const outcome = { calls, reply, spokeOf, quoted: done.quoted || repeated, asked: !!done.question };
    return { before, trace, after, answer, outcome };
  }

  function withdrawQuestion(): void {
    conversation = { ...conversation, question: undefined };
  }

  return {
    conversation: () => ({ ...conversation, exchanges: exchanges.current(clock.wallMs()) }),
    withdrawQuestion,
    rehearse: async (request) => (await respond(request, false)).answer.reply,
    async answer(request) {
      if (request.amends) exchanges.dropLast();
      const responding = respond(request, true, exchanges.current(clock.wallMs()));
      // It is there from the start, for a request that cuts this one short.
      const exchange: Exchange = { request: request.text, calls: [], reply: "", quoted: true, atMs: clock.wallMs() };
      const isTalk = request.text && request.text.length <= MAX_REQUEST_LENGTH;
      if (isTalk && outside.llm.present()) exchanges.add(exchange, request.sounded);
      const past = responding.catch(() => undefined);
      previous = past;
      // A question is answered once, however long that takes.
      withdrawQuestion();
      const { after, answer, outcome } = await responding;
      Object.assign(exchange, outcome);
      // A slow request that was interrupted leaves the conversation to the one that came after it.
      if (previous === past) conversation = after;
      return answer;
    },
  };
}
