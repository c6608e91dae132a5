export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

export function spread(milliseconds: number[]): string {
  return `median ${percentile(milliseconds, 0.5).toFixed(0)} ms, p90 ${percentile(milliseconds, 0.9).toFixed(0)} ms`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
