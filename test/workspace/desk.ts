import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as settle } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";

/** An answer that comes only when the test gives it, and ends on abort as the real port's does. */
export const HANG = Symbol("hang");

/** Answers with the next of `script`: text, pieces, an error to throw, a function of the request, or HANG. */
function scriptedLlm(script) {
  const llm = {
    script,
    chats: [],
    present: () => true,
    keepWarm() {},
    async *chat(chat) {
      llm.chats.push(chat);
      const next = llm.script.length > 1 ? llm.script.shift() : llm.script[0];
      let answer = typeof next === "function" ? next(chat) : next;
      if (answer === HANG)
        answer = await new Promise((resolve) => {
          llm.release = resolve;
          chat.signal.addEventListener("abort", () => resolve("half an ans"));
        });
      if (answer instanceof Error) throw answer;
      yield* typeof answer === "string" ? [{ type: "text", text: answer }] : answer;
    },
  };
  return llm;
}

/** A speaker with a real workspace folder that holds `files`, and a scripted model if there is a `script`. */
export function desk({ files = {}, script, running = false, folder = scratchFolder(), ...options } = {}) {
  const root = join(folder, "workspace");
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const llm = script && scriptedLlm(script);
  const home = fakeSpeaker({ folder, running, ...options, world: { ...(llm && { llm }), ...options.world } });
  if (running) home.parts.attend(home.hub);
  onTestFinished(() => home.parts.close());
  return {
    ...home,
    llm,
    root,
    file: (path) => readFileSync(join(root, path), "utf8"),
    names: () =>
      readdirSync(folder, { recursive: true })
        .flatMap((path) => path.split(/^workspace\//)[1] ?? [])
        .sort(),
    /** Asks, and says yes. */
    agree: async (text) => `${await home.reply(text)} ${await home.reply("yes")}`,
  };
}

/** Waits for real input and output, which the manual clock knows nothing of. */
export async function until(condition) {
  for (const end = Date.now() + 10_000; !condition(); await settle())
    if (Date.now() > end) throw new Error(`Never so: ${condition}`);
}
