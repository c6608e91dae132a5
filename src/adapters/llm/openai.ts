import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";
import { LlmFailure, type Message, type Output, TEMPERATURE } from "../../core/llm.ts";
import { isGptOss, type Server } from "./catalogue.ts";
import { jsonOrText, type Link, MAX_LINE_CHARS, Rejection, serverError, stream } from "./http.ts";
import { type Asking, functionsOf } from "./wire.ts";

const text = z.string().nullish();

const fragment = z.object({
  index: z.number().nullish(),
  id: text,
  function: z
    .object({
      name: text,
      arguments: z.union([text, z.looseObject({}).transform((whole) => JSON.stringify(whole))]).optional(),
    })
    .nullish(),
});

const delta = z.object({
  content: text,
  reasoning_content: text,
  reasoning: text,
  tool_calls: z.array(fragment).nullish(),
});

const chunk = z.object({
  error: serverError.nullish(),
  choices: z.array(z.object({ delta: delta.nullish(), finish_reason: text })).nullish(),
});

interface Gathered {
  index: number | null | undefined;
  id: string | null | undefined;
  name: string;
  json: string;
}

function messageOf(message: Message): object {
  const { role, content } = message;
  if (role === "tool") return { role, content, tool_call_id: message.call.id };
  if (role !== "assistant" || !message.calls?.length) return { role, content };
  // llama.cpp refuses a history with arguments that are not JSON.
  const calls = message.calls.map(({ id, name, arguments: given }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify((typeof given === "object" && given) || {}) },
  }));
  return { role, content, tool_calls: calls };
}

function bodyOf({ kind }: Server, { model, messages, tools, schema, maxTokens, keepSeconds, plain }: Asking): object {
  const unthinking = isGptOss(model)
    ? { reasoning_effort: "low", chat_template_kwargs: { reasoning_effort: "low" } }
    : { reasoning_effort: "none", chat_template_kwargs: { enable_thinking: false } };
  return {
    model: model.name,
    messages: messages.map(messageOf),
    tools: functionsOf(tools),
    response_format: schema && { type: "json_schema", json_schema: { name: "answer", schema } },
    stream: true,
    temperature: TEMPERATURE,
    max_tokens: maxTokens,
    // An unknown server may be LM Studio behind a proxy.
    ...((kind === "LM Studio" || !plain) && { ttl: keepSeconds }),
    ...(!plain && unthinking),
  };
}

/** Some servers leave out the index, or give every call the same one. A new id then marks a new call. */
function gather(calls: Gathered[], { index, id, function: part }: z.output<typeof fragment>): void {
  let call = calls.findLast((each) => each.index === (index ?? each.index));
  if (!call || (id && call.id && id !== call.id && part?.name)) {
    call = { index, id, name: "", json: "" };
    calls.push(call);
  }
  call.name ||= part?.name ?? "";
  call.json += part?.arguments ?? "";
}

export async function* askOpenAi(link: Link, server: Server, asking: Asking): AsyncGenerator<Output> {
  const texts = await stream(link, `${server.v1}/chat/completions`, bodyOf(server, asking));
  const calls: Gathered[] = [];
  let ending: string | undefined;
  for await (const { data } of texts.pipeThrough(new EventSourceParserStream({ maxBufferSize: MAX_LINE_CHARS }))) {
    if (!data) continue;
    const { error, choices } = chunk.parse(
      data === "[DONE]" ? { choices: [{ finish_reason: "stop" }] } : jsonOrText(data),
    );
    if (error) throw new Rejection(error);
    const { delta: given, finish_reason } = choices?.[0] ?? {};
    const reasoning = given?.reasoning_content || given?.reasoning;
    if (reasoning) yield { type: "hidden", chars: reasoning.length, reasoning: true };
    if (given?.content) yield { type: "text", text: given.content };
    for (const part of given?.tool_calls ?? []) {
      gather(calls, part);
      yield { type: "hidden", chars: 1 + (part.function?.arguments?.length ?? 0), reasoning: false };
    }
    ending = finish_reason || undefined;
    if (ending) break;
  }
  if (!ending || ending === "error") throw new LlmFailure("broke");
  for (const { id, name, json } of calls) {
    // A call that was cut off before its arguments is not a call without arguments.
    const given = json.trim() || ending === "length" ? jsonOrText(json) : {};
    yield { type: "call", call: { id: id || randomUUID(), name, arguments: given } };
  }
  if (ending === "length") yield { type: "cut" };
}
