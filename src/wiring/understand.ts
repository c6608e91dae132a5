import { understand } from "../assistant/understand.ts";
import type { Heard } from "../core/hearing.ts";
import type { Invocation, Understanding } from "../surfaces/cli/services.ts";
import { embedFor, languageFor, loadPack } from "./household.ts";
import { matcherFor } from "./matcher.ts";
import { embedHere } from "./meaning.ts";
import { settingsOf } from "./state.ts";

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
  return async (line) => {
    const heard = await hear(line);
    const understood = await understand(heard, {
      language,
      matcher: () => matcherFor(language),
      embed,
      conversation: {},
      nowMs: invocation.nowMs ?? Date.now(),
      timeZone: settings.timeZone,
    });
    if (understood.kind === "question" && understood.guess)
      return { text: heard.text, actions: [], guess: understood.question.calls };
    if (understood.kind === "question")
      return { text: heard.text, actions: understood.question.calls, asksFirst: true };
    return { text: heard.text, actions: understood.kind === "calls" ? understood.calls : [] };
  };
}
