/** What the servers of llm-server.ts put on the wire. */

export function ollamaWire() {
  let calls = 0;
  const line = (value) => `${JSON.stringify(value)}\n`;
  const message = (fields, more) =>
    line({ message: { role: "assistant", content: "", ...fields }, done: false, ...more });
  return {
    type: "application/x-ndjson",
    error: (error) => ({ error }),
    step(step) {
      if (typeof step === "string") return message({ content: step });
      if (step.think) return message({ thinking: step.think });
      if (step.error) return line({ error: step.error });
      const called = { index: calls, name: step.call, arguments: step.args ?? {} };
      return message({ tool_calls: [{ id: `call_${calls++}`, function: called }] });
    },
    end: (cut) => message({}, { done: true, done_reason: cut ? "length" : "stop" }),
  };
}

export function openAiWire(kind) {
  let calls = 0;
  const event = (value) => `data: ${JSON.stringify(value)}\n\n`;
  const delta = (fields, reason = null) => event({ choices: [{ index: 0, delta: fields, finish_reason: reason }] });
  const error = (message) => ({ error: { message } });
  return {
    type: "text/event-stream",
    error,
    step(step) {
      if (typeof step === "string") return delta({ content: step });
      if (step.think) return delta({ [kind === "lmstudio" ? "reasoning" : "reasoning_content"]: step.think });
      if (step.error) return event(error(step.error));
      const index = calls++;
      const json = typeof step.args === "string" ? step.args : step.args ? JSON.stringify(step.args) : "";
      return [
        { index, id: `call_${index}`, type: "function", function: { name: step.call, arguments: "" } },
        ...(json.match(/.{1,7}/gsu) ?? []).map((part) => ({
          index,
          id: null,
          function: { name: null, arguments: part },
        })),
      ]
        .map((fragment) => delta({ tool_calls: [fragment] }))
        .join("");
    },
    end: (cut) =>
      `: ping\n\n${event({ choices: [] })}${delta({}, cut ? "length" : calls ? "tool_calls" : "stop")}data: [DONE]\n\n`,
  };
}

const ids = (owner) => (models) => ({
  object: "list",
  data: models.map(({ name }) => ({ id: name, owned_by: owner })),
});

export const listings = {
  ollama: {
    "/api/version": () => ({ version: "0.24.0" }),
    "/api/tags": (models) => ({
      models: models.map(({ name, bytes = 5e9, cloud }) => ({ name, size: bytes, remote_host: cloud })),
    }),
    "/api/ps": (models) => ({
      models: models
        .filter(({ loaded }) => loaded)
        .map(({ name, context = 8192, gpuShare = 1 }) => ({
          name,
          size: 6e9,
          size_vram: 6e9 * gpuShare,
          context_length: context,
        })),
    }),
    "/api/show"(models, { model }) {
      const { embedding, tools = true } = models.find(({ name }) => name === model) ?? {};
      return { capabilities: embedding ? ["embedding"] : ["completion", ...(tools ? ["tools"] : [])] };
    },
    "/v1/models": ids("library"),
  },
  openai: { "/v1/models": ids("somebody") },
  lmstudio: {
    "/v1/models": ids("organization_owner"),
    "/api/v1/models": (models) => ({
      models: models.map(({ name, embedding, loaded, bytes, tools = true, context = 8192 }) => ({
        key: name,
        type: embedding ? "embedding" : "llm",
        size_bytes: bytes,
        loaded_instances: loaded ? [{ id: name, config: { context_length: context } }] : [],
        capabilities: embedding ? undefined : { trained_for_tool_use: tools },
      })),
    }),
  },
  llamacpp: {
    "/v1/models": ids("llamacpp"),
    "/api/tags": (models) => ({ ...ids("llamacpp")(models), models: models.map(({ name }) => ({ name })) }),
    "/props": ([{ context = 8192, tools = true }]) => ({
      default_generation_settings: { n_ctx: context },
      chat_template_caps: { supports_tool_calls: tools },
    }),
  },
};
