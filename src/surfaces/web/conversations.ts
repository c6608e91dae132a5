import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Answer, Request } from "../../assistant/assistant.ts";
import type { Channel, Hub } from "../../assistant/hub.ts";
import type { Call } from "../../core/action.ts";
import type { Expectation, Heard } from "../../core/hearing.ts";
import type { Answered, Decision, TurnView } from "../../core/web.ts";
import { parsed, Refused } from "../refusal.ts";
import type { Audience } from "./audience.ts";
import type { Caller } from "./guard.ts";
import type { History } from "./history.ts";
import { masked } from "./secrets.ts";

const MAX_CONVERSATIONS = 200;

export const conversationName = z.string().regex(/^[\w-]{1,64}$/, "must be up to 64 letters, digits or dashes");
const headers = z.object({ "x-conversation": conversationName.default("") });

interface Talk {
  channel: Channel;
  /** The turn that a decision or a recording would answer. */
  last?: { id: number; expecting: Expectation };
  underWay?: AbortController;
}

/** One caller's conversation, for the length of one HTTP request. */
interface Conversation {
  expecting(): Expectation | undefined;
  ask(request: Pick<Request, keyof Heard | "calls">, recogniseMs?: number): Promise<Answered>;
  decide(decision: Decision, turn: number): Promise<Answered>;
}

export type ConversationOf = (request: FastifyRequest, reply: FastifyReply) => Conversation;

/** Aborts if the caller leaves before it has its answer. */
export function whileWanted({ raw }: FastifyReply): AbortSignal {
  const unwanted = new AbortController();
  raw.once("close", () => raw.writableFinished || unwanted.abort());
  return unwanted.signal;
}

/** A pairing link would let a script's holder in by another door, and `agreed` is consent in the same call. */
export const permits = ({ access }: Caller, { id, slots }: Call): boolean =>
  !(id === "telegram.pair" && slots.agreed) && !(access === "token" && /^telegram\.(un)?pair$/.test(id));

function answered(turn: TurnView, { actions, decisions, expecting, data }: Answer): Answered {
  const ok = actions.length > 0 && actions.every((action) => action.ok) && !decisions.length && !expecting.question;
  return { ...turn, ok, data: masked(data) };
}

export function createConversations(hub: Hub, history: History, audience: Audience): ConversationOf {
  const talks = new LRUCache<string, Talk>({ max: MAX_CONVERSATIONS });

  return (request, reply) => {
    const { caller } = request;
    const conversation = parsed(headers, request.headers)["x-conversation"];
    const key = `${caller.client}/${conversation}`;
    const talk = talks.get(key) ?? { channel: hub.channel({ via: "web", permits: (call) => permits(caller, call) }) };
    talks.set(key, talk);
    const wanted = whileWanted(reply);

    async function ask(asked: Request, recogniseMs?: number): Promise<Answered> {
      wanted.throwIfAborted();
      const own = new AbortController();
      // New words cut a slow answer short, as they do when spoken. A tap on a list does not.
      if (asked.text) talk.underWay?.abort();
      Object.assign(talk, { last: undefined, underWay: own });
      const answer = await talk.channel.ask({
        ...asked,
        signal: AbortSignal.any([wanted, own.signal]),
        onPart: (text) => audience.tell({ type: "part", text, conversation }, ({ client }) => client === caller.client),
      });
      const turn = history.add({ via: "web", text: asked.text, answer }, recogniseMs);
      if (talk.underWay === own) talk.last = { id: turn.id, expecting: answer.expecting };
      return answered(turn, answer);
    }

    return {
      expecting: () => talk.last?.expecting,
      ask,
      async decide(decision, turn) {
        if (talk.last?.id === turn) return ask({ text: "", decision });
        if (caller.access === "token" || !history.takeSpokenQuestion(turn))
          throw new Refused("stale", "That question is no longer open.");
        const answer = await hub.decideAloud(decision);
        return answered(history.add({ via: "voice", text: "", answer }), answer);
      },
    };
  };
}
