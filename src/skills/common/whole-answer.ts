import type { Chat, Llm } from "../../core/llm.ts";

/** The model answered, but with nothing that can be used. The pack has a reply `workspace.answer.REASON` for each. */
export class Unusable extends Error {
  readonly reason: "cut" | "empty" | "misfit" | "unchanged" | "nothing";

  constructor(reason: Unusable["reason"]) {
    super(`The answer cannot be used: ${reason}`);
    this.reason = reason;
  }
}

export async function wholeAnswer(llm: Llm, chat: Chat): Promise<string> {
  let text = "";
  for await (const piece of llm.chat(chat)) {
    if (piece.type === "cut") throw new Unusable("cut");
    if (piece.type === "text") text += piece.text;
  }
  // An aborted answer ends like a whole one.
  chat.signal.throwIfAborted();
  if (!text.trim()) throw new Unusable("empty");
  return text;
}
