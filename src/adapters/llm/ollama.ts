import { randomUUID } from "node:crypto";
import { z } from "zod";
import { CONTEXT_TOKENS, LlmFailure, type Message, type Output, TEMPERATURE } from "../../core/llm.ts";
import { isGptOss } from "./catalogue.ts";
import { jsonOrText, type Link, MAX_LINE_CHARS, Rejection, serverError, stream } from "./http.ts";
import { type Asking, functionsOf } from "./wire.ts";

const toolCall = z.object({
  id: z.string().nullish(),
  function: z.object({ name: z.string(), arguments: z.unknown().optional() }),
});

const chunk = z.object({
  error: serverError.nullish(),
  message: z
    .object({ content: z.string().nullish(), thinking: z.string().nullish(), tool_calls: z.array(toolCall).nullish() })
    .nullish(),
  done: z.boolean().nullish(),
  done_reason: z.string().nullish(),
});

function messageOf(message: Message): object {
  const { role, content } = message;
  if (role === "tool") return { role, content, tool_name: message.call.name, tool_call_id: message.call.id };
  if (role !== "assistant" || !message.calls?.length) return { role, content };
  // Arguments that are not an object get the whole request refused.
  const anObject = z.looseObject({}).catch({});
  const calls = message.calls.map(({ id, name, arguments: given }) => ({
    id,
    function: { name, arguments: anObject.parse(given) },
  }));
  return { role, content, tool_calls: calls };
}

async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const text of texts) {
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > MAX_LINE_CHARS) throw new LlmFailure("broke");
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest;
}

/** Its native API, since its OpenAI one can neither set the context nor keep the model loaded. */
export async function* askOllama(link: Link, root: string, asking: Asking): AsyncGenerator<Output> {
  const texts = await stream(link, `${root}/api/chat`, {
    model: asking.model.name,
    messages: asking.messages.map(messageOf),
    tools: functionsOf(asking.tools),
    format: asking.schema,
    stream: true,
    think: isGptOss(asking.model) ? "low" : false,
    keep_alive: asking.keepSeconds,
    options: { num_ctx: CONTEXT_TOKENS, temperature: TEMPERATURE, num_predict: asking.maxTokens },
  });
  for await (const line of linesOf(texts)) {
    if (!line.trim()) continue;
    const { error, message, done, done_reason } = chunk.parse(jsonOrText(line));
    if (error) throw new Rejection(error);
    if (message?.thinking) yield { type: "hidden", chars: message.thinking.length, reasoning: true };
    if (message?.content) yield { type: "text", text: message.content };
    for (const { id, function: called } of message?.tool_calls ?? []) {
      const given = typeof called.arguments === "string" ? jsonOrText(called.arguments) : called.arguments;
      yield { type: "call", call: { id: id || randomUUID(), name: called.name, arguments: given || {} } };
    }
    if (done_reason === "length") yield { type: "cut" };
    if (done) return;
  }
  throw new LlmFailure("broke");
}
