import type { Hub } from "../assistant/hub.ts";
import type { Store } from "../core/draft.ts";
import type { Network } from "../core/network.ts";
import type { Clock, Finding, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";

export interface PartOptions {
  /** The state folder. */
  folder: string;
  settings(): Settings;
  store: Store;
  network: Network;
  clock: Clock;
  log: Log;
  /** False for a command that is over in a moment. */
  running: boolean;
}

/** One connection to the world. Every `skillet ask` opens all of them, so opening one loads and contacts nothing. */
export interface Part<Port> {
  /** What effects work with. */
  port: Port;
  /** Called once in a running speaker, to begin whatever goes on in the background. */
  attend?(hub: Hub): void;
  /** A setting has changed. */
  adjust?(key: keyof Settings): void;
  /** Tries the connection, for `skillet doctor`. */
  examine?(): Promise<Finding[]>;
  close?(): Promise<void> | void;
}
