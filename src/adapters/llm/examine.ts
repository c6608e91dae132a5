import { messageOf } from "../../core/fault.ts";
import { CONTEXT_TOKENS, LlmFailure } from "../../core/llm.ts";
import type { Finding } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Settings } from "../../core/settings.ts";
import { chats, cloudOf, type Kind, listed, type Model, type Server, type Survey } from "./catalogue.ts";
import type { Link } from "./http.ts";
import { withAbilities } from "./identify.ts";

type Verdict = Omit<Finding, "part">;

const SERVER = "language model server";
const ALLOW = "To allow it, run `skillet config set consent.llm always`.";
const SUGGESTED = "qwen3:8b";
const MAX_NAMED = 8;

export const NO_TOOLS: Verdict = {
  status: "warn",
  detail: "has no tool support, so it can talk but not act.",
  mend: "Choose a model with tools: see docs/llm-servers.md.",
};

const WIDEN: Partial<Record<Kind, string>> = {
  Ollama: "Choose a model with a longer context, and have other programs that use it ask for the same size.",
  "LM Studio": `In LM Studio, set the model's context length to ${CONTEXT_TOKENS} and load it again.`,
  "llama.cpp": `Start llama-server with \`--ctx-size ${CONTEXT_TOKENS} --parallel 1\`.`,
};

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error);
}

function unreached(error: unknown, url: string | undefined): Verdict {
  const reason = error instanceof LlmFailure ? error.reason : undefined;
  const host = url ? new URL(url).host : "The server that was found on this host";
  if (reason === "none") {
    const add = "run Ollama or LM Studio here, or `skillet config set llm.url http://HOST:11434`";
    return { status: "ok", detail: `None is set or found, and none is needed. For open questions, ${add}.` };
  }
  if (error instanceof ConsentNeeded || reason === "forbidden")
    return { status: "warn", detail: `${host} is outside the home network, so it was not contacted.`, mend: ALLOW };
  if (reason === "refused")
    return {
      status: "fail",
      detail: `${host} refuses access.`,
      mend: "Give its key with `skillet config set llm.key`.",
    };
  if (reason === "busy")
    return { status: "warn", detail: `${host} is busy, or still loading its model.`, mend: "Try again in a minute." };
  const cause = rootCause(error);
  return {
    status: "fail",
    detail: `${host} cannot be reached (${/failed: \w+$/.test(cause) ? "no answer" : cause}).`,
    mend: "Start the server and have it listen on the network (for Ollama, OLLAMA_HOST=0.0.0.0), or correct the address with `skillet config set llm.url`.",
  };
}

function reached({ kind, root }: Server): Verdict {
  const { host } = new URL(root);
  if (kind) return { status: "ok", detail: `${host} answers, and is ${kind}.` };
  return {
    status: "warn",
    detail: `${host} answers, but lists no models, so it may not be a language model server.`,
    mend: "Check the port and path in llm.url.",
  };
}

function missing({ kind, models = [] }: Server, key: string, name: string | undefined): Verdict {
  const others = models.filter((model) => chats(model) && !cloudOf(model)).slice(0, MAX_NAMED);
  // It is a command to paste.
  const pulled = /^[\w./:-]+$/.test(name ?? "") ? name : SUGGESTED;
  const fetch = kind === "Ollama" ? `On the server, run \`ollama pull ${pulled}\`` : "Load a model on the server";
  return {
    status: "fail",
    detail: name ? `The server has no model ${name}.` : "The server lists no model to talk to that runs at home.",
    mend: `${fetch}, or name one with \`skillet config set ${key}\`${others.length ? `: it has ${others.map((model) => model.name).join(", ")}` : ""}.`,
  };
}

/** Each goes on from the model's name. */
function faultsOf({ kind }: Server, model: Model, settings: Settings, needsTools: boolean): Verdict[] {
  const { gpuShare = 1, contextTokens = CONTEXT_TOKENS } = model;
  const [cloud, consent] = [cloudOf(model), settings["consent.llm"]];
  const faults: (Verdict | false | undefined | "")[] = [
    !chats(model) && { status: "fail", detail: "is not a model to talk to.", mend: NO_TOOLS.mend },
    cloud && {
      status: consent === "always" ? "ok" : "warn",
      detail: `runs at ${cloud}, so what is asked of it leaves the house. consent.llm is ${consent}.`,
      mend: consent === "always" ? undefined : `Choose a model that runs on the server itself. ${ALLOW}`,
    },
    needsTools && chats(model) && model.tools === false && NO_TOOLS,
    gpuShare < 1 && {
      status: "warn",
      detail: gpuShare
        ? `has spilled from the GPU: ${Math.ceil(100 - gpuShare * 100)}% of it runs on the CPU, which is far slower.`
        : "runs on the CPU alone, which is slow.",
      mend: gpuShare
        ? "Choose a smaller model or quantisation, or free the GPU's memory."
        : "If the server has a GPU, look for the reason in Ollama's log.",
    },
    contextTokens < CONTEXT_TOKENS && {
      status: "warn",
      detail: `is loaded with a context of ${contextTokens} tokens, and long conversations need ${CONTEXT_TOKENS}.`,
      mend: kind && WIDEN[kind],
    },
  ];
  return faults.filter((fault) => typeof fault === "object");
}

/** It only asks what the server has. No model is loaded or run for it. */
export async function examineServer(settings: Settings, link: Link, surveyed: Promise<Survey>): Promise<Finding[]> {
  const found = await surveyed.catch((error: unknown) => unreached(error, settings["llm.url"]));
  if ("status" in found) return [{ part: SERVER, ...found }];
  const { server } = found;

  async function judge(key: "llm.model" | "llm.largeModel", name: string | undefined): Promise<Verdict[]> {
    const entry = name === undefined ? undefined : listed(server, name);
    if (!name || (!entry && server.models && !cloudOf({ name }))) return [missing(server, key, name)];
    const model = await withAbilities(link, server, entry ?? { name });
    const faults = faultsOf(server, model, settings, key === "llm.model");
    const called = settings[key] ? name : `${name}, chosen since llm.model is not set,`;
    const state = model.loaded
      ? `is loaded${model.gpuShare ? " on the GPU" : ""}`
      : entry
        ? "is on the server"
        : "is set";
    const sound: Verdict = { status: "ok", detail: `${state}${model.tools ? ", and can use tools" : ""}.` };
    return (faults.length ? faults : [sound]).map((each) => ({ ...each, detail: `${called} ${each.detail}` }));
  }

  const large = settings["llm.largeModel"];
  const of = (part: string, verdicts: Verdict[]): Finding[] => verdicts.map((verdict) => ({ part, ...verdict }));
  return [
    ...of(SERVER, [reached(server)]),
    ...of("language model", await judge("llm.model", found.model?.name)),
    ...of("large language model", large ? await judge("llm.largeModel", large) : []),
  ];
}
