import { CONTEXT_TOKENS } from "../../core/llm.ts";
import type { Finding } from "../../core/ports.ts";
import type { Kind, Model } from "./catalogue.ts";

export type Verdict = Omit<Finding, "part">;

const ANOTHER = "Choose another model: see docs/integrations/language-model.md.";

const WIDEN: Partial<Record<Kind, string>> = {
  Ollama: "Have other programs that use the model ask for the same size, or choose a model with a longer context.",
  "LM Studio": `In LM Studio, set the model's context length to ${CONTEXT_TOKENS} and load it again.`,
  "llama.cpp": `Start llama-server with \`--ctx-size ${CONTEXT_TOKENS} --parallel 1\`.`,
};

/** What is wrong with a model, wherever it runs. Each detail goes on from its name. */
export function faultsOf(model: Model, kind?: Kind): Verdict[] {
  if (model.chats === false) return [{ status: "fail", detail: "is not a model to talk to.", mend: ANOTHER }];
  const { gpuShare = 1, contextTokens = CONTEXT_TOKENS } = model;
  const faults: Verdict[] = [];
  const warn = (detail: string, mend = ANOTHER): number => faults.push({ status: "warn", detail, mend });
  if (model.tools === false && kind === "LM Studio")
    warn("was not trained to use tools, so it will often get them wrong.");
  else if (model.tools === false) warn("has no tool support, so it can talk but not act.");
  if (gpuShare === 0)
    warn("runs on the CPU alone, which is slow.", "If the server has a GPU, see Ollama's log for why.");
  else if (gpuShare < 1)
    warn(
      `has spilled from the GPU: ${Math.ceil(100 - gpuShare * 100)}% of it runs on the CPU, which is far slower.`,
      "Choose a smaller model or quantisation, or free the GPU's memory.",
    );
  if (contextTokens < CONTEXT_TOKENS)
    warn(
      `has a context of ${contextTokens} tokens, and long conversations need ${CONTEXT_TOKENS}.`,
      kind && WIDEN[kind],
    );
  return faults;
}

/** With no faults, what is `sound` about it. */
export function findingsOf(part: string, name: string, faults: Verdict[], sound: string): Finding[] {
  const verdicts: Verdict[] = faults.length ? faults : [{ status: "ok", detail: sound }];
  return verdicts.map((verdict) => ({ part, ...verdict, detail: `${name} ${verdict.detail}` }));
}
