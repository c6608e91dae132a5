export interface Clock {
  /** Milliseconds since 1970. It can jump. */
  wallMs(): number;
  /** Never jumps, and is the same for every process until the machine restarts. */
  steadyMs(): number;
  /** Steady times can be compared only within one boot. */
  readonly boot: string;
  /** Calls back after `ms` of steady time, unless the returned function is called first. */
  after(ms: number, callback: () => void): () => void;
}

export interface Log {
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** One line of `skillet doctor`. */
export interface Finding {
  part: string;
  status: "ok" | "warn" | "fail";
  detail: string;
  /** What the owner can do about it. */
  mend?: string;
}
