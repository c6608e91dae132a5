import { randomUUID } from "node:crypto";
import { readdir, writeFile } from "node:fs/promises";
import { availableParallelism, getPriority, setPriority } from "node:os";
import { getLlama, LlamaChat, LlamaLogLevel, resolveChatWrapper } from "node-llama-cpp";
import { CONTEXT_TOKENS, type FromLlm, type Output, type Prompt, TEMPERATURE, type ToLlm } from "../core/llm.ts";
import { functionsOf, grammarOf, historyOf, withoutNulls } from "./llm-prompt.ts";
import { serve } from "./serve.ts";

const NICENESS = 10;

const UNTHINKING = {
  qwen: { thoughts: "discourage" },
  gemma4: { reasoning: false },
  harmony: { reasoningEffort: "low" },
  jinjaTemplate: { reasoning: false },
} as const;

async function generate(
  chat: LlamaChat,
  prompt: Prompt,
  signal: AbortSignal,
  emit: (output: Output) => void,
): Promise<void> {
  const { messages, tools = [], schema, maxTokens } = prompt;
  const hide = (text: string): void => emit({ type: "hidden", chars: text.length, reasoning: false });
  const shape = schema
    ? { grammar: await chat.model.llama.createGrammarForJsonSchema(grammarOf(schema) as never) }
    : { functions: tools.length ? functionsOf(tools) : undefined };
  const { response, functionCalls, metadata } = await chat.generateResponse(historyOf(messages), {
    ...shape,
    ...(!schema && { onFunctionCallParamsChunk: ({ paramsChunk }: { paramsChunk: string }) => hide(paramsChunk) }),
    signal,
    maxTokens,
    temperature: TEMPERATURE,
    // Its default penalty would keep code and lists from repeating what they must.
    repeatPenalty: false,
    budgets: { thoughtTokens: 0 },
    onResponseChunk: ({ type, text }: { type?: string; text: string }) =>
      type || schema ? hide(text) : emit({ type: "text", text }),
  } as Parameters<typeof chat.generateResponse<ReturnType<typeof functionsOf>>>[1]);
  const cut = metadata.stopReason === "maxTokens";
  if (schema) emit({ type: "text", text: cut ? response : JSON.stringify(withoutNulls(JSON.parse(response), schema)) });
  for (const { functionName: name, params } of functionCalls ?? []) {
    const given = withoutNulls(params ?? {}, tools.find((tool) => tool.name === name)?.parameters);
    emit({ type: "call", call: { id: randomUUID(), name, arguments: given } });
  }
  if (cut) emit({ type: "cut" });
}

/** Listening and timers come first, for the CPU and when memory runs out. */
async function giveWay(): Promise<void> {
  // On Linux a priority is a thread's, and the threads that will run the model already exist.
  const threads = process.platform === "linux" ? await readdir("/proc/self/task") : [process.pid];
  for (const thread of threads.map(Number)) if (getPriority(thread) < NICENESS) setPriority(thread, NICENESS);
  await writeFile("/proc/self/oom_score_adj", "1000").catch(() => {});
}

serve<ToLlm, FromLlm, string>(async (modelPath, send) => {
  await giveWay();
  const llama = await getLlama({
    build: "never",
    // Only the Mac's build has GPU support.
    gpu: process.platform === "darwin" && "auto",
    maxThreads: Math.max(1, availableParallelism() - 1),
    logLevel: LlamaLogLevel.disabled,
  });
  const model = await llama.loadModel({ modelPath });
  const contextTokens = Math.min(CONTEXT_TOKENS, model.trainContextSize || CONTEXT_TOKENS);
  const context = await model.createContext({ contextSize: contextTokens });
  const chatWrapper = resolveChatWrapper(model, { customWrapperSettings: UNTHINKING });
  const chat = new LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
  send({ loaded: { contextTokens, tools: /\btool/.test(model.fileInfo.metadata.tokenizer?.chat_template ?? "") } });

  const jobs = new Map<number, AbortController>();
  let queue = Promise.resolve();
  // It returns at once, so that a cancellation or a heartbeat never waits for an answer to end.
  return ({ job, prompt }) => {
    if (!prompt) return jobs.get(job)?.abort();
    const cancel = new AbortController();
    jobs.set(job, cancel);
    queue = queue
      .then(() => generate(chat, prompt, cancel.signal, (output) => send({ job, output })))
      .then(
        () => send({ job, end: "done" }),
        () => send({ job, end: "failed" }),
      )
      .finally(() => jobs.delete(job));
  };
});
