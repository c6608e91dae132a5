/** What a server tells of one of its models. Whatever it does not tell is undefined. */
export interface Model {
  name: string;
  /** False for one that only makes embeddings or pictures. */
  chats?: boolean;
  tools?: boolean;
  loaded?: boolean;
  /** The outside host that the server forwards it to. */
  cloud?: string;
  family?: string;
  bytes?: number;
  /** Of a loaded one: its context, and how much of it is on the GPU, from 0 to 1. */
  contextTokens?: number;
  gpuShare?: number;
}

export type Kind = "Ollama" | "LM Studio" | "llama.cpp" | "OpenAI-compatible";

export interface Server {
  /** Undefined for one that lists nothing. It may still chat. */
  kind: Kind | undefined;
  /** Where Ollama's routes begin, and where OpenAI's do. */
  root: string;
  v1: string;
  models: Model[] | undefined;
}

export interface Survey {
  server: Server;
  /** The one named, whether or not the server has it, or else the one chosen. */
  model: Model | undefined;
}

const NOT_FOR_CHAT = /embed|rerank|minilm|\bbge-|whisper|\btts\b/i;
/** About what a 30B model takes at four bits. Anything larger is unlikely to answer quickly. */
const QUICK_BYTES = 21e9;

export const cloudOf = ({ name, cloud }: Model): string | undefined =>
  cloud ?? (/:(.*-)?cloud$/i.test(name) ? "ollama.com" : undefined);

export const chats = (model: Model): boolean => model.chats ?? !NOT_FOR_CHAT.test(model.name);

/** It cannot be told not to think, only to think little. */
export const isGptOss = ({ name, family }: Model): boolean => /gpt-?oss/i.test(`${name} ${family}`);

const canonical = (name: string): string => name.toLowerCase().replace(/:latest$/, "");

export function listed({ kind, models }: Server, name: string): Model | undefined {
  const found = models?.find((model) => canonical(model.name) === canonical(name));
  // With one model, llama.cpp answers to any name.
  return found ?? (kind === "llama.cpp" && models?.length === 1 ? models[0] : undefined);
}

/** Able to use tools, then already loaded, then the largest that is likely to be quick. Never one in the cloud. */
export function bestOf(models: Model[] = []): Model | undefined {
  const toolRank = ({ tools }: Model): number => (tools === undefined ? 1 : tools ? 2 : 0);
  const sizeRank = ({ bytes = 0 }: Model): number => (bytes > QUICK_BYTES ? -bytes : bytes);
  return models
    .filter((model) => chats(model) && !cloudOf(model))
    .sort(
      (a, b) => toolRank(b) - toolRank(a) || Number(!!b.loaded) - Number(!!a.loaded) || sizeRank(b) - sizeRank(a),
    )[0];
}
