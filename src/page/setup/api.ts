import type { SetupRefusal } from "../../core/setup.ts";
import { words } from "./language.ts";

/** A phone that has slipped off the hotspot never gets an answer. */
const PATIENCE_MS = 30_000;

export interface Trouble {
  error?: string;
  message: string;
  problems?: SetupRefusal["problems"];
}

/** With a body, it is a POST. */
export async function api<Result>(path: string, body?: unknown): Promise<{ result?: Result; trouble?: Trouble }> {
  const posting = body !== undefined && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`/api/${path}`, { ...posting, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { [response.ok ? "result" : "trouble"]: await response.json() };
  } catch {
    return { trouble: { message: words.value.unreachable } };
  }
}
