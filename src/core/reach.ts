import type { Line } from "./line.ts";
import type { Embed } from "./meaning.ts";
import type { World } from "./world.ts";

/** What an action's effect can work with. */
export interface Reach extends World {
  embed: Embed;
  /** Stores a setting, and has it take effect. */
  setSetting(key: string, value: unknown): void;
  /** The outside services that a person has allowed for this one request. */
  consented: string[];
  /** Aborts when the request has taken too long. */
  signal: AbortSignal;
}

/**
 * An effect ends with this when it may not go on without a yes. The speaker asks, and runs the action again with the
 * service in `consented`. "Always" and "never" are stored in the setting `consent.SERVICE`.
 */
export class ConsentNeeded extends Error {
  readonly service: string;
  /** Says what would be sent, and to whom. */
  readonly question: Line;

  constructor(service: string, question: Line) {
    super(`${service} needs consent`);
    this.service = service;
    this.question = question;
  }
}
