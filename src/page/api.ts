import { signal } from "@preact/signals";
import type { Refusal, Session } from "../core/web.ts";
import { words } from "./words/index.ts";

export const session = signal<Session | undefined>(undefined);

/** Each tab talks by itself, so that a yes in one never answers a question in another. */
export const conversation = crypto.getRandomValues(new Uint32Array(2)).join("-");

function refused(status: number, body: Partial<Refusal> | undefined): Error {
  if (body?.error === "unpaired") unpair();
  return new Error(body?.message ?? words.value.trouble.status(status));
}

export function unpair(): void {
  if (session.value && session.value.access !== "none") session.value = { ...session.value, access: "none" };
}

interface Sending {
  body?: unknown;
  signal?: AbortSignal;
  /** A button or a form, which must not disturb a question that is open in the talk. */
  aside?: boolean;
}

/** Throws an error whose message can be shown. */
export async function respond(method: string, path: string, { body, signal, aside }: Sending = {}): Promise<Response> {
  const raw = body instanceof Blob;
  const headers = {
    "X-Conversation": aside ? `${conversation}-aside` : conversation,
    ...(body !== undefined && { "Content-Type": raw ? "application/octet-stream" : "application/json" }),
  };
  const response = await fetch(`/api/${path}`, {
    method,
    headers,
    signal,
    body: raw ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(words.value.trouble.unreachable);
  });
  if (!response.ok) throw refused(response.status, await response.json().catch(() => undefined));
  return response;
}

export async function api<Result = undefined>(method: string, path: string, sending?: Sending): Promise<Result> {
  const response = await respond(method, path, sending);
  return response.status === 204 ? (undefined as Result) : response.json();
}

export type SizeLimit = Extract<keyof Session["limits"], `${string}Bytes`>;

/** Refuses here what the speaker would, before any of it is sent. */
export function checkSize(file: Blob, limit: SizeLimit): void {
  const most = session.value!.limits[limit];
  if (file.size > most) throw new Error(words.value.trouble.tooBig(most));
}

/** Only XMLHttpRequest tells how far an upload has come. */
export function upload<Result>(
  path: string,
  file: Blob,
  onProgress: (share: number) => void,
  limit?: SizeLimit,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (limit) checkSize(file, limit);
    onProgress(0);
    const request = new XMLHttpRequest();
    request.open("POST", `/api/${path}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () =>
      request.status < 400 ? resolve(request.response) : reject(refused(request.status, request.response));
    request.onerror = () => reject(new Error(words.value.trouble.unreachable));
    request.send(file);
  });
}

export const socketTo = (path: string): WebSocket =>
  new WebSocket(`${location.origin.replace("http", "ws")}/api/${path}`);
