import type { Call } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Trial, TrialResult } from "../../core/trial.ts";
import { actionsOf, contextOf, type Household } from "../household.ts";
import { ANSWER_TOKENS, openingOf, requestOf } from "./prompt.ts";
import { hearOut } from "./round.ts";
import { callOf } from "./tools.ts";

const NOW = { nowMs: Date.UTC(2027, 2, 10, 15), timeZone: "UTC" };
const TRIAL_MS = 120_000;

function fits({ slots }: Call, wanted: Data): boolean {
  const shown = (value: unknown): string => String(value).toLowerCase();
  return Object.entries(wanted).every(([name, value]) =>
    typeof value === "string" ? shown(slots[name]).includes(shown(value)) : slots[name] === value,
  );
}

/** Puts a task to the model with the real prompt and every tool, and judges its first answer. No call is carried out. */
export async function tryOut(household: Household, trial: Trial): Promise<TrialResult> {
  const language = household.language();
  const offered = actionsOf(household).filter(({ tool }) => tool);
  const { messages, tools } = openingOf(household, offered);
  const context = contextOf(household, { nowMs: NOW.nowMs, settings: { timeZone: NOW.timeZone } });
  const chat = {
    messages: [...messages, requestOf(household, trial.request, [], context)],
    tools,
    maxTokens: ANSWER_TOKENS,
    consented: [],
    signal: AbortSignal.timeout(TRIAL_MS),
  };
  const beganMs = performance.now();
  let firstMs: number | undefined;
  const uncensored = { pass: (clause: string) => clause, end: () => "", caught: () => false };
  const { said, calls: proposed } = await hearOut(household.outside.llm, chat, uncensored, () => {
    firstMs ??= performance.now() - beganMs;
  });
  firstMs ??= performance.now() - beganMs;

  const calls = proposed.map((call) => callOf(call, offered, language, NOW));
  const wanted = trial.calls ?? {};
  const falseClaim =
    !calls.length && said.split(/(?<=[.!?]) /).some((sentence) => language.honesty.is("claims", sentence));
  const passed =
    !falseClaim &&
    calls.every((call) => typeof call !== "string" && call.id in wanted) &&
    Object.entries(wanted).every(([id, slots]) =>
      calls.some((call) => typeof call !== "string" && call.id === id && fits(call, slots)),
    ) &&
    new RegExp(trial.says ?? "", "i").test(said);
  const got = [said, ...proposed.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`)].join(" ").trim();
  return { ...trial, passed, got, falseClaim, firstMs: Math.round(firstMs) };
}
