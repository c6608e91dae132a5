import { openLibrary } from "../adapters/music/library.ts";
import { createPlayer } from "../adapters/music/player.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires, type Wires } from "../adapters/network/wires.ts";
import type { Mixer } from "../core/audio.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { World } from "../core/world.ts";

interface WorldOptions {
  folder: string;
  settings(): Settings;
  clock: Clock;
  log: Log;
  /** Undefined when no speaker is running. */
  mixer: Mixer | undefined;
  wires?: Wires;
}

export function openWorld({
  mixer,
  wires = systemWires,
  ...options
}: WorldOptions): World & { close(): Promise<void> } {
  const network = createNetwork({ ...options, wires });
  const music = mixer && {
    library: openLibrary({ ...options, entry: new URL("../workers/library.ts", import.meta.url) }),
    player: createPlayer({ ...options, mixer, network }),
  };
  return {
    network,
    music,
    async close() {
      music?.player.close();
      await music?.library.close();
    },
  };
}
