import { existsSync } from "node:fs";
import { join } from "node:path";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";
import type { Desk } from "../desk.ts";
import { ANYONE } from "../guard.ts";
import { Refused } from "../refusal.ts";

export async function pageRoutes(app: FastifyInstance, { pageFolder }: Desk): Promise<void> {
  await app.register(files, {
    root: pageFolder,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: "ignore",
  });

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
