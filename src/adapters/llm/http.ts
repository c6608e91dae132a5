import { z } from "zod";
import { LlmFailure, type LlmTrouble } from "../../core/llm.ts";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock } from "../../core/ports.ts";

/** One line or event of a stream. The longest real one is a tool call that holds a whole file. */
export const MAX_LINE_CHARS = 1_000_000;
/** A hosted service lists hundreds of models. */
const MAX_LISTING_BYTES = 8_000_000;
/** A server that is loading and one that is switched off are equally silent, but only one takes connections. */
const KNOCK_AFTER_MS = 3000;
const MAX_TOLD_CHARS = 300;

/** The way to a server, for one request and on its consent. */
export interface Link {
  network: Network;
  clock: Clock;
  errand: Errand;
  key: string | undefined;
}

/** The server has answered with an error. */
export class Rejection extends LlmFailure {
  readonly status: number | undefined;
  /** In the server's words. They may quote the conversation, and so are not for the log. */
  readonly told: string;

  constructor(told: string, status?: number) {
    super(troubleOf(told, status));
    this.status = status;
    this.told = told.slice(0, MAX_TOLD_CHARS);
  }
}

function troubleOf(told: string, status = 0): LlmTrouble {
  if ([401, 402, 403].includes(status)) return "refused";
  if ([429, 503].includes(status)) return "busy";
  if ([502, 504].includes(status)) return "unreachable";
  const missing =
    /model\b.{0,200}(not found|does not exist|support chat)|no models? loaded|invalid model|model_not_found/i;
  return missing.test(told) ? "noModel" : "broke";
}

export const serverError = z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]);

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function sayable(cause: unknown): never {
  if (!(cause instanceof NetworkFailure)) throw cause;
  const broken = cause.reason === "tooBig" ? "broke" : "unreachable";
  throw new LlmFailure(cause.reason === "forbidden" ? "forbidden" : broken, { cause });
}

async function request({ network, errand, key }: Link, url: string, body?: object): Promise<Response> {
  const headers = {
    ...(key && { authorization: `Bearer ${key}` }),
    ...(body && { "content-type": "application/json" }),
  };
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await network
    .fetch(errand)(url, { headers, ...sending })
    .catch(sayable);
  if (response.ok) return response;
  const text = await network.text(response, errand).catch(() => "");
  const told = z.object({ error: serverError }).safeParse(jsonOrText(text)).data?.error ?? text;
  throw new Rejection(told, response.status);
}

/** Undefined if the server has no such route, or gives something else there. */
export async function inquire<Shape extends z.ZodType>(
  link: Link,
  url: string,
  shape: Shape,
  body?: object,
): Promise<z.output<Shape> | undefined> {
  try {
    const response = await request(link, url, body);
    const text = await link.network.text(response, link.errand, MAX_LISTING_BYTES).catch(sayable);
    return shape.safeParse(jsonOrText(text)).data;
  } catch (error) {
    if (error instanceof Rejection && ["broke", "noModel"].includes(error.reason)) return undefined;
    throw error;
  }
}

/** Waits for as long as the errand's signal allows, if the server is there at all. */
export async function stream(link: Link, url: string, body: object): Promise<ReadableStream<string>> {
  const { network, clock, errand } = link;
  const dead = Promise.withResolvers<never>();
  const cancel = clock.after(KNOCK_AFTER_MS, () => void network.knock(url, errand).catch(sayable).catch(dead.reject));
  const patient = { ...link, errand: { ...errand, patienceMs: Number.POSITIVE_INFINITY } };
  const response = await Promise.race([request(patient, url, body), dead.promise]).finally(cancel);
  if (!response.body) throw new LlmFailure("broke");
  return response.body.pipeThrough(new TextDecoderStream());
}
