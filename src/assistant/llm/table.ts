import type { Call, Outcome } from "../../core/action.ts";
import { line } from "../../core/line.ts";
import { CONTEXT_TOKENS, LlmFailure } from "../../core/llm.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Done } from "../carry-out.ts";
import type { Exchange } from "../conversation.ts";
import { type Household, worded } from "../household.ts";
import type { Stage } from "../stage.ts";
import { type Censor, createCensor, type Record } from "./censor.ts";
import { ANSWER_TOKENS, clipped, historyOf, offeredBy, openingOf, requestOf, tokensOf } from "./prompt.ts";
import { hearOut, type Round } from "./round.ts";
import { toolName } from "./tools.ts";
import { createTrust } from "./trust.ts";

const RESULT_TOKENS = 1200;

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

export const framed = ({ household }: Table, { text }: Material): string =>
  `${worded(household, [line("llm.material")])}\n${text}`;

/** Gathers all that the model is told of a request. */
export async function begin(table: Table, text: string, consented: string[]) {
  const { household, stage, exchanges } = table;
  const context = stage.context();
  const offered = offeredBy(household, context.settings);
  const { messages: opening, tools } = openingOf(household, offered);
  const trust = createTrust(household.skills);
  const history = historyOf(exchanges, offered, trust);
  const gathered = await stage.outside((reach) =>
    Promise.all(
      household.skills.map(
        (skill) => skill.facts?.(text, { ...reach, consented }, stage.context()).catch(() => []) ?? [],
      ),
    ),
  );
  const messages = [...opening, ...history, requestOf(household, text, gathered ?? [], context)];
  for (const [n, skill] of household.skills.entries()) if (gathered?.[n]?.length) trust.shownFactsOf(skill);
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

  return { offered, messages, record, trust, ask, fitted };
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
