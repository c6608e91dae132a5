import type { Exchange } from "./conversation.ts";

/** After this, a request starts a new talk, and what was said before is dropped. */
const KEPT_MS = 600_000;
const MOST_KEPT = 20;

/** The latest turns of one conversation, whether a command or the model answered them. */
export interface Exchanges {
  current(wallMs: number): Exchange[];
  /** `sounded` gives as much of the reply as has been heard. Without it, all of it counts. */
  add(exchange: Exchange, sounded?: () => string): void;
  dropLast(): void;
}

export function createExchanges(earlier: Exchange[] = []): Exchanges {
  let kept: { exchange: Exchange; sounded?: () => string }[] = earlier.map((exchange) => ({ exchange }));
  return {
    current(wallMs) {
      kept = kept.filter(({ exchange }) => Math.abs(wallMs - exchange.atMs) < KEPT_MS);
      return kept.map(({ exchange, sounded }) => ({ ...exchange, reply: sounded?.() ?? exchange.reply }));
    },
    add(exchange, sounded) {
      kept = [...kept, { exchange, sounded }].slice(-MOST_KEPT);
    },
    dropLast: () => void kept.pop(),
  };
}
