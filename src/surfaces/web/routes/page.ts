import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { Refused } from "../../refusal.ts";
import type { Desk } from "../desk.ts";
import { ANYONE } from "../guard.ts";

export function pageRoutes(app: FastifyInstance, { pageFolder }: Desk): void {
  app.get<{ Params: { "*": string } }>("/*", ANYONE, (request, reply) => {
    const path = request.params["*"];
    if (path.startsWith("api/")) return reply.callNotFound();
    if (!existsSync(join(pageFolder, "index.html")))
      throw new Refused("missing", "The page has not been built. `npm start` builds it.");
    // The names of assets change with their content.
    const caching = path.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache";
    reply.headers({ "cache-control": caching, vary: "accept-encoding" });
    return reply.sendFile(path.includes(".") ? path : "index.html");
  });
}
