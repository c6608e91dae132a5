import { subscribe } from "node:diagnostics_channel";
import { isIP } from "node:net";
import { isHomeAddress, isHomeName } from "./home.ts";
import type { Ledger } from "./ledger.ts";

/** Models are fetched with Node's own `fetch`, which nothing else uses and `Network` does not see. */
export function noteDownloads(ledger: Ledger): void {
  subscribe("undici:request:create", (message) => {
    const host = new URL((message as { request: { origin: string } }).request.origin).hostname.replace(/^\[|\]$/g, "");
    if (!(isIP(host) ? isHomeAddress(host) : isHomeName(host))) ledger.note("request", "models", host);
  });
}
