import cookie from "@fastify/cookie";
import websocket from "@fastify/websocket";
import fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from "fastify";
import { Fault, messageOf } from "../../core/fault.ts";
import { setupRoutes } from "../setup/routes.ts";
import { createConversations } from "./conversations.ts";
import type { Desk } from "./desk.ts";
import { guard } from "./guard.ts";
import type { Live } from "./live.ts";
import { Refused, STATUSES, tooBig } from "./refusal.ts";
import { accessRoutes } from "./routes/access.ts";
import { ownerRoutes } from "./routes/owner.ts";
import { pageRoutes } from "./routes/page.ts";
import { talkRoutes } from "./routes/talk.ts";
import { thingRoutes } from "./routes/things.ts";

const MAX_BODY_BYTES = 256_000;
/** Two seconds of a microphone. */
const MAX_MESSAGE_BYTES = 64_000;

function refusalOf(error: FastifyError, { routeOptions }: FastifyRequest, { log }: Desk): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof Fault) return new Refused(error.cause ? "trouble" : "invalid", error.message);
  if (error.statusCode === 413) return tooBig(routeOptions.bodyLimit);
  if (error.statusCode === 415) return new Refused("invalid", "The body must be JSON, sent as application/json.");
  if (error.statusCode && error.statusCode < 500) return new Refused("invalid", "That request could not be read.");
  if (error.name !== "AbortError" && error.code !== "ECONNRESET")
    log.error(`The web page's ${routeOptions.url} failed: ${messageOf(error)}`);
  return new Refused("trouble", "Something went wrong. The speaker's log says more.");
}

/** It listens nowhere itself: every server hands it requests. */
export async function createApp(desk: Desk, live: Live): Promise<FastifyInstance> {
  const app = fastify({ bodyLimit: MAX_BODY_BYTES });
  app.removeContentTypeParser("text/plain");
  await app.register(cookie);
  await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES } });
  guard(app, desk);
  app.addHook("onRequest", async ({ headers }) => {
    // Clients often call an empty body JSON.
    if (!Number(headers["content-length"]) && !headers["transfer-encoding"]) delete headers["content-type"];
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { refusal } = refusalOf(error, request, desk);
    if (refusal.retryAfterSeconds) reply.header("retry-after", refusal.retryAfterSeconds);
    // The rest of a refused upload is not waited for.
    if (!request.raw.complete) reply.header("connection", "close");
    return reply.code(STATUSES[refusal.error]).header("cache-control", "no-store").send(refusal);
  });
  app.setNotFoundHandler(() => {
    throw new Refused("missing", "There is nothing at that address. /api/openapi.json lists what there is.");
  });

  const conversationOf = createConversations(desk.hub, live.history, live.audience);
  accessRoutes(app, desk);
  talkRoutes(app, desk, live, conversationOf);
  thingRoutes(app, desk, live, conversationOf);
  ownerRoutes(app, desk);
  await setupRoutes(app, desk.hub.household.outside.setup);
  await pageRoutes(app, desk);
  await app.ready();
  return app;
}
