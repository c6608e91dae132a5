import { subscribe } from "node:diagnostics_channel";
import { hostOf, seemsHome } from "./home.ts";
import type { Ledger } from "./ledger.ts";

/** Models are fetched with Node's own `fetch`, which nothing else uses and `Network` does not see. */
export function noteDownloads(ledger: Ledger): void {
  subscribe("undici:request:create", (message) => {
    const host = hostOf((message as { request: { origin: string } }).request.origin);
    if (!seemsHome(host)) ledger.note("request", "models", host);
  });
}
