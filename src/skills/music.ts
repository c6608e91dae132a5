import type { Skill } from "../core/skill.ts";
import { play } from "./music/play.ts";
import { exportStations, importStations, stationActions, stationsOf } from "./music/stations.ts";
import { transportActions } from "./music/transport.ts";

export const music: Skill = {
  name: "music",
  actions: [play, ...transportActions, ...stationActions],
  foreignNames: true,
  names: (context) => stationsOf(context).map(({ name }) => name),
  export: exportStations,
  import: importStations,
};
