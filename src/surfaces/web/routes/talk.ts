import type { FastifyInstance } from "fastify";
import type { Call } from "../../../core/action.ts";
import { signaturesOf } from "../../../core/skill.ts";
import { slotTypes } from "../../../core/slots.ts";
import { MAX_RECORDING_BYTES, NotTranscribed } from "../../../core/transcriber.ts";
import type { Refusal } from "../../../core/web.ts";
import { callsBody, decisionBody, slotsBody, textBody } from "../bodies.ts";
import { type ConversationOf, permits, whileWanted } from "../conversations.ts";
import type { Desk } from "../desk.ts";
import { ANYONE, type Caller, SCRIPTS } from "../guard.ts";
import type { Live } from "../live.ts";
import { openApiOf } from "../openapi.ts";
import { parsed, Refused } from "../refusal.ts";
import { createSpeech } from "../speech.ts";
import { bytesOf, postRaw } from "./raw.ts";

const UNHEARD: Record<NotTranscribed["reason"], Refusal["error"]> = {
  tooBig: "tooBig",
  tooLong: "tooBig",
  unreadable: "invalid",
  busy: "busy",
  down: "trouble",
};

export function talkRoutes(app: FastifyInstance, desk: Desk, live: Live, conversationOf: ConversationOf): void {
  const { hub, transcriber } = desk;
  const signatures = new Map(Object.entries(signaturesOf(hub.household.skills)));
  const speech = createSpeech(desk);

  /** A misspelt slot would be passed over, and "clear the camping list" would clear the usual one. */
  function checked(call: Call, caller: Caller): Call {
    const { id } = call;
    const declared = signatures.get(id);
    if (!declared) throw new Refused("missing", `There is no action "${id.slice(0, 100)}".`);
    if (!permits(caller, call)) throw new Refused("forbidden", "That takes a person's yes, in a paired browser.");
    const given = Object.entries(call.slots).filter(([, value]) => value !== null);
    for (const [name, value] of given) {
      if (!Object.hasOwn(declared, name))
        throw new Refused(
          "invalid",
          `${id} has no slot "${name.slice(0, 60)}". It has: ${Object.keys(declared).join(", ") || "none"}.`,
        );
      parsed(slotTypes[declared[name]!.type], value, name);
    }
    return { id, slots: Object.fromEntries(given) };
  }

  app.post("/api/ask", SCRIPTS, async (request, reply) => {
    const conversation = conversationOf(request, reply);
    const body: object = Object(request.body);
    if ("calls" in body)
      return conversation.ask({
        text: "",
        calls: parsed(callsBody, body).calls.map((call) => checked(call, request.caller)),
      });
    if (!("decision" in body)) return conversation.ask(parsed(textBody, body));
    const { decision, turn } = parsed(decisionBody, body);
    return conversation.decide(decision, turn);
  });

  app.post<{ Params: { id: string } }>("/api/actions/:id", SCRIPTS, async (request, reply) => {
    const call = checked({ id: request.params.id, slots: parsed(slotsBody, request.body) }, request.caller);
    return conversationOf(request, reply).ask({ text: "", calls: [call] });
  });

  postRaw(app, "/api/recordings", { ...SCRIPTS, bodyLimit: MAX_RECORDING_BYTES }, async (request, reply) => {
    const conversation = conversationOf(request, reply);
    const beganMs = performance.now();
    const heard = await transcriber.hear(bytesOf(request.body), conversation.expecting()).catch((error: unknown) => {
      if (!(error instanceof NotTranscribed)) throw error;
      throw new Refused(UNHEARD[error.reason], hub.worded([{ key: `transcriber.${error.reason}`, data: error.data }]));
    });
    if (!heard.text) throw new Refused("invalid", hub.worded([{ key: "unclear", data: {} }]));
    return conversation.ask(heard, performance.now() - beganMs);
  });

  app.post("/api/recordings/warm", SCRIPTS, async (_, reply) => {
    transcriber.warm();
    return reply.code(204).send();
  });

  app.post("/api/speech", SCRIPTS, async ({ body }, reply) => {
    const wav = await speech(parsed(textBody, body).text, whileWanted(reply));
    return reply.type("audio/wav").send(wav);
  });

  app.delete("/api/turns", async (_, reply) => {
    live.history.clear();
    return reply.code(204).send();
  });

  app.get("/api/live", { ...SCRIPTS, websocket: true }, (socket, { caller }) => live.admit(socket, caller));
  app.get("/api/listen", { websocket: true }, (socket, { caller }) => live.handsFree.take(socket, caller));

  let described: string | undefined;
  app.get("/api/openapi.json", ANYONE, async (_, reply) => {
    described ??= JSON.stringify(openApiOf(hub.household.skills, desk.version));
    return reply.type("application/json").send(described);
  });
}
