import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SKILLET } from "../../bench/live-room.ts";

/** Runs the real command on a state folder. A last argument `{ input, env }` is its standard input and environment. */
export async function skillet(state, ...args) {
  const { input = "", env } = typeof args.at(-1) === "object" ? args.pop() : {};
  const child = spawn(SKILLET, [...args, "--state", state], { env: { ...process.env, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return {
    out,
    err,
    code,
    rows: () =>
      out
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}
