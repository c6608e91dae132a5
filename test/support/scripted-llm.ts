import { once } from "node:events";

export const tool = (name, args = {}) => ({ type: "call", call: { id: "call00001", name, arguments: args } });
/** Waits until the request is given up. */
export const STALL = async ({ signal }) => void (await once(signal, "abort"));

/**
 * The language model's port, for `kitchen({ world: { llm } })`. Each request takes the next answer: a step or a list of
 * them. A step is text, a `tool(...)`, an error to throw, or a function to wait for.
 */
export function scriptedLlm(...answers) {
  const chats = [];
  return {
    chats,
    answers,
    present: () => true,
    keepWarm(opening) {
      this.opening = opening;
    },
    async *chat(chat) {
      chats.push({ ...chat, messages: structuredClone(chat.messages) });
      for (const step of [answers.shift() ?? []].flat()) {
        if (chat.signal.aborted) return;
        if (step instanceof Error) throw step;
        if (typeof step === "function") await step(chat);
        else yield typeof step === "string" ? { type: "text", text: step } : step;
      }
    },
  };
}
