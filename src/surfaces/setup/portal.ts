import type { FastifyInstance } from "fastify";
import type { Log } from "../../core/ports.ts";
import type { SetupPage } from "../../core/setup.ts";
import { createServer } from "../web/server.ts";
import { pageRoutes } from "./routes.ts";

const REQUEST_MS = 30_000;

/**
 * All that the hotspot serves. Whatever else is asked, as by a phone's probe for the internet, is sent to the setup
 * page, which is what makes the phone open its sign-in sheet.
 */
export async function createPortal(
  page: SetupPage,
  address: string,
  pageFolder: string,
  log: Log,
): Promise<FastifyInstance> {
  const app = await createServer(pageFolder, log);
  app.server.requestTimeout = REQUEST_MS;
  app.addHook("onRequest", async (request, reply) => {
    if (request.hostname !== address || request.is404) return reply.redirect(`http://${address}/setup`);
  });
  app.get<{ Params: { name: string } }>("/assets/:name(^[\\w-][\\w.-]*$)", (request, reply) =>
    reply.sendFile(`assets/${request.params.name}`),
  );
  app.get("/icon.svg", (_, reply) => reply.sendFile("icon.svg"));
  pageRoutes(app, page);
  return app;
}
