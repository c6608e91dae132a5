import type { Data } from "./line.ts";

/** In tokens. Every request names the same size, since a server reloads the model for any other. */
export const CONTEXT_TOKENS = 8192;

/** Errs on the high side: prose has about four characters to a token, and JSON and code about three and a half. */
export const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3.3);

export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema of an object. */
  parameters: { type: "object"; properties: Record<string, Data>; required: string[] };
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model gave them, and so unchecked. They are a string if they were not JSON. */
  arguments: unknown;
}

export type Message =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; content: string; calls?: ToolCall[] }
  | { role: "tool"; content: string; call: ToolCall };

export interface Chat {
  messages: Message[];
  /** Left out for a model that cannot use them. */
  tools?: Tool[];
  /** The answer is JSON of this JSON Schema. It does not go with `tools`. */
  schema?: Data;
  maxTokens: number;
  /** For a long job: the larger model, if the owner has named one. */
  large?: boolean;
  /** The outside services that a person has allowed for this request. */
  consented: string[];
  /** Aborting it closes the request, which stops the server's work. */
  signal: AbortSignal;
}

/** Text never holds the model's reasoning. `cut` ends an answer that ran into `maxTokens`. */
export type Piece = { type: "text"; text: string } | { type: "call"; call: ToolCall } | { type: "cut" };

/** The language model, wherever it runs. */
export interface Llm {
  /** Whether one is set, or has been found on this host. It is known at once. */
  present(): boolean;
  /** Throws `LlmFailure`, or `ConsentNeeded` for a model outside the home. On abort it just ends. */
  chat(chat: Chat): AsyncIterable<Piece>;
  /** Keeps the model loaded from now on, with this opening in the server's cache. */
  keepWarm(opening: () => Pick<Chat, "messages" | "tools">): void;
}

export type LlmTrouble = "none" | "forbidden" | "unreachable" | "noModel" | "refused" | "busy" | "slow" | "broke";

/** The pack has a reply `llm.REASON` for each. */
export class LlmFailure extends Error {
  readonly reason: LlmTrouble;

  constructor(reason: LlmTrouble, options?: ErrorOptions) {
    super(`The language model failed: ${reason}`, options);
    this.reason = reason;
  }
}

/** Below the servers' usual 0.8, since a tool's arguments should not be left to chance. */
export const TEMPERATURE = 0.4;

export type Prompt = Pick<Chat, "messages" | "tools" | "schema" | "maxTokens">;

/** `hidden` is output that is not for the caller, or not yet: reasoning, or part of a tool call. */
export type Output = Piece | { type: "hidden"; chars: number; reasoning: boolean };

/** What a GGUF file turns out to hold. */
export interface LoadedModel {
  tools: boolean;
  contextTokens: number;
}

/** To the process that runs a GGUF file. A job with no prompt is cancelled. */
export type ToLlm = { job: number; prompt?: Prompt };
export type FromLlm =
  { loaded: LoadedModel } | { job: number; output: Output } | { job: number; end: "done" | "failed" };
