import type { Chat, Output } from "../../core/llm.ts";
import { isGptOss, type Model, type Server } from "./catalogue.ts";
import { type Link, Rejection } from "./http.ts";
import { askOllama } from "./ollama.ts";
import { askOpenAi } from "./openai.ts";
import { withoutTools } from "./wire.ts";

/** A running speaker renews it. It is not for ever, so that a speaker that has gone gives the GPU back. */
const KEEP_SECONDS = 24 * 3600;
const KEEP_LARGE_SECONDS = 300;
/** Reasoning counts against the limit, and would otherwise use up a short answer before it began. */
const REASONING_TOKENS = 1024;

const NO_TOOLS =
  /not support (tools|tool (use|call)|function)|tools? (\w+ ){0,2}not supported|--jinja|auto-tool-choice/i;
const UNKNOWN_FIELD = /reasoning|think|chat_template_kwargs|\bttl\b/i;

/** What has been learnt of a model from its answers, so that a refusal costs one request and not one each time. */
export interface Quirks {
  noTools?: boolean;
  plain?: boolean;
  thinks?: boolean;
  /** For a server of unknown kind: it has Ollama's route, and not OpenAI's. */
  native?: boolean;
}

export interface Target {
  server: Server;
  model: Model;
  quirks: Quirks;
  large: boolean;
}

/** LM Studio gives tools to any model, by a prompt of its own. */
const lacksTools = ({ server, model, quirks }: Target): boolean =>
  quirks.noTools || (model.tools === false && server.kind !== "LM Studio");

function once(link: Link, target: Target, { messages, tools, schema, maxTokens }: Chat): AsyncGenerator<Output> {
  const { server, model, quirks } = target;
  const thinks = (quirks.thinks || isGptOss(model)) && maxTokens > 1;
  const asking = {
    model,
    schema,
    ...(lacksTools(target) ? { messages: withoutTools(messages) } : { messages, tools }),
    maxTokens: maxTokens + (thinks ? REASONING_TOKENS : 0),
    keepSeconds: target.large ? KEEP_LARGE_SECONDS : KEEP_SECONDS,
    plain: quirks.plain === true,
  };
  const native = server.kind === "Ollama" || (!server.kind && quirks.native);
  return native ? askOllama(link, server.root, asking) : askOpenAi(link, server, asking);
}

/** What to do differently after a refusal. An error with no status came amid the answer, too late for that. */
function lessonOf(error: unknown, { kind }: Server): keyof Quirks | undefined {
  if (!(error instanceof Rejection) || !error.status) return undefined;
  if (NO_TOOLS.test(error.told)) return "noTools";
  if ([400, 422].includes(error.status) && kind !== "Ollama" && UNKNOWN_FIELD.test(error.told)) return "plain";
  return !kind && error.reason === "broke" && [404, 405, 501].includes(error.status) ? "native" : undefined;
}

export async function* ask(link: Link, target: Target, chat: Chat): AsyncGenerator<Output> {
  const { quirks } = target;
  const before = { ...quirks };
  try {
    for await (const output of once(link, target, chat)) {
      if (output.type === "hidden" ? output.reasoning : output.type === "text" && output.text.startsWith("<think>"))
        quirks.thinks = true;
      yield output;
    }
  } catch (error) {
    const lesson = lessonOf(error, target.server);
    if (!lesson || before[lesson]) throw error;
    quirks[lesson] = true;
    yield* ask(link, target, chat);
  }
}
