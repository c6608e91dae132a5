import { type Chat, LlmFailure, type Output, type Piece } from "../../core/llm.ts";
import type { Clock } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Engine } from "./engine.ts";
import { reasoningFilter } from "./reasoning.ts";

/** A cold model can take 50 s to load. Ollama says nothing while the model writes a tool call. */
const PATIENCE_MS = { usual: { first: 120_000, next: 30_000 }, large: { first: 600_000, next: 120_000 } };
/** Several times what the context holds, for a server that pays no heed to `maxTokens`. */
const MAX_ANSWER_CHARS = 200_000;

function sizeOf(output: Output): number {
  if (output.type === "hidden") return output.chars;
  return output.type === "text" ? output.text.length : JSON.stringify(output).length;
}

/** Holds any engine to the port's promises: no reasoning, an end to every wait, and only errors that can be said. */
export async function* withinLimits(engine: Engine, chat: Chat, clock: Clock): AsyncGenerator<Piece> {
  if (chat.signal.aborted) return;
  const over = new AbortController();
  const signal = AbortSignal.any([chat.signal, over.signal]);
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  aborted.catch(() => {});
  const outputs = engine.chat({ ...chat, signal })[Symbol.asyncIterator]();
  const patienceMs = PATIENCE_MS[chat.large ? "large" : "usual"];
  const filter = reasoningFilter();
  let chars = 0;
  let cut = false;
  try {
    while (!cut) {
      // It runs only while the model is waited for, so that a slow listener is not taken for a silent server.
      const cancel = clock.after(chars ? patienceMs.next : patienceMs.first, () => over.abort(new LlmFailure("slow")));
      const { done, value } = await Promise.race([aborted, outputs.next()]).finally(cancel);
      if (done) break;
      chars += sizeOf(value);
      cut = value.type === "cut" || chars > MAX_ANSWER_CHARS;
      const text = value.type === "text" && filter.push(value.text);
      if (text) yield { type: "text", text };
      if (value.type === "call") yield value;
    }
    const text = filter.end();
    if (text) yield { type: "text", text };
    if (cut) yield { type: "cut" };
  } catch (cause) {
    if (chat.signal.aborted) return;
    throw cause instanceof LlmFailure || cause instanceof ConsentNeeded ? cause : new LlmFailure("broke", { cause });
  } finally {
    over.abort();
    outputs.return?.().catch(() => {});
  }
}
