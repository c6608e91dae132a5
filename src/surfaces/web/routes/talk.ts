import type { FastifyInstance } from "fastify";
import type { Call } from "../../../core/action.ts";
import { signaturesOf } from "../../../core/skill.ts";
import { MAX_RECORDING_BYTES, NotTranscribed } from "../../../core/transcriber.ts";
import type { Refusal } from "../../../core/web.ts";
import { checkedCall, slotsSchema } from "../../calls.ts";
import { parsed, Refused } from "../../refusal.ts";
import { callsBody, decisionBody, textBody } from "../bodies.ts";
import { type ConversationOf, permits, whileWanted } from "../conversations.ts";
import type { Desk } from "../desk.ts";
import { ANYONE, type Caller, SCRIPTS } from "../guard.ts";
import type { Live } from "../live.ts";
import { createSpeech } from "../speech.ts";
import { bytesOf, postRaw } from "./raw.ts";

const UNHEARD: Record<NotTranscribed["reason"], Refusal["error"]> = {
  tooBig: "tooBig",
  tooLong: "tooBig",
  unreadable: "invalid",
  busy: "busy",
  down: "trouble",
};

function notSocket(): never {
  throw new Refused("invalid", "That address is for a WebSocket.");
}

export function talkRoutes(app: FastifyInstance, desk: Desk, live: Live, conversationOf: ConversationOf): void {
  const { hub, transcriber } = desk;
  const signatures = signaturesOf(hub.household.skills);
  const speech = createSpeech(desk);

  function checked(call: Call, caller: Caller): Call {
    if (!permits(caller, call)) throw new Refused("forbidden", "That takes a person's yes, in a paired browser.");
    return checkedCall(call, signatures);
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
    const call = checked({ id: request.params.id, slots: parsed(slotsSchema, request.body) }, request.caller);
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

  const sockets = { method: "GET", handler: notSocket } as const;
  app.route({
    ...sockets,
    ...SCRIPTS,
    url: "/api/live",
    wsHandler: (socket, { caller }) => live.admit(socket, caller),
  });
  app.route({ ...sockets, url: "/api/listen", wsHandler: (socket, { caller }) => live.handsFree.take(socket, caller) });

  let described: string | undefined;
  app.get("/api/openapi.json", ANYONE, async (_, reply) => {
    const { openApiOf } = await import("../openapi.ts");
    described ??= JSON.stringify(openApiOf(hub.household.skills, desk.version));
    return reply.type("application/json").send(described);
  });
}
