import { type Ledger, openLedger } from "../adapters/network/ledger.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires, type Wires } from "../adapters/network/wires.ts";
import type { Mixer } from "../core/audio.ts";
import type { Transcriber } from "../core/transcriber.ts";
import type { World } from "../core/world.ts";
import { openBroker } from "./broker.ts";
import { openCalendars } from "./calendars.ts";
import { openHome } from "./home.ts";
import { openLlm } from "./llm.ts";
import { openMusic } from "./music.ts";
import { openNeighbours } from "./neighbours.ts";
import type { Part, PartOptions } from "./part.ts";
import { openPrograms } from "./programs.ts";
import { openRecipes } from "./recipes.ts";
import { openSetup } from "./setup.ts";
import { openShelf } from "./shelf.ts";
import { openTelegram } from "./telegram.ts";
import { openTranscriber } from "./transcriber.ts";
import { openUpdate } from "./update.ts";
import { openWorkspace } from "./workspace.ts";

interface WorldOptions extends Omit<PartOptions, "network"> {
  /** Undefined when no speaker is running. */
  mixer: Mixer | undefined;
  wires?: Wires;
}

/** All the parts as one. */
export interface OpenWorld extends Required<Part<World>> {
  /** Of one part, by its name, or else of all. */
  examine(name?: string): ReturnType<Required<Part<World>>["examine"]>;
  ledger: Ledger;
  transcriber: Transcriber;
}

export function openWorld({ mixer, wires = systemWires, ...given }: WorldOptions): OpenWorld {
  const ledger = openLedger(given);
  const network = createNetwork({ ...given, wires, ledger });
  const options = { ...given, network };
  const broker = openBroker(options);
  const transcriber = openTranscriber(options);
  const update = openUpdate(options);
  const named = {
    music: openMusic(options, mixer),
    llm: openLlm(options),
    recipes: openRecipes(options),
    shelf: openShelf(options),
    calendars: openCalendars(options),
    workspace: openWorkspace(options),
    programs: openPrograms(options),
    home: openHome(options, broker.port),
    neighbours: openNeighbours(options, broker.port),
    telegram: openTelegram(options, transcriber.port),
    setup: openSetup(options),
  };
  const parts: [string, Part<unknown>][] = Object.entries({ broker, transcriber, update, ...named });
  const ports = Object.fromEntries(Object.entries(named).map(([name, { port }]) => [name, port]));
  return {
    port: { ...(ports as Pick<World, keyof typeof named>), network },
    ledger,
    transcriber: transcriber.port,
    attend(hub) {
      for (const [, part] of parts) part.attend?.(hub);
    },
    adjust(key) {
      for (const [, part] of parts) part.adjust?.(key);
    },
    async examine(only) {
      const chosen = parts.filter(([name]) => only === undefined || name === only);
      return (await Promise.all(chosen.map(([, part]) => part.examine?.() ?? []))).flat();
    },
    async close() {
      // The others take their leave over the broker.
      await Promise.all([transcriber, update, ...Object.values(named)].map((part) => part.close?.()));
      await broker.close?.();
      ledger.close();
    },
  };
}
