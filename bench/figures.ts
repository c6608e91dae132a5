import { readFileSync } from "node:fs";

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

export function spread(milliseconds: number[]): string {
  return `median ${percentile(milliseconds, 0.5).toFixed(0)} ms, p90 ${percentile(milliseconds, 0.9).toFixed(0)} ms`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The processor time that this process has had, which other work on the machine does not add to. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function cpuMsOf(work: () => unknown): Promise<number> {
  const beforeMs = cpuMs();
  await work();
  return cpuMs() - beforeMs;
}

/** The same for another process's main thread. Linux only. */
export function mainThreadMs(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1e6;
}
