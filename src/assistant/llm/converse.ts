import { isDeepStrictEqual } from "node:util";
import type { Action, Call } from "../../core/action.ts";
import { type Line, line } from "../../core/line.ts";
import { LlmFailure, type Message, type ToolCall } from "../../core/llm.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import { CHAT } from "../../core/skill.ts";
import { ANSWER } from "../../language/grammar.ts";
import { CONFIRM, CONSENT } from "../conversation.ts";
import { nowOf, worded } from "../household.ts";
import { begin, framed, type Table } from "./table.ts";
import { callOf, toolName } from "./tools.ts";

const MAX_ROUNDS = 4;
const MAX_CALLS = 12;
const NO_CLAIMS = "Nothing is done or known until you call a tool. Call one, or say that you can't.";

/** Lets the model answer a request, with the actions as its tools. Throws `LlmFailure` only if there is no model. */
export async function converse(table: Table, text: string, consented: string[] = []): Promise<void> {
  const { household, stage, done } = table;
  const { offered, messages, record, trust, ask, fitted } = await begin(table, text, consented);
  const made: Call[] = [];
  /** What was looked up, to be said if the model has nothing to say of it. */
  let found: Line[] = [];
  const credits: Line[] = [];
  let corrected = false;
  let claimed = false;
  const language = household.language();
  const answers = language.match(text, { question: { action: CHAT, answers: [CONFIRM] } })?.calls ?? [];
  const isNo = answers.length === 1 && answers[0]!.id === ANSWER && answers[0]!.slots.yes === false;
  /** Small models call the tool that a sentence names, whatever it says about it. */
  const unwanted = isNo || language.honesty.forbids(text);
  const inWords = (lines: Line[]): string => worded(household, lines, stage.context());
  const actionOf = ({ id }: Call): Action => offered.find((action) => action.id === id)!;

  function vetted(proposed: ToolCall): Call | string {
    const call = callOf(proposed, offered, language, nowOf(stage.context()));
    if (typeof call === "string" || record.intent !== "question") return call;
    const { risk, tool } = actionOf(call);
    return risk === "read" || tool!.harmless
      ? call
      : "The person only asked a question. Answer it, and change nothing.";
  }

  function needsYes(call: Call): boolean {
    const { risk, tool, weighty } = actionOf(call);
    const acts = risk !== "read" || tool!.sends === true;
    return (acts && (unwanted || trust.doubts(actionOf(call)))) || weighty?.(call.slots as never) === true;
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
      const told = trust.hasNames([call.id]) ? "." : `: ${inWords(done.lines.slice(lines))}`;
      table.say();
      return `Done. The person has been told${told}`;
    }
    record.lookedUp = true;
    trust.shown({ spokeOf: [call.id] });
    const read = done.lines.splice(lines);
    found = [...found, ...read];
    credits.push(...(material?.credit ?? []));
    return material ? framed(table, material) : inWords(read);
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
        const meant = sound.map(({ id, slots }) => inWords([{ key: `${id}.meant`, data: slots }]));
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
      trust.shown({ quoted: done.quoted });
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
