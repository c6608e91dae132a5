import { systemClock } from "../adapters/clock.ts";
import { contextOf } from "../assistant/household.ts";
import { ownedCalls } from "../assistant/route.ts";
import { understand } from "../assistant/understand.ts";
import type { Store } from "../core/draft.ts";
import type { Heard } from "../core/hearing.ts";
import { skills } from "../skills/index.ts";
import type { Invocation, Understanding } from "../surfaces/cli/services.ts";
import { embedFor, languageFor, loadPack } from "./household.ts";
import { matcherFor } from "./matcher.ts";
import { embedHere } from "./meaning.ts";
import { settingsOf } from "./state.ts";

const NOTHING_STORED: Store = { read: () => new Map(), newId: () => 1, commit() {} };

export async function understander(
  invocation: Invocation,
  audio: boolean,
): Promise<(line: string) => Promise<Understanding>> {
  const settings = settingsOf(invocation);
  const language = languageFor(await loadPack(settings.language), settings);
  const embed = embedFor(language.pack, embedHere);
  const hear = audio
    ? await (await import("./recordings.ts")).recordedRequests(settings)
    : async (text: string): Promise<Heard> => ({ text });
  const household = { store: NOTHING_STORED, clock: systemClock, settings: () => settings, language: () => language };
  return async (line) => {
    const heard = await hear(line);
    const situation = {
      language,
      matcher: () => matcherFor(language),
      embed,
      conversation: {},
      nowMs: invocation.nowMs ?? Date.now(),
      timeZone: settings.timeZone,
    };
    const owned = ownedCalls(heard.text, situation, skills, contextOf(household, { nowMs: situation.nowMs }));
    if (owned) return { text: heard.text, actions: owned };
    const understood = await understand(heard, situation);
    if (understood.kind === "question" && understood.guess)
      return { text: heard.text, actions: [], guess: understood.question.calls };
    if (understood.kind === "question")
      return { text: heard.text, actions: understood.question.calls, asksFirst: true };
    return { text: heard.text, actions: understood.kind === "calls" ? understood.calls : [] };
  };
}
