import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Session } from "../../core/web.ts";
import { Refused } from "../refusal.ts";
import type { Desk } from "./desk.ts";

export interface Caller {
  access: Session["access"];
  client?: number;
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** Unless it says otherwise, a route is for the owner alone. */
    who?: "anyone" | "scripts";
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

export const ANYONE = { config: { who: "anyone" } } as const;
export const SCRIPTS = { config: { who: "scripts" } } as const;

/** A page over plain HTTP may not replace a secure cookie, so each has its own. */
export const COOKIES = { https: "__Host-skillet", http: "skillet" };

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const FORWARDED = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip|tailscale-.*)$/;

/** An address cannot be rebound, but a stranger's name can be made to lead here. */
function checkHost(host: URL | null, names: string[]): asserts host is URL {
  const name = host?.hostname.replace(/\.$/, "") ?? "";
  if (isIP(name.replace(/^\[|\]$/g, "")) || name === "localhost" || names.includes(name)) return;
  throw new Refused("forbidden", "This speaker does not go by that name. If it should, add the name to web.names.");
}

function isForeign({ origin, host, "sec-fetch-site": site }: IncomingHttpHeaders, proxies: string[]): boolean {
  if (site === "cross-site" || site === "same-site") return true;
  if (origin === undefined) return false;
  const from = URL.parse(origin);
  // A proxy may put the speaker's own address in place of the name that the browser used.
  return !from || (from.host !== host?.toLowerCase() && !proxies.includes(from.host));
}

function callerOf({ headers, cookies, socket }: FastifyRequest, host: URL, { clients }: Desk): Caller {
  const [, bearer] = /^Bearer +(.*)$/i.exec(headers.authorization ?? "") ?? [];
  if (bearer !== undefined) {
    const client = clients.holderOf("token", bearer)?.id;
    return { access: client ? "token" : "none", client };
  }
  const proxied = !LOOPBACK_NAMES.includes(host.hostname) || Object.keys(headers).some((name) => FORWARDED.test(name));
  if (socket.remoteAddress === "127.0.0.1" && !proxied) return { access: "local" };
  const [paired] = Object.values(COOKIES).flatMap(
    (name) => (cookies[name] && clients.holderOf("browser", cookies[name])) || [],
  );
  return { access: paired ? "paired" : "none", client: paired?.id };
}

/** Runs before any body is read, for WebSockets too. */
export function guard(app: FastifyInstance, desk: Desk): void {
  app.decorateRequest("caller");
  app.addHook("onRequest", async (request) => {
    const host = URL.parse(`http://${request.headers.host}`);
    checkHost(host, desk.names());
    const { config, url: route } = request.routeOptions;
    // A link from elsewhere may open the page, which holds nothing until it asks.
    const isPage = config.who === "anyone" && !route?.startsWith("/api/") && ["GET", "HEAD"].includes(request.method);
    if (isPage) return;
    if (isForeign(request.headers, desk.hub.household.settings()["web.names"]))
      throw new Refused("forbidden", "Only the speaker's own page may ask that.");
    request.caller = callerOf(request, host, desk);
    if (config.who === "anyone" || request.is404) return;
    if (request.caller.access === "none")
      throw new Refused("unpaired", "Pair this browser first. A script needs a token, from `skillet web token`.");
    if (request.caller.access === "token" && config.who !== "scripts")
      throw new Refused("forbidden", "A token cannot do that. It takes a paired browser.");
  });
}
