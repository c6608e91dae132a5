export interface Progress {
  advance(bytes: number): void;
  stop(): void;
}

/** A bar on standard error, or a plain line every few seconds where that is no terminal. */
export async function showProgress(name: string, totalBytes: number): Promise<Progress> {
  const { SingleBar } = await import("cli-progress");
  const size = `${Math.ceil(totalBytes / 1e6)} MB`;
  const bar = new SingleBar({
    format: `Downloading ${name} ${process.stderr.isTTY ? "[{bar}] " : ""}{percentage}% of ${size}`,
    barsize: 24,
    // Leaves the terminal's wrapping alone, which an interrupted download could not put back.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  bar.start(totalBytes, 0);
  return { advance: (bytes) => bar.increment(bytes), stop: () => bar.stop() };
}
