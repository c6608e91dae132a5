import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";
import { Refused, STATUSES, tooBig } from "../refusal.ts";

const MAX_BODY_BYTES = 256_000;

const HEADERS = {
  "content-security-policy": [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  "permissions-policy": "microphone=(self), camera=(), geolocation=()",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

const UNREADABLE: Record<string, string> = {
  FST_ERR_CTP_INVALID_MEDIA_TYPE: "The body must be JSON, sent as application/json.",
  FST_ERR_CTP_INVALID_JSON_BODY: "The body is not valid JSON.",
  FST_ERR_BAD_URL: "The address has a % that is no escape. A percent sign is written %25.",
};

function refusalOf(error: FastifyError, { routeOptions }: FastifyRequest, log: Log): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof Fault) return new Refused(error.cause ? "trouble" : "invalid", error.message);
  if (error.statusCode === 413) return tooBig(routeOptions.bodyLimit);
  if (error.statusCode && error.statusCode < 500)
    return new Refused("invalid", UNREADABLE[error.code] ?? "That request could not be read.");
  if (error.name !== "AbortError" && error.code !== "ECONNRESET")
    log.error(`The web page's ${routeOptions.url} failed: ${messageOf(error)}`);
  return new Refused("trouble", "Something went wrong. The speaker's log says more.");
}

/** What the web app and the hotspot's portal share: the headers, JSON bodies, refusals and the built page's files. */
export async function createServer(pageFolder: string, log: Log): Promise<FastifyInstance> {
  function refuse(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
    const { refusal } = refusalOf(error, request, log);
    if (refusal.retryAfterSeconds) reply.header("retry-after", refusal.retryAfterSeconds);
    // The rest of a refused upload is not waited for.
    if (!request.raw.complete) reply.header("connection", "close");
    // A file that was about to be sent has left its own.
    for (const name of ["content-type", "content-encoding"]) reply.removeHeader(name);
    return reply.code(STATUSES[refusal.error]).headers(HEADERS).send(refusal);
  }

  const app = fastify({ bodyLimit: MAX_BODY_BYTES, forceCloseConnections: true, frameworkErrors: refuse });
  app.setErrorHandler(refuse);
  // With only JSON taken, no other site's form can post here.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", async ({ headers }, reply) => {
    reply.headers(HEADERS);
    // Clients often call an empty body JSON.
    if (!Number(headers["content-length"]) && !headers["transfer-encoding"]) delete headers["content-type"];
  });
  // Each plugin loads in a turn of its own, so that sound goes on meanwhile.
  await app.register(import("@fastify/static"), {
    root: pageFolder,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: "ignore",
  });
  return app;
}
