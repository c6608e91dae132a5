import { messageOf } from "../../core/fault.ts";
import { LlmFailure } from "../../core/llm.ts";
import { NetworkFailure } from "../../core/network.ts";
import type { Finding } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Settings } from "../../core/settings.ts";
import { chats, cloudOf, listed, type Model, type Server, type Survey } from "./catalogue.ts";
import { faultsOf, findingsOf, type Verdict } from "./faults.ts";
import type { Link } from "./http.ts";
import { withAbilities } from "./identify.ts";

const SERVER = "language model server";
const ALLOW = "To allow it, run `skillet config set consent.llm always`.";
const SUGGESTED = "qwen3:8b";
const MAX_NAMED = 8;

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (error instanceof Error && error.cause) return rootCause(error.cause);
  return error instanceof LlmFailure || error instanceof NetworkFailure ? "" : messageOf(error).split("\n")[0]!;
}

async function unreached(error: unknown, url: string | undefined, { network, errand }: Link): Promise<Verdict> {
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
  if (
    url &&
    (await network.knock(url, errand).then(
      () => true,
      () => false,
    ))
  )
    return {
      status: "warn",
      detail: `${host} takes connections, but does not answer as a language model server${cause ? ` (${cause})` : ""}.`,
      mend: "Check the port in llm.url, and whether it should begin with http or https.",
    };
  return {
    status: "fail",
    detail: `${host} cannot be reached (${cause || "no answer"}).`,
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

function inCloud(model: Model, consent: Settings["consent.llm"]): Verdict[] {
  const host = cloudOf(model);
  if (!host) return [];
  const detail = `runs at ${host}, so what is asked of it leaves the house. consent.llm is ${consent}.`;
  if (consent === "always") return [{ status: "ok", detail }];
  return [{ status: "warn", detail, mend: `Choose a model that runs on the server itself. ${ALLOW}` }];
}

/** It only asks what the server has. No model is loaded or run for it. */
export async function examineServer(settings: Settings, link: Link, surveyed: Promise<Survey>): Promise<Finding[]> {
  const found = await surveyed.catch((error: unknown) => unreached(error, settings["llm.url"], link));
  if ("status" in found) return [{ part: SERVER, ...found }];
  const { server } = found;

  async function judge(part: string, key: "llm.model" | "llm.largeModel", name?: string): Promise<Finding[]> {
    const entry = name === undefined ? undefined : listed(server, name);
    if (!name || (!entry && server.models && !cloudOf({ name }))) return [{ part, ...missing(server, key, name) }];
    const model = await withAbilities(link, server, entry ?? { name });
    // Long jobs use no tools.
    const judged = key === "llm.model" ? model : { ...model, tools: undefined };
    const faults = [...inCloud(model, settings["consent.llm"]), ...faultsOf(judged, server.kind)];
    const state = model.loaded ? `is loaded${model.gpuShare ? " on the GPU" : ""}` : "is on the server";
    const sound = entry ? `${state}${model.tools ? ", and can use tools" : ""}.` : "is set, but could not be checked.";
    return findingsOf(part, settings[key] ? name : `${name}, chosen since llm.model is not set,`, faults, sound);
  }

  const large = settings["llm.largeModel"];
  const unused = {
    status: "warn",
    detail: "llm.file is not used, since llm.url is set.",
    mend: "Unset one of them.",
  } as const;
  return [
    { part: SERVER, ...reached(server) },
    ...(await judge("language model", "llm.model", found.model?.name)),
    ...(large ? await judge("large language model", "llm.largeModel", large) : []),
    ...(settings["llm.file"] ? [{ part: "language model file", ...unused }] : []),
  ];
}
