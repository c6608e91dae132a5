import type { Message, Prompt, Tool } from "../../core/llm.ts";
import type { Model } from "./catalogue.ts";

/** A request as one server is to get it. */
export interface Asking extends Prompt {
  model: Model;
  /** How long the model is to stay loaded afterwards. */
  keepSeconds: number;
  /** With nothing that a strict server would not know. */
  plain: boolean;
}

export const functionsOf = (tools: Tool[] | undefined): object[] | undefined =>
  tools?.length ? tools.map((tool) => ({ type: "function", function: tool })) : undefined;

/** The template of a model without tools drops their results or refuses them, and may insist that roles alternate. */
export function withoutTools(messages: Message[]): Message[] {
  const told: Message[] = [];
  for (const { role: given, content } of messages.filter((message) => message.content)) {
    const role = given === "tool" ? "user" : given;
    const before = told.at(-1)?.role === role ? `${told.pop()?.content}\n\n` : "";
    told.push({ role, content: before + content });
  }
  return told;
}
