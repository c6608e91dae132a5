import JSON5 from "json5";
import { z } from "zod";
import type { ToolCall } from "../../core/llm.ts";

const named = z.looseObject({ name: z.string() });
const shape = z.union([z.object({ function: named }).transform((call) => call.function), named]);
const calls = z.union([
  z.object({ tool_calls: z.array(shape) }).transform((each) => each.tool_calls),
  z.array(shape),
  shape.transform((call) => [call]),
]);

function parsed(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON5.parse(text) : text;
  } catch {
    return text;
  }
}

/**
 * The tool calls in data that a model wrote as part of its answer. Data that names a tool and cannot be read gives a
 * call with no usable arguments, so that the model is told.
 */
export function strayCalls(data: string, names: string[]): Omit<ToolCall, "id">[] {
  if (/^[^{]*<think/i.test(data)) return [];
  const start = data.search(/\{|\[\s*\{/);
  const end = Math.max(data.lastIndexOf("]"), data.lastIndexOf("}")) + 1;
  const json = parsed(data.slice(start, end).replace(/\[END_TOOL_REQUEST\]$/, ""));
  const leading = names.find((name) => data.slice(0, start < 0 ? undefined : start).includes(name));
  if (leading) return [{ name: leading, arguments: start < 0 ? data : json }];
  const found = calls.safeParse(json).data?.filter((call) => names.includes(call.name) || "arguments" in call);
  if (found?.length)
    return found.map(({ name, ...call }) => ({
      name,
      arguments: parsed(call.arguments ?? call.parameters ?? call.args),
    }));
  return names.flatMap((name) => (data.includes(name) ? { name, arguments: data } : [])).slice(0, 1);
}
