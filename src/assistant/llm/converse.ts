import { isDeepStrictEqual } from "node:util";
import type { Action, Call, Outcome } from "../../core/action.ts";
import type { Line } from "../../core/line.ts";
import { CONTEXT_TOKENS, LlmFailure, type Message, type ToolCall } from "../../core/llm.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import { CHAT } from "../../core/skill.ts";
import { ANSWER } from "../../language/grammar.ts";
import type { Done } from "../carry-out.ts";
import { CONFIRM, CONSENT, type Exchange } from "../conversation.ts";
import type { Household } from "../household.ts";
import type { Stage } from "../stage.ts";
import { type Censor, createCensor, type Record } from "./censor.ts";
import { ANSWER_TOKENS, clipped, historyOf, offeredBy, openingOf, requestOf, tokensOf } from "./prompt.ts";
import { hearOut, type Round } from "./round.ts";
import { callOf, toolName } from "./tools.ts";

const MAX_ROUNDS = 4;
const MAX_CALLS = 12;
const RESULT_TOKENS = 1200;
const NO_CLAIMS = "Nothing is done or known until you call a tool. Call one, or say that you can't.";

type Material = NonNullable<Outcome["material"]>;

/** One request, as the model takes part in it. */
export interface Table {
  household: Household;
  stage: Stage;
  done: Done;
  exchanges: Exchange[];
  /** Carries out a call as any other, which adds to `done`. Gives the text that it found, if any. */
  run(call: Call): Promise<Material | undefined>;
  /** Stores what has been done, and has it said. After it come these words. */
  say(words?: string): void;
  signal: AbortSignal | undefined;
}

const line = (key: string): Line => ({ key, data: {} });

function worded({ household, stage }: Table, lines: Line[]): string {
  const { nowMs, settings } = stage.context();
  return household.language().replies.say(lines, { nowMs, timeZone: settings.timeZone });
}

const framed = (table: Table, { text }: Material): string => `${worded(table, [line("llm.material")])}\n${text}`;

async function begin(table: Table, text: string, consented: string[]) {
  const { household, stage, exchanges } = table;
  const context = stage.context();
  const offered = offeredBy(household, context.settings);
  const { messages: opening, tools } = openingOf(household, offered);
  const history = historyOf(exchanges, offered);
  const gathered = await stage.outside((reach) =>
    Promise.all(
      household.skills.map(
        (skill) => skill.facts?.(text, { ...reach, consented }, stage.context()).catch(() => []) ?? [],
      ),
    ),
  );
  const messages = [...opening, ...history.messages, requestOf(household, text, gathered ?? [], context)];
  const quoted = history.quoted || household.skills.some((skill, n) => skill.quotesFacts && gathered?.[n]?.length);
  const { honesty } = household.language();
  const record: Record = { intent: honesty.intentOf(text), changed: false, lookedUp: false, owed: false };

  async function ask(): Promise<Round & { censor: Censor }> {
    const censor = createCensor(
      honesty,
      record,
      offered.map(({ id }) => toolName(id)).filter((name) => name.includes("_")),
    );
    const round = await stage.outside(async ({ llm, signal }) => {
      const heard = await hearOut(
        llm,
        { messages, tools, maxTokens: ANSWER_TOKENS, consented, signal },
        censor,
        table.say,
      );
      if (signal.aborted) throw new LlmFailure("slow");
      return heard;
    }, true);
    return { ...round!, censor };
  }

  /** Leaves room for the answer, and for the results that may follow. */
  const fitted = (content: string): string =>
    clipped(content, Math.min(RESULT_TOKENS, (CONTEXT_TOKENS - 2 * ANSWER_TOKENS - tokensOf([messages, tools])) / 2));

  return { offered, messages, record, quoted, ask, fitted };
}

/** Has the model answer from text that an action found. False if nothing came of it. Its tool calls are ignored. */
export async function narrate(table: Table, request: string, material: Material): Promise<boolean> {
  const { messages, record, ask, fitted } = await begin(table, request, []);
  Object.assign(record, { intent: "question", lookedUp: true });
  messages.at(-1)!.content += `\n\n${fitted(framed(table, material))}`;
  const before = table.done.said;
  try {
    return Boolean((await ask()).said);
  } catch (error) {
    if (!(error instanceof LlmFailure || error instanceof ConsentNeeded)) throw error;
    return table.signal?.aborted === true && table.done.said !== before;
  }
}

