import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/**
 * Gives what a program in bench/ printed, and throws it if the program failed. Simulated time needs a process of its own:
 * it cannot tell that vitest is still loading a module, and would run on.
 */
export async function benchOutput(name, ...args) {
  const program = join(import.meta.dirname, "../../../bench", `${name}.ts`);
  const { stdout } = await promisify(execFile)(process.execPath, [program, ...args.map(String)], {
    timeout: 170_000,
  }).catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
  return stdout;
}
