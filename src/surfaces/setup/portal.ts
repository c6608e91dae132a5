import files from "@fastify/static";
import fastify, { type FastifyInstance } from "fastify";
import type { SetupPage } from "../../core/setup.ts";
import { pageRoutes } from "./routes.ts";

const MAX_BODY_BYTES = 16_000;

const HEADERS = {
  "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  // A phone that kept a redirect would follow it at home too.
  "cache-control": "no-store",
};

/**
 * All that the hotspot serves. Whatever else is asked, as by a phone's probe for the internet, is sent to the setup
 * page, which is what makes the phone open its sign-in sheet.
 */
export async function createPortal(page: SetupPage, address: string, pageFolder: string): Promise<FastifyInstance> {
  const app = fastify({ bodyLimit: MAX_BODY_BYTES, forceCloseConnections: true, requestTimeout: 30_000 });
  const start = `http://${address}/setup`;
  // With only JSON taken, no other site's page can post here.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    if (request.hostname !== address || request.is404) return reply.redirect(start);
  });
  await app.register(files, { root: pageFolder, serve: false, preCompressed: true, cacheControl: false });
  app.get<{ Params: { name: string } }>("/assets/:name(^[\\w-][\\w.-]*$)", (request, reply) =>
    reply.sendFile(`assets/${request.params.name}`),
  );
  app.get("/icon.svg", (_, reply) => reply.sendFile("icon.svg"));
  pageRoutes(app, page);
  return app;
}
