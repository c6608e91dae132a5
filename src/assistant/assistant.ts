import type { Call } from "../core/action.ts";
import { type Change, createDraft, inverseOf } from "../core/draft.ts";
import type { ActionReport } from "../core/events.ts";
import { messageOf } from "../core/fault.ts";
import type { Expectation, Heard } from "../core/hearing.ts";
import type { Log } from "../core/ports.ts";
import type { Due } from "../core/skill.ts";
import { carryOut, type Done, runQuietly } from "./carry-out.ts";
import { type Conversation, current, expectationOf } from "./conversation.ts";
import { type Assumptions, contextOf, duesOf, type Household, missedLine } from "./household.ts";
import type { Stage } from "./invoke.ts";
import { understand } from "./understand.ts";

export interface Request extends Heard, Assumptions {
  /** The whole of a sentence whose beginning was the request before, which is undone first. */
  amends?: boolean;
  /** Something is ringing, or a reply was cut short for this request. */
  sounding?: boolean;
}

export interface Answer {
  reply: string;
  actions: ActionReport[];
  expecting: Expectation;
  hush: boolean;
}

/** One conversation with the household. */
export interface Assistant {
  answer(request: Request): Promise<Answer>;
  /** The reply that `answer` is likely to give now. It changes nothing. */
  rehearse(request: Request): Promise<string>;
  conversation(): Conversation;
}

export interface AssistantOptions {
  household: Household;
  log: Log;
  /** Whether something past its time has gone unheard, and so is mentioned at the next request. */
  missed(due: Due): boolean;
  conversation?: Conversation;
}

/** All that is needed to take a request back as if it had never been made. */
interface Trace {
  before: Conversation;
  changes: Change[];
  undo: Call[];
  acted: boolean;
}

class NotSaved extends Error {}

export function createAssistant({ household, log, missed, conversation = {} }: AssistantOptions): Assistant {
  const { store, clock, outside } = household;
  const actions = new Map(household.skills.flatMap((skill) => skill.actions).map((action) => [action.id, action]));
  let previous: Promise<Trace | undefined> = Promise.resolve(undefined);

  async function perform(request: Request, amended: Trace | undefined, real: boolean) {
    const language = household.language();
    const before = amended?.before ?? current(conversation, clock.wallMs());
    const surroundings = {
      ...contextOf(household, request),
      lastReply: before.lastReply,
      sounding: !!request.sounding,
    };
    const { nowMs, settings } = surroundings;
    const interpreter = { language, matcher: household.matcher, embed: outside.embed };
    const situation = { ...interpreter, conversation: before, nowMs, timeZone: settings.timeZone };
    const understood = await understand(request, situation);

    const done: Done = { lines: [], actions: [], hush: false, undo: [] };
    const trace: Trace = { before, changes: [], undo: done.undo, acted: false };
    let data = createDraft(store);
    let safe = { lines: 0, actions: 0 };
    function flush(): void {
      const changes = data.changes();
      data = createDraft(store);
      try {
        store.commit(changes);
      } catch (error) {
        log.error(messageOf(error));
        // A reading needs nothing stored, so it is still answered.
        if (done.actions.slice(safe.actions).every(({ id }) => actions.get(id)?.risk === "read")) return;
        throw new NotSaved();
      }
      trace.changes = trace.changes.concat(changes);
      safe = { lines: done.lines.length, actions: done.actions.length };
    }
    const stage: Stage = {
      context: () => ({ ...surroundings, data }),
      goOutside() {
        if (real) flush();
        return real ? outside : undefined;
      },
    };
    const company = { actions, replies: language.replies, stage };

    try {
      if (amended) {
        // Undoing and redoing are stored together, so a power cut between them loses nothing.
        trace.changes = amended.changes;
        data.apply(inverseOf(amended.changes));
        await runQuietly(amended.undo, company);
      }
      for (const due of duesOf(household, stage.context()).filter((due) => due.inMs <= 0 && missed(due))) {
        due.dismiss(stage.context());
        done.lines.push(missedLine(due));
      }
      await carryOut(understood, company, done);
      if (real) flush();
    } catch (error) {
      if (real && !(error instanceof NotSaved)) log.error(`A request failed: ${messageOf(error)}`);
      done.lines.splice(safe.lines, Infinity, { key: error instanceof NotSaved ? "notSaved" : "trouble", data: {} });
      for (const action of done.actions.slice(safe.actions)) action.ok = false;
      done.question = done.subject = undefined;
    }

    trace.acted = done.actions.length > 0;
    if (amended?.acted && done.actions[0]) done.actions[0].amends = true;
    const reply = language.replies.say(done.lines, { nowMs, timeZone: settings.timeZone });
    // Asking to hear a question again leaves it open.
    const repeated = done.actions.length === 1 && done.actions[0]?.id === "repeat";
    const left = { question: done.question, subject: done.subject, lastReply: reply || before.lastReply };
    const after = { ...(repeated ? before : left), atMs: clock.wallMs() };
    return { trace, after, answer: { reply, actions: done.actions, expecting: expectationOf(after), hush: done.hush } };
  }

  return {
    conversation: () => conversation,
    rehearse: async (request) =>
      (await perform(request, request.amends ? await previous : undefined, false)).answer.reply,
    async answer(request) {
      const earlier = previous;
      const performed = (async () => perform(request, request.amends ? await earlier : undefined, true))();
      const traced = performed.then(({ trace }) => trace).catch(() => undefined);
      previous = traced;
      const { after, answer } = await performed;
      // A slow request that was interrupted leaves the conversation to the one that came after it.
      if (previous === traced) conversation = after;
      return answer;
    },
  };
}
