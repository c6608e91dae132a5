import { z } from "zod";
import { cloudOf, type Model, type Server } from "./catalogue.ts";
import { inquire, type Link } from "./http.ts";

/** Servers and their versions differ in the details, and an odd one is no reason to give up. */
const maybe = <Shape extends z.ZodType>(shape: Shape) => shape.optional().catch(undefined);
const [count, word, words] = [maybe(z.number()), maybe(z.string()), maybe(z.array(z.string()))];

const ollamaModel = z.object({
  name: z.string(),
  size: count,
  size_vram: count,
  context_length: count,
  capabilities: words,
  remote_host: word,
  remote_model: word,
  details: maybe(z.object({ family: word })),
});
/** llama.cpp imitates this listing, and adds `data` to it. */
const ollamaModels = z.object({ models: z.array(ollamaModel), data: z.never().optional() });

const openAiModels = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: word, status: maybe(z.object({ value: word })) })),
});

const lmStudioModels = z.object({
  models: z.array(
    z.object({
      key: z.string(),
      type: word,
      size_bytes: count,
      loaded_instances: z.array(z.object({ config: maybe(z.object({ context_length: count })) })),
      capabilities: maybe(z.object({ trained_for_tool_use: maybe(z.boolean()) })),
    }),
  ),
});

const llamaCppProps = z.object({
  default_generation_settings: z.object({ n_ctx: count }),
  chat_template_caps: maybe(z.object({ supports_tool_calls: maybe(z.boolean()) })),
});

const abilitiesOf = (capabilities: string[] | undefined): Partial<Model> | undefined =>
  capabilities && { chats: capabilities.includes("completion"), tools: capabilities.includes("tools") };

/** People paste the address with `/v1`, without it, or with a whole route. */
function basesOf(address: string): Pick<Server, "root" | "v1"> {
  const base = address
    .replace(/[?#].*/, "")
    .replace(/(?<!\/)(\/chat\/completions|\/api\/(chat|generate|tags))?\/*$/, "");
  const root = base.replace(/(?<!\/)\/(v1|api)$/, "");
  return { root, v1: /\/v\d/.test(new URL(base).pathname) ? base : `${root}/v1` };
}

function ollamaModelOf(tag: z.output<typeof ollamaModel>, running: z.output<typeof ollamaModel>[] | undefined): Model {
  const live = running?.find(({ name }) => name === tag.name);
  return {
    name: tag.name,
    ...abilitiesOf(tag.capabilities),
    loaded: running && live !== undefined,
    cloud: tag.remote_host || tag.remote_model ? URL.parse(tag.remote_host ?? "")?.hostname || "ollama.com" : undefined,
    family: tag.details?.family,
    bytes: tag.size,
    contextTokens: live?.context_length,
    gpuShare: live?.size && live.size_vram !== undefined ? live.size_vram / live.size : undefined,
  };
}

/** Finds out what kind of server is at the address, and what models it has. Throws if nothing answers there. */
export async function identify(link: Link, address: string): Promise<Server> {
  const bases = basesOf(address);
  const { root, v1 } = bases;
  const detail = <Shape extends z.ZodType>(path: string, shape: Shape) =>
    inquire(link, root + path, shape).catch(() => undefined);
  const [tagged, listing] = [
    inquire(link, `${root}/api/tags`, ollamaModels),
    inquire(link, `${v1}/models`, openAiModels),
  ];
  listing.catch(() => {});

  const tags = await tagged.catch(() => undefined);
  if (tags) {
    const running = (await detail("/api/ps", ollamaModels))?.models;
    return { ...bases, kind: "Ollama", models: tags.models.map((tag) => ollamaModelOf(tag, running)) };
  }
  const ids = (await listing)?.data;
  if (!ids) {
    await tagged;
    const version = await detail("/api/version", z.object({ version: z.string() }));
    return { ...bases, kind: version && "Ollama", models: undefined };
  }
  if (ids.some(({ owned_by }) => owned_by === "llamacpp")) {
    const props = ids.length === 1 ? await detail("/props", llamaCppProps) : undefined;
    const models = ids.map(({ id, status }) => ({
      name: id,
      loaded: !status || status.value === "loaded",
      tools: props?.chat_template_caps?.supports_tool_calls,
      contextTokens: props?.default_generation_settings.n_ctx || undefined,
    }));
    return { ...bases, kind: "llama.cpp", models };
  }
  const studio = (await detail("/api/v1/models", lmStudioModels))?.models.map((model) => ({
    name: model.key,
    chats: model.type !== "embedding",
    tools: model.capabilities?.trained_for_tool_use,
    loaded: model.loaded_instances.length > 0,
    bytes: model.size_bytes,
    contextTokens: model.loaded_instances[0]?.config?.context_length,
  }));
  if (studio) return { ...bases, kind: "LM Studio", models: studio };
  return { ...bases, kind: "OpenAI-compatible", models: ids.map(({ id }) => ({ name: id })) };
}

/** An older Ollama tells what a model can do only when asked about that one. */
export async function withAbilities(link: Link, { kind, root }: Server, model: Model): Promise<Model> {
  if (kind !== "Ollama" || model.tools !== undefined) return model;
  // It would pass the question on to the cloud.
  if (cloudOf(model)) return model;
  const shown = await inquire(link, `${root}/api/show`, z.object({ capabilities: words }), { model: model.name }).catch(
    () => undefined,
  );
  return { ...model, ...abilitiesOf(shown?.capabilities) };
}
