import { setTimeout } from "node:timers/promises";
import { getHeapSpaceStatistics, queryObjects, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { descriptors, sizesKb } from "../footprint.ts";
import type { House } from "./family.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");
const COLLECTIONS = 4;

/** The most that each may grow in a day. A leak of one thing a turn would be hundreds. */
export const MOST_A_DAY = { heapKb: 50, timers: 0.2, handles: 0.2, descriptors: 0.2, diskKb: 20 };
export const MOST_FUNCTIONS_A_DAY = 50;
/** SQLite's log fills to 1,000 pages and starts again, so it has a ceiling and no slope. */
export const MOST_WAL_KB = 5000;
export type Sample = Record<keyof typeof MOST_A_DAY | "walKb", number>;

export async function sampleOf({ clock, world, folder }: House): Promise<Sample> {
  // What a finaliser lets go of is collected only by the round after it.
  for (let round = 0; round < COLLECTIONS; round++) await setTimeout(10, collectGarbage());
  // Compiled code comes and goes with what is hot.
  const spaces = getHeapSpaceStatistics().filter(({ space_name: name }) => !/code|trusted/.test(name));
  const bytes = spaces.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
  const files = Object.entries(sizesKb(folder));
  const kbOf = (isWal: boolean): number =>
    Math.round(files.reduce((sum, [path, kb]) => sum + (path.endsWith("-wal") === isWal ? kb : 0), 0));
  return {
    heapKb: Math.round(bytes / 1024),
    timers: clock.pending(),
    handles: process.getActiveResourcesInfo().length + world.connections(),
    descriptors: descriptors([process.pid]),
    diskKb: kbOf(false),
    walKb: kbOf(true),
  };
}

/** It takes some seconds. */
export const countFunctions = (): number => queryObjects(Function, { format: "count" });

/** The median of the slopes between all pairs of days, which one odd day does not move. */
export function slopeOf(values: number[]): number {
  const slopes = values.flatMap((value, n) => values.slice(0, n).map((before, m) => (value - before) / (n - m)));
  return slopes.toSorted((a, b) => a - b)[slopes.length >> 1] ?? 0;
}
