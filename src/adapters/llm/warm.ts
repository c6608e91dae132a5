import { type Chat, LlmFailure, type Piece } from "../../core/llm.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { Engine } from "./engine.ts";
import { withinLimits } from "./limits.ts";

const LOOK_EVERY_MS = 30_000;
/** Lets the next step of a job go first. */
const SETTLE_MS = 2000;
/** A model that will not load is not tried again at every look. */
const RETRY_MS = 300_000;
/** Well within the time for which a server is asked to keep the model. */
const RENEW_MS = 6 * 3_600_000;

export type Opening = () => Pick<Chat, "messages" | "tools">;

interface Options {
  engine: Engine;
  clock: Clock;
  log: Log;
}

export interface Warmer {
  /** Every chat goes through here, since one with another opening takes the place of ours in the server's cache. */
  chat(chat: Chat): AsyncGenerator<Piece>;
  /** Looks at the model now and then from here on, and keeps it warm if there is an opening. */
  watch(opening: Opening | undefined): void;
  close(): void;
}

const startOf = ({ messages, tools }: ReturnType<Opening>): string => JSON.stringify([messages[0], tools ?? []]);

export function createWarmer({ engine, clock, log }: Options): Warmer {
  const closed = new AbortController();
  let opening: Opening | undefined;
  /** The opening that the server was last given, and until when that is trusted. */
  let primed: { start: string; untilMs: number; failed?: boolean } | undefined;
  let underWay = 0;
  let tending = false;
  let cancelLook = (): void => {};

  async function prime(given: ReturnType<Opening>): Promise<void> {
    // Many templates refuse a conversation that has no question.
    const asked = given.messages.at(-1)?.role === "user";
    const messages = asked ? given.messages : [...given.messages, { role: "user" as const, content: "." }];
    const chat = { ...given, messages, maxTokens: 1, consented: [], signal: closed.signal };
    const start = startOf(given);
    const failedBefore = primed?.failed;
    primed = { start, untilMs: clock.steadyMs() + RENEW_MS };
    try {
      await Array.fromAsync(withinLimits(engine, chat, clock));
    } catch (error) {
      primed = { start, untilMs: clock.steadyMs() + RETRY_MS, failed: true };
      if (error instanceof LlmFailure && !failedBefore)
        log.warn(`The language model could not be made ready: ${error.reason}`);
    }
  }

  async function tend(): Promise<void> {
    const warmth = await engine.look();
    if (warmth === "leave" || (warmth === "cold" && !primed?.failed)) primed = undefined;
    if (warmth === "leave" || underWay || !opening) return;
    const given = opening();
    if (primed?.start !== startOf(given) || clock.steadyMs() >= primed.untilMs) await prime(given);
  }

  async function look(): Promise<void> {
    if (tending || closed.signal.aborted) return;
    tending = true;
    cancelLook();
    await tend().catch(() => log.warn("The language model's opening could not be made"));
    tending = false;
    lookIn(LOOK_EVERY_MS);
  }

  function lookIn(ms: number): void {
    cancelLook();
    if (!closed.signal.aborted) cancelLook = clock.after(ms, look);
  }

  return {
    async *chat(chat) {
      underWay += 1;
      try {
        yield* withinLimits(engine, chat, clock);
      } finally {
        underWay -= 1;
        if (opening && (chat.large || startOf(chat) !== primed?.start)) {
          primed = undefined;
          lookIn(SETTLE_MS);
        }
      }
    },
    watch(given) {
      opening = given;
      void look();
    },
    close() {
      closed.abort();
      cancelLook();
    },
  };
}
