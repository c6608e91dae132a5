import type { Chat, Output } from "../../core/llm.ts";
import type { Finding } from "../../core/ports.ts";

/** What `look` makes of the model. `leave` is one that cannot be warmed now, or should not be. */
type Warmth = "warm" | "cold" | "leave";

/** Runs a model: on a server, or from a file. It lasts until one of its settings changes. */
export interface Engine {
  present(): boolean;
  /** Has no limit of time or size, and its text may hold reasoning in tags. */
  chat(chat: Chat): AsyncIterable<Output>;
  /** Brings what is known of the model up to date. It never throws. */
  look(): Promise<Warmth>;
  examine(): Promise<Finding[]>;
  close(): Promise<void> | void;
}
