import type { FastifyInstance } from "fastify";
import { Refused } from "../refusal.ts";
import { setupRoutes } from "../setup/routes.ts";
import { createConversations } from "./conversations.ts";
import type { Desk } from "./desk.ts";
import { guard } from "./guard.ts";
import type { Live } from "./live.ts";
import { accessRoutes } from "./routes/access.ts";
import { ownerRoutes } from "./routes/owner.ts";
import { pageRoutes } from "./routes/page.ts";
import { talkRoutes } from "./routes/talk.ts";
import { thingRoutes } from "./routes/things.ts";
import { createServer } from "./server.ts";

/** Two seconds of a microphone. */
const MAX_MESSAGE_BYTES = 64_000;

/** It listens nowhere itself: every server hands it requests. */
export async function createApp(desk: Desk, live: Live): Promise<FastifyInstance> {
  const app = await createServer(desk.pageFolder, desk.log);
  await app.register(import("@fastify/cookie"));
  await app.register(import("@fastify/websocket"), { options: { maxPayload: MAX_MESSAGE_BYTES } });
  guard(app, desk);
  app.setNotFoundHandler(() => {
    throw new Refused("missing", "There is nothing at that address. /api/openapi.json lists what there is.");
  });

  const conversationOf = createConversations(desk.hub, live.history, live.audience);
  accessRoutes(app, desk);
  talkRoutes(app, desk, live, conversationOf);
  thingRoutes(app, desk, live, conversationOf);
  ownerRoutes(app, desk);
  await setupRoutes(app, desk.hub.household.outside.setup);
  pageRoutes(app, desk);
  await app.ready();
  return app;
}
