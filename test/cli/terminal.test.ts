import { expect, it, onTestFinished } from "vitest";
import { tryLock } from "../../src/adapters/state/folder.ts";
import { serveOwner } from "../../src/adapters/state/socket.ts";
import { skillet } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Holds a folder as a running speaker does, and replies with what it is asked. */
async function parrot() {
  const state = scratchFolder();
  onTestFinished(tryLock(state));
  onTestFinished(await serveOwner(state, { ask: async ({ text }) => ({ reply: text, actions: [], data: [] }) }));
  return state;
}

it("reaches a running speaker without loading the settings or the skills", async () => {
  const { out, err } = await skillet(await parrot(), "ask", "hello", { env: { NODE_DEBUG: "esm" } });
  expect(out).toBe("hello\n");
  const loaded = new Set(err.match(/(?<=node_modules\/)[\w-]+|(?<=\/src\/)[\w-]+/g));
  expect(loaded).toContain("commander");
  expect(["zod", "skills", "packs", "assistant"].filter((name) => loaded.has(name))).toEqual([]);
});

it("passes on only enough of a long line to refuse it, and prints no control characters", async () => {
  const input = `add milk${" ".repeat(100_000)}but not today\nred \x1b[31mtea\x07\n`;
  const { out } = await skillet(await parrot(), "ask", { input });
  expect(out.split("\n")).toEqual(["add milk".padEnd(2001), "red  [31mtea ", ""]);
});
