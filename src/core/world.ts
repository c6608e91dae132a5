import type { Calendars } from "./calendars.ts";
import type { Home } from "./home.ts";
import type { Llm } from "./llm.ts";
import type { Music } from "./music.ts";
import type { Neighbours } from "./neighbours.ts";
import type { Network } from "./network.ts";
import type { Programs } from "./programs.ts";
import type { Recipes } from "./recipes.ts";
import type { Setup } from "./setup.ts";
import type { Shelf } from "./shelf.ts";
import type { Telegram } from "./telegram.ts";
import type { Workspace } from "./workspace.ts";

export interface World {
  network: Network;
  /** Undefined when no speaker is running. */
  music: Music | undefined;
  llm: Llm;
  recipes: Recipes;
  shelf: Shelf;
  calendars: Calendars;
  workspace: Workspace;
  programs: Programs;
  home: Home;
  neighbours: Neighbours;
  telegram: Telegram;
  setup: Setup;
}
