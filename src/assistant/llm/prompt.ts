import type { Action, Context } from "../../core/action.ts";
import { line } from "../../core/line.ts";
import { type Chat, type Message, tokensIn } from "../../core/llm.ts";
import type { Settings } from "../../core/settings.ts";
import type { Exchange } from "../conversation.ts";
import { actionsOf, type Household, worded } from "../household.ts";
import { toolName, toolOf } from "./tools.ts";
import type { Trust } from "./trust.ts";

/** About a minute of speech. */
export const ANSWER_TOKENS = 300;
const HISTORY_TOKENS = 1500;
const FACTS_TOKENS = 550;

export function offeredBy(household: Household, settings: Settings): Action[] {
  return actionsOf(household).filter(({ tool }) => tool && tool.when?.(settings) !== false);
}

/** The same for every request, so that the server need not read it again. */
export function openingOf(household: Household, offered: Action[]): Pick<Chat, "messages" | "tools"> {
  const content = worded(household, [line("llm.prompt")]);
  return { messages: [{ role: "system", content }], tools: offered.map(toolOf) };
}

export const tokensOf = (value: unknown): number => tokensIn(JSON.stringify(value));

export function clipped(text: string, tokens: number): string {
  const share = tokens / tokensOf(text);
  return share >= 1 ? text : `${text.slice(0, Math.max(0, Math.floor(text.length * share))).toWellFormed()}…`;
}

/** Commands are shown as the tool calls that they were, or the model would learn to say "done" with none. */
function messagesOf({ request, calls, reply }: Exchange, n: number, offered: Action[]): Message[] {
  const made = calls.flatMap(({ id, slots, ok }, m) => {
    const tool = offered.find((action) => action.id === id)?.tool;
    const given = Object.entries(slots).filter(([name]) => tool && name in tool.slots);
    return tool
      ? { ok, call: { id: `past${n}x${m}`.padEnd(9, "0"), name: toolName(id), arguments: Object.fromEntries(given) } }
      : [];
  });
  const results = made.map(({ ok, call }): Message => ({ role: "tool", call, content: ok ? "ok" : "failed" }));
  return [
    { role: "user", content: request },
    ...(made.length
      ? [{ role: "assistant", content: "", calls: made.map(({ call }) => call) } as const, ...results]
      : []),
    { role: "assistant", content: clipped(reply, HISTORY_TOKENS / 3) || "…" },
  ];
}

/** The latest exchanges that fit. `trust` is told of each. */
export function historyOf(exchanges: Exchange[], offered: Action[], trust: Trust): Message[] {
  let messages: Message[] = [];
  for (const [n, whole] of [...exchanges.entries()].reverse()) {
    const exchange = trust.withoutNames(whole);
    const longer = [...messagesOf(exchange, n, offered), ...messages];
    if (tokensOf(longer) > HISTORY_TOKENS) break;
    messages = longer;
    trust.shown(exchange);
  }
  return messages;
}

/** The request, and after it whatever changes from one moment to the next. */
export function requestOf(household: Household, text: string, facts: string[][], context: Context): Message {
  const now = worded(household, [line("llm.now", { nowMs: context.nowMs, room: context.settings.room })], context);
  // Each skill has a share of its own, so that a long recipe cannot crowd out an allergy.
  const notes = [now, ...facts.flatMap((some) => (some.length ? clipped(some.join("\n"), FACTS_TOKENS) : []))].join(
    "\n",
  );
  return { role: "user", content: `${text}\n\n<notes>\n${notes}\n</notes>` };
}
