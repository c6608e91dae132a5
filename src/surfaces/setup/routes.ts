import type { FastifyInstance } from "fastify";
import type { Setup, SetupPage } from "../../core/setup.ts";
import { STATUSES } from "../refusal.ts";
import { ANYONE } from "../web/guard.ts";

const MAX_FORM_BYTES = 16_000;

export function pageRoutes(app: FastifyInstance, page: SetupPage): void {
  app.get("/setup", ANYONE, (_, reply) => reply.sendFile("setup/index.html"));
  app.get("/api/setup", () => page.view());
  app.post("/api/setup", { bodyLimit: MAX_FORM_BYTES }, (request, reply) => {
    const refusal = page.submit(request.body);
    return reply.code(refusal ? STATUSES[refusal.error] : 200).send(refusal ?? {});
  });
}

/** The same page on the home network, where the web app's guard wants a paired browser for it. */
export async function setupRoutes(app: FastifyInstance, setup: Setup): Promise<void> {
  const page = await setup.page();
  if (!page) return;
  pageRoutes(app, page);
  app.addHook("onRequest", async ({ url }, reply) => {
    if (url === "/" && setup.state().unanswered) return reply.redirect("/setup");
  });
}
