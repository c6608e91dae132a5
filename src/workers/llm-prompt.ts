import type { ChatHistoryItem, ChatModelFunctions, ChatModelResponse, GbnfJsonSchema } from "node-llama-cpp";
import type { Data } from "../core/line.ts";
import type { Message, Tool } from "../core/llm.ts";

/** node-llama-cpp has a call and its result as one item, and all that follows a question as one response. */
export function historyOf(messages: Message[]): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = [];
  function response(): ChatModelResponse["response"] {
    if (history.at(-1)?.type !== "model") history.push({ type: "model", response: [] });
    return (history.at(-1) as ChatModelResponse).response;
  }
  for (const message of messages) {
    const { role, content } = message;
    if (role === "tool") {
      const { name, arguments: params } = message.call;
      response().push({ type: "functionCall", name, params, result: content });
    } else if (role !== "assistant") history.push({ type: role, text: content });
    else if (content) response().push(content);
  }
  response();
  return history;
}

/** Its grammars make every property mandatory and know no `anyOf`, so what is optional may be null instead. */
export function grammarOf(schema: Data): GbnfJsonSchema {
  const { properties, required = [], items, anyOf, ...rest } = schema;
  const property = ([name, each]: [string, Data]): [string, unknown] => {
    if ((required as string[]).includes(name)) return [name, grammarOf(each)];
    const { description, ...bare } = each;
    return [name, { oneOf: [{ type: "null" }, grammarOf(bare)], description }];
  };
  return {
    ...rest,
    ...(properties ? { properties: Object.fromEntries(Object.entries(properties).map(property)) } : {}),
    ...(items ? { items: grammarOf(items as Data) } : {}),
    ...(anyOf ? { oneOf: (anyOf as Data[]).map(grammarOf) } : {}),
  } as GbnfJsonSchema;
}

/** Takes out the nulls that `grammarOf` has put in place of what was left out. */
export function withoutNulls(value: unknown, { properties, required = [], items }: Data = {}): unknown {
  if (Array.isArray(value)) return value.map((each) => withoutNulls(each, items as Data));
  if (!value || typeof value !== "object" || !properties) return value;
  const given = Object.entries(value).filter(([name, each]) => each !== null || (required as string[]).includes(name));
  return Object.fromEntries(
    given.map(([name, each]) => [name, withoutNulls(each, (properties as Data)[name] as Data)]),
  );
}

export const functionsOf = (tools: Tool[]): ChatModelFunctions =>
  Object.fromEntries(
    tools.map(({ name, description, parameters }) => [name, { description, params: grammarOf(parameters) }]),
  );