/** Lets the model answer a request, with the actions as its tools. Throws `LlmFailure` only if there is no model. */
export async function converse(table: Table, text: string, consented: string[] = []): Promise<void> {
  const { household, stage, done } = table;
  const { offered, messages, record, ask, fitted, ...begun } = await begin(table, text, consented);
  const made: Call[] = [];
  /** What was looked up, to be said if the model has nothing to say of it. */
  let found: Line[] = [];
  const credits: Line[] = [];
  let { quoted } = begun;
  let corrected = false;
  let claimed = false;
  const language = household.language();
  const answers = language.match(text, { question: { action: CHAT, answers: [CONFIRM] } })?.calls ?? [];
  const isNo = answers.length === 1 && answers[0]!.id === ANSWER && answers[0]!.slots.yes === false;
  /** Small models call the tool that a sentence names, whatever it says about it. */
  const unwanted = isNo || language.honesty.forbids(text);
  const actionOf = ({ id }: Call): Action => offered.find((action) => action.id === id)!;

  function vetted(proposed: ToolCall): Call | string {
    const { nowMs, settings } = stage.context();
    const call = callOf(proposed, offered, language, { nowMs, timeZone: settings.timeZone });
    if (typeof call === "string" || record.intent !== "question") return call;
    const { risk, tool } = actionOf(call);
    return risk === "read" || tool!.harmless
      ? call
      : "The person only asked a question. Answer it, and change nothing.";
  }

  function needsYes(call: Call): boolean {
    const { risk, tool, weighty } = actionOf(call);
    const acts = risk !== "read" || tool!.sends === true;
    return (acts && (quoted || unwanted)) || weighty?.(call.slots as never) === true;
  }

  /** After an order, even a tool that the model made up stands for something that was to be done. */
  function wouldChange({ name }: ToolCall): boolean {
    const action = offered.find(({ id }) => toolName(id) === toolName(name));
    return action ? action.risk !== "read" : record.intent === "order" || record.changed;
  }

  /** Gives the result for the model, or undefined if the person has to hear it and the request ends there. */
  async function use(call: Call): Promise<string | undefined> {
    if (made.some((earlier) => isDeepStrictEqual(earlier, call))) return "You have made that call already.";
    made.push(call);
    const [lines, actions] = [done.lines.length, done.actions.length];
    const material = await table.run(call);
    if (done.question || done.actions.length === actions || done.actions.slice(actions).some(({ ok }) => !ok))
      return undefined;
    if (actionOf(call).risk !== "read") {
      record.changed = true;
      const told = worded(table, done.lines.slice(lines));
      table.say();
      return `Done. The person has been told: ${told}`;
    }
    record.lookedUp = true;
    const read = done.lines.splice(lines);
    found = [...found, ...read];
    credits.push(...(material?.credit ?? []));
    return material ? framed(table, material) : worded(table, read);
  }

  async function rounds(): Promise<Line[]> {
    for (let n = 0; ; n++) {
      const { said, calls: proposed, garbled, censor } = await ask();
      if (!proposed.length && !said && censor.caught() && !record.changed && !corrected && n < MAX_ROUNDS) {
        [corrected, claimed] = [true, true];
        messages.at(-1)!.content += `\n\n${NO_CLAIMS}`;
        continue;
      }
      if (!proposed.length) {
        const unmet = (censor.caught() || (claimed && !said)) && !record.changed && record.intent !== "question";
        if (record.owed && !said && !garbled)
          return [...found, line(record.changed ? "llm.restNotDone" : "llm.notDone")];
        if (said) return [...credits, ...(unmet ? [line("llm.notDone")] : [])];
        if (record.changed || found.length) return [...found, ...(unmet ? [line("llm.notDone")] : [])];
        return [line(garbled ? "llm.muddled" : unmet || record.intent === "order" ? "llm.notDone" : "llm.silent")];
      }
      if (n === MAX_ROUNDS || made.length + proposed.length > MAX_CALLS) return [...found, line("llm.tooMany")];

      const calls = proposed.map(vetted);
      const sound = calls.filter((call) => typeof call !== "string");
      if (sound.length < calls.length) {
        if (corrected) return [...found, line(record.changed ? "llm.restNotDone" : "llm.muddled")];
        corrected = true;
      }
      if (sound.some(needsYes)) {
        const meant = sound.map(({ id, slots }) => worded(table, [{ key: `${id}.meant`, data: slots }]));
        done.question = { calls: sound, answers: [CONFIRM], otherwise: [], lastTry: true };
        return [...(said ? credits : found), { key: "checkFirst", data: { meant } }];
      }
      messages.push({
        role: "assistant",
        content: said,
        calls: proposed.map((call, m) => (typeof calls[m] === "string" ? { ...call, arguments: {} } : call)),
      });
      for (const [m, call] of calls.entries()) {
        const result = typeof call === "string" ? `Error: ${call}` : await use(call);
        if (result === undefined) {
          const rest = calls.slice(m + 1).filter((each) => typeof each !== "string");
          done.question?.calls.push(...rest);
          return rest.length && !done.question ? [line("llm.restNotDone")] : [];
        }
        messages.push({ role: "tool", call: proposed[m]!, content: fitted(result) } satisfies Message);
      }
      const isMended = sound.some((call) => actionOf(call).risk !== "read");
      record.owed =
        proposed.some((call, m) => typeof calls[m] === "string" && wouldChange(call)) || (record.owed && !isMended);
      quoted ||= done.quoted === true;
    }
  }

  try {
    const closing = await rounds();
    done.lines.push(...closing);
  } catch (error) {
    if (error instanceof ConsentNeeded) {
      const leave = { consented: [...consented, error.service] };
      done.question = { calls: [{ id: CHAT, slots: { text } }], answers: [CONSENT], leave };
      done.lines.push(error.question);
    } else if (!(error instanceof LlmFailure) || error.reason === "none") throw error;
    else if (!table.signal?.aborted) done.lines.push(...found, line(`llm.${error.reason}`));
  }
}
