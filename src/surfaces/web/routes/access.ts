import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { MAX_REQUEST_LENGTH } from "../../../core/hearing.ts";
import { MAX_IMPORT_BYTES } from "../../../core/owner.ts";
import { MAX_RECIPE_BYTES, oneLine } from "../../../core/recipes.ts";
import { MAX_NAME_LENGTH } from "../../../core/slots.ts";
import { MAX_RECORDING_BYTES, MAX_RECORDING_SECONDS } from "../../../core/transcriber.ts";
import { MAX_MUSIC_BYTES } from "../../../core/web/ports.ts";
import type { Announced, PairingCode, Session } from "../../../core/web.ts";
import { MAX_FILE_BYTES } from "../../../core/workspace.ts";
import { parsed, Refused } from "../../refusal.ts";
import type { Desk } from "../desk.ts";
import { ANYONE, type Caller, COOKIES } from "../guard.ts";
import { DIGITS } from "../pairing.ts";

/** As long as a browser allows. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;
const STRANGERS = { ...ANYONE, bodyLimit: 2000 };

const limits: Session["limits"] = {
  textLength: MAX_REQUEST_LENGTH,
  recordingBytes: MAX_RECORDING_BYTES,
  recordingSeconds: MAX_RECORDING_SECONDS,
  musicBytes: MAX_MUSIC_BYTES,
  recipeBytes: MAX_RECIPE_BYTES,
  fileBytes: MAX_FILE_BYTES,
  backupBytes: MAX_IMPORT_BYTES,
};

const answer = z.object({ code: z.string(), name: z.string().default("") });

function keepCookie(reply: FastifyReply, name: string, token: string): void {
  const secure = name === COOKIES.https;
  reply.setCookie(name, token, { path: "/", httpOnly: true, sameSite: "strict", secure, maxAge: COOKIE_SECONDS });
}

export function accessRoutes(app: FastifyInstance, desk: Desk): void {
  const { clients, pairing } = desk;

  function sessionOf({ hostname }: FastifyRequest, caller: Caller): Session {
    const secured = desk.https();
    const https = secured && {
      url: `https://${hostname}:${secured.port}`,
      fingerprint: secured.authority.fingerprint256,
    };
    const addresses = caller.access === "none" ? [] : desk.addresses();
    const { locale } = desk.hub.household.language().pack;
    return { ...caller, https, addresses, locale, updates: !!desk.offerUpdate, limits };
  }

  app.get("/api/session", ANYONE, async (request, reply) => {
    for (const name of Object.values(COOKIES)) {
      const token = request.cookies[name];
      if (token && request.caller.access === "paired") keepCookie(reply, name, token);
    }
    return sessionOf(request, request.caller);
  });

  app.post("/api/pairing", STRANGERS, async (): Promise<Announced> => {
    return {
      digits: DIGITS,
      expiresInSeconds: pairing.announce(),
      audible: desk.works("speaker") && desk.hub.household.settings().volume > 0,
    };
  });

  app.post("/api/pairing/answer", STRANGERS, async (request, reply) => {
    const { code, name } = parsed(answer, request.body);
    pairing.redeem(code);
    const { id, token } = clients.add("browser", oneLine(name).slice(0, MAX_NAME_LENGTH) || "A browser");
    const overHttps = request.protocol === "https" || request.headers.origin?.startsWith("https:");
    keepCookie(reply, overHttps ? COOKIES.https : COOKIES.http, token);
    return sessionOf(request, { access: "paired", client: id });
  });

  app.get("/certificate.crt", ANYONE, async (_, reply) => {
    const authority = desk.https()?.authority;
    if (!authority) throw new Refused("missing", "There is no certificate while web.lan is off.");
    return reply.type("application/x-x509-ca-cert").send(authority.raw);
  });

  app.get("/api/clients", async () => clients.all());
  app.post(
    "/api/clients/code",
    async (): Promise<PairingCode> => ({ ...pairing.offer(), addresses: desk.addresses() }),
  );
  app.post("/api/clients/tokens", async ({ body }) =>
    clients.add("token", parsed(z.object({ name: z.string() }), body).name),
  );
  app.delete("/api/clients/:id", async ({ params }, reply) => {
    clients.revoke(parsed(z.object({ id: z.coerce.number() }), params).id);
    return reply.code(204).send();
  });
}
