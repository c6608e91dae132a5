import type { Llm } from "../core/llm.ts";
import type { Part, PartOptions } from "./part.ts";

export function openLlm(_options: PartOptions): Part<Llm> {
  return { port: { present: () => false, async *chat() {}, keepWarm() {} } };
}
