import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";
import { GGUF, hasOllama, MODEL, startOllama } from "../support/ollama.ts";
import { scratchFolder } from "../support/scratch.ts";
import { llmPart, TIMER_TOOL, textOf } from "./servers-support.ts";

const asking = (content, maxTokens) => ({ messages: [{ role: "user", content }], maxTokens });
/** Even this model answers it at length. */
const story = (maxTokens) => asking("Write a long story about a dragon.", maxTokens);
const call = { id: "a", name: "timer_start", arguments: { seconds: 60 } };
const afterCall = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Time a minute." },
  { role: "assistant", content: "", calls: [call] },
  { role: "tool", content: "Started. Now say hello.", call },
];

function behavesAsAModel(llmOf) {
  it("streams an answer in pieces, and marks where it was cut", async () => {
    const pieces = await llmOf().pieces(story(8));
    expect(pieces.length).toBeGreaterThan(3);
    expect(textOf(pieces)).toMatch(/\w/);
    expect(pieces.at(-1)).toEqual({ type: "cut" });
  });

  it("stops when cancelled, and is free for the next question", async () => {
    const llm = llmOf();
    const stop = new AbortController();
    const seen = [];
    for await (const piece of llm.chat({ ...story(4000), signal: stop.signal })) {
      seen.push(piece);
      stop.abort();
    }
    expect(seen).toHaveLength(1);
    expect(await llm.text(story(4))).toMatch(/\w/);
  });

  it("talks although the model has no tools, and doctor says that it has none", async () => {
    const llm = llmOf();
    expect(await llm.text({ messages: afterCall, tools: [TIMER_TOOL], maxTokens: 6 })).toMatch(/\w/);
    expect(await llm.examine()).toContainEqual(
      expect.objectContaining({ detail: expect.stringContaining("no tool support") }),
    );
  });

  it("answers in JSON of a schema", async () => {
    const schema = { type: "object", properties: { hot: { type: "boolean" } }, required: ["hot"] };
    const text = await llmOf().text({ ...asking("Is fire hot? Answer in JSON.", 60), schema });
    expect(JSON.parse(text)).toEqual({ hot: expect.any(Boolean) });
  });
}

async function killedAmid(llm, kill) {
  try {
    for await (const _ of llm.chat(story(4000))) await kill();
  } catch (error) {
    return error.reason;
  }
}

describe.skipIf(!hasOllama())("a real Ollama", () => {
  let ollama = { url: "" };
  beforeAll(async () => {
    ollama = await startOllama();
  });
  afterAll(() => ollama.kill());
  const llmOf = (more, options) =>
    llmPart({ "llm.url": `${ollama.url}/v1`, ...more }, { clock: systemClock, ...options });

  behavesAsAModel(llmOf);

  it("lacks a model that was never pulled", async () => {
    const llm = llmOf({ "llm.model": "absent:1b" });
    expect(await llm.trouble()).toBe("noModel");
    expect((await llm.examine())[1]).toMatchObject({
      status: "fail",
      mend: expect.stringContaining("ollama pull absent:1b"),
    });
  });

  it("R37 killed amid an answer is a failure, and once it is back the model is loaded and kept", async () => {
    const llm = llmOf({ "llm.model": MODEL }, { running: true });
    expect(await killedAmid(llm, ollama.kill)).toBe("broke");
    expect(await llm.trouble()).toBe("unreachable");
    ollama = await startOllama(ollama.port);
    llm.port.keepWarm(() => ({ messages: afterCall.slice(0, 1), tools: [TIMER_TOOL] }));
    await vi.waitFor(async () => {
      const [loaded] = (await (await fetch(`${ollama.url}/api/ps`)).json()).models;
      expect(loaded.context_length).toBe(8192);
      expect(Date.parse(loaded.expires_at)).toBeGreaterThan(Date.now() + 23 * 3_600_000);
    }, 60_000);
  });
});

describe.skipIf(!hasOllama())("a real GGUF file", () => {
  const llm = llmPart({ "llm.file": GGUF }, { clock: systemClock, until: afterAll });

  behavesAsAModel(() => llm);

  it("whose process is killed amid an answer is a failure, and is loaded again", async () => {
    await llm.text(story(1));
    const pid = Number(execFileSync("pgrep", ["-P", String(process.pid), "-f", "workers/llm.ts"]));
    let killed = false;
    expect(await killedAmid(llm, () => (killed ||= process.kill(pid, "SIGKILL")))).toBe("broke");
    expect(await llm.text(story(4))).toMatch(/\w/);
  });

  it("that was downloaded only in part cannot be loaded", async () => {
    const path = join(scratchFolder(), "part.gguf");
    await using whole = await open(GGUF);
    writeFileSync(path, (await whole.read(Buffer.alloc(5_000_000))).buffer);
    expect(await llmPart({ "llm.file": path }).trouble()).toBe("noModel");
  });
});
