import { execFile } from "node:child_process";

/** Gives what the program printed. It throws with what the program complained of. */
export type Run = (program: string, args: string[]) => Promise<string>;

/** Longer than any wait that a program is asked for. */
const LIMIT_MS = 45_000;

/** Runs programs from `path` with no shell, and in English, since their messages are read. */
export function runnerOn(path: string | undefined, signal: AbortSignal): Run {
  const options = { env: { PATH: path, LC_ALL: "C.UTF-8" }, timeout: LIMIT_MS, signal };
  return (program, args) =>
    new Promise((resolve, reject) => {
      execFile(program, args, options, (error, output, complaint) => {
        // Node's own message would quote the arguments, and with them a network's name.
        if (error) reject(new Error(`${program}: ${complaint.trim() || (error.code ?? error.signal)}`));
        else resolve(output);
      });
    });
}
