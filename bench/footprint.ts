import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { percent } from "./figures.ts";
import { type LiveRoom, pidsOf } from "./live-room.ts";

/** Linux counts CPU time in hundredths of a second. */
const TICKS_PER_S = 100;

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const fileOf = (pid: number, name: string): string => readFileSync(`/proc/${pid}/${name}`, "utf8");

/** Pages that processes share are counted once. Like the next three, it needs Linux. */
export function pssMb(pids: number[]): number {
  return sumOf(pids.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(fileOf(pid, "smaps_rollup"))?.[1] ?? 0))) / 1024;
}

export function cpuSeconds(pids: number[]): number {
  const ticksOf = (pid: number): string[] => fileOf(pid, "stat").split(") ")[1]!.split(" ").slice(11, 13);
  return sumOf(pids.flatMap(ticksOf).map(Number)) / TICKS_PER_S;
}

export async function cpuShare(room: LiveRoom, during: () => Promise<unknown>): Promise<string> {
  const [before, beganS] = [cpuSeconds(pidsOf(room)), room.nowS()];
  await during();
  return percent((cpuSeconds(pidsOf(room)) - before) / (room.nowS() - beganS));
}

export function descriptors(pids: number[]): number {
  return sumOf(pids.map((pid) => readdirSync(`/proc/${pid}/fd`).length));
}

/** The size of each file, by its path within the folder. */
export function sizesKb(folder: string): Record<string, number> {
  const sizeOf = (path: string) => statSync(join(folder, path), { throwIfNoEntry: false });
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => sizeOf(path)?.isFile());
  return Object.fromEntries(paths.map((path) => [path, (sizeOf(path)?.size ?? 0) / 1024]));
}

export const folderKb = (folder: string): number => sumOf(Object.values(sizesKb(folder)));
