import type { Music } from "./music.ts";
import type { Network } from "./network.ts";

export interface World {
  network: Network;
  /** Undefined when no speaker is running. */
  music: Music | undefined;
}
