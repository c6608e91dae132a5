import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import type { Action, Call } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Tool, ToolCall } from "../../core/llm.ts";
import { type SlotType, slotTypes } from "../../core/slots.ts";
import type { Language } from "../../language/language.ts";
import type { Now } from "../../language/slots/parser.ts";

/** A model gives these in words, as a person would, and the grammar's own parsers read them. */
const IN_WORDS: SlotType[] = ["moment", "alarmTime", "when", "sum", "measure", "unit"];

export const toolName = (id: string): string => id.replaceAll(".", "_");

/** Only what every server keeps of a schema. Limits are checked when the call comes. */
function parameterOf(type: SlotType, hint: string | undefined): Data {
  const described = hint ? { description: hint } : {};
  if (IN_WORDS.includes(type)) return { type: "string", ...described };
  const { type: kind, enum: choices } = z.toJSONSchema(slotTypes[type], { io: "input" });
  return {
    type: kind,
    ...(choices && { enum: choices }),
    ...(kind === "array" && { items: { type: "string" } }),
    ...described,
  };
}

const made = new WeakMap<Action, Tool>();

export function toolOf(action: Action): Tool {
  const { id, description, slots, tool } = action;
  if (made.has(action)) return made.get(action)!;
  const offered = Object.entries(tool!.slots);
  made.set(action, {
    name: toolName(id),
    description: tool!.description ?? description,
    parameters: {
      type: "object",
      properties: Object.fromEntries(offered.map(([name, hint]) => [name, parameterOf(slots[name]!.type, hint)])),
      required: offered.flatMap(([name]) => (slots[name]!.required ? name : [])),
    },
  });
  return made.get(action)!;
}

/** Models often give an ISO time, though they are asked for words. */
function fromIso(type: SlotType, value: string, { timeZone }: Now): unknown {
  const [, day, time, offset] = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d[\d:.]*)?(Z|[-+]\d\d:?\d\d)?$/.exec(value) ?? [];
  if (!day) return undefined;
  try {
    // A model is told the local time alone, so its "Z" is a habit and not a conversion.
    const local = Temporal.PlainDateTime.from(day + (time ?? ""));
    const { year, month, day: date, hour, minute } = local;
    if (type === "when")
      return { year, month, day: date, ...(time && { hour, minute, half: hour < 12 ? "am" : "pm" }) };
    const zoned = local.toZonedDateTime(offset && offset !== "Z" ? offset : timeZone).withTimeZone(timeZone);
    return time && zoned.toString({ timeZoneName: "never", smallestUnit: "second" });
  } catch {
    return undefined;
  }
}

/** The slots that one argument gives, or undefined if it is of no use. */
function slotsFrom(action: Action, name: string, value: unknown, language: Language, now: Now): Data | undefined {
  const { type } = action.slots[name]!;
  const text = typeof value === "object" ? undefined : String(value).trim();
  const inWords = IN_WORDS.includes(type);
  const iso = inWords && text ? fromIso(type, text, now) : undefined;
  const literal =
    text !== undefined && /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? JSON.parse(text) : undefined;
  const tries = inWords ? [iso] : [value, text, text?.toLowerCase(), literal];
  const fitting = tries.map((each) => slotTypes[type].safeParse(each)).find(({ success }) => success);
  if (fitting) return { [name]: fitting.data };
  return text ? language.slotsIn(action.id, name, text) : undefined;
}

/** The call that a model meant, or else what to tell it. It gets only the actions and slots that it was offered. */
export function callOf(
  { name, arguments: given }: ToolCall,
  offered: Action[],
  language: Language,
  now: Now,
): Call | string {
  const action = offered.find(({ id }) => toolName(id) === toolName(name));
  if (!action) return "There is no such tool.";
  const parsed = z.record(z.string(), z.unknown()).safeParse(given ?? {});
  if (!parsed.success) return "The arguments must be a JSON object.";
  const { properties, required } = toolOf(action).parameters;
  const entries = Object.entries(parsed.data).filter(
    ([, value]) => value !== null && value !== "" && value !== undefined,
  );
  const slots: Data = {};
  for (const [key, value] of entries) {
    if (!Object.hasOwn(properties, key)) return `The parameters are: ${Object.keys(properties).join(", ") || "none"}.`;
    const read = slotsFrom(action, key, value, language, now);
    if (!read) return `${key} is not valid. It must be ${JSON.stringify(properties[key])}.`;
    Object.assign(slots, read);
  }
  const missing = required.find((key) => !entries.some(([each]) => each === key));
  if (missing) return `${missing} is missing. If you do not know it, ask.`;
  const call = language.resolve({ id: action.id, slots }, now);
  // The grammar reads words of any length, and numbers of any size.
  const [beyond] =
    Object.entries(action.slots).find(
      ([key, { type }]) => !slotTypes[type].optional().safeParse(call.slots[key]).success,
    ) ?? [];
  return beyond ? `${beyond} is too long or out of range.` : call;
}
