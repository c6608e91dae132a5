import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { localAddresses } from "../../src/adapters/llm/find.ts";
import { ConsentNeeded } from "../../src/core/reach.ts";
import { functionsOf, historyOf, withoutNulls } from "../../src/workers/llm-prompt.ts";
import { fakeInternet } from "../support/internet.ts";
import { scratchFolder } from "../support/scratch.ts";
import { llmPart, scripted, TIMER_TOOL } from "./servers-support.ts";

function lookAt(...ports) {
  vi.stubEnv("SKILLET_LLM_PORTS", ports.join(","));
  onTestFinished(() => vi.unstubAllEnvs());
}

const told = async (llm) =>
  (await llm.examine()).map(({ status, detail, mend = "" }) => `${status}: ${detail} ${mend}`).join("\n");

describe("the kind of server", () => {
  it.each([
    ["ollama", "Ollama"],
    ["lmstudio", "LM Studio"],
    ["llamacpp", "llama.cpp"],
    ["openai", "OpenAI-compatible"],
  ])("%s is known by any form of its address", async (kind, name) => {
    const server = await scripted({ kind });
    for (const ending of ["", "/", "/v1", "/v1/", "/api", "/api/chat", "/v1/chat/completions"]) {
      const llm = llmPart({ "llm.url": server.url + ending });
      expect(await llm.text()).toBe("All right.");
      expect(await told(llm)).toMatch(new RegExp(`^ok: .* is ${name}\\. \nok: scripted, chosen`));
    }
  });

  it.each([
    ["ollama", ["/api/chat"]],
    ["ollama", ["/api/chat", "/api/version"]],
    ["ollama", ["/api/chat", "/api/tags"]],
    ["openai", ["/v1/chat/completions"]],
  ])("%s is still talked to when it serves only %s", async (kind, routes) => {
    const server = await scripted({ kind, routes });
    const llm = llmPart(server.settings);
    expect(await llm.text()).toBe("All right.");
    server.requests.length = 0;
    await llm.text();
    expect(server.requests).toEqual([`POST ${routes[0]}`]);
  });

  it("is found out again when another takes its place", async () => {
    const first = await scripted();
    const llm = llmPart(first.settings);
    await llm.text();
    await first.close();
    expect(await llm.trouble()).toBe("unreachable");
    expect(await told(llm)).toMatch(/^fail: .*ECONNREFUSED.*OLLAMA_HOST/);
    await scripted({ kind: "llamacpp", port: first.port });
    expect(await llm.text()).toBe("All right.");
  });

  it("one that takes no more connections is not waited for like one that is loading", async () => {
    const server = await scripted({ answer: { stall: true } });
    const { wires, ports } = await fakeInternet(undefined, { "gpu.local": ["127.0.0.1"] });
    ports["gpu.local"] = server.port;
    const llm = llmPart({ "llm.url": "http://gpu.local" }, { wires });
    const trouble = llm.trouble();
    await server.chat();
    const gone = await scripted();
    await gone.close();
    ports["gpu.local"] = gone.port;
    await llm.clock.advance(3000);
    expect(await trouble).toBe("unreachable");
  });

  it("that speaks http to an https address is told by doctor", async () => {
    const { port } = await scripted();
    expect(await told(llmPart({ "llm.url": `https://127.0.0.1:${port}` }))).toMatch(
      /^warn: .*takes connections.*https/,
    );
  });

  it("sends the key, and says when it is wrong", async () => {
    const server = await scripted({ kind: "openai", key: "right" });
    const llm = llmPart({ ...server.settings, "llm.key": "wrong" });
    expect(await llm.trouble()).toBe("refused");
    expect(await told(llm)).toMatch(/^fail: .*llm\.key/);
    llm.set("llm.key", "right");
    expect(await llm.text()).toBe("All right.");
  });
});

describe("with no address", () => {
  it("looks nowhere if no ports are given, and doctor says how to add a model", async () => {
    const llm = llmPart({});
    expect([llm.port.present(), await llm.trouble(), localAddresses(" 5, x,70000,")]).toEqual([
      false,
      "none",
      ["http://127.0.0.1:5"],
    ]);
    expect(await told(llm)).toMatch(/^ok: .*llm\.url/);
  });

  it("passes over another program and an empty server, and keeps the key from them all", async () => {
    const servers = [
      await scripted({ routes: [] }),
      await scripted({ models: [] }),
      await scripted({ kind: "lmstudio" }),
    ];
    lookAt(...servers.map(({ port }) => port));
    const llm = llmPart({ "llm.key": "secret" });
    expect([llm.port.present(), servers[2].requests]).toEqual([true, []]);
    expect(await llm.text()).toBe("All right.");
    expect(servers[0].requests.filter((request) => request.startsWith("POST"))).toEqual([]);
    expect(servers[2].chats[0].headers.authorization).toBeUndefined();
  });

  it("a running speaker finds a server that is started later", async () => {
    const gone = await scripted();
    await gone.close();
    lookAt(gone.port);
    const llm = llmPart({}, { running: true });
    llm.attend();
    await vi.waitFor(() => expect(llm.port.present()).toBe(false));
    expect(await llm.trouble()).toBe("none");
    const server = await scripted({ port: gone.port });
    await llm.clock.advance(30_000);
    await vi.waitFor(() => expect(llm.port.present()).toBe(true));
    await server.close();
    expect(await llm.trouble()).toBe("unreachable");
  });
});

describe("the model", () => {
  const unfit = [
    { name: "vectors", embedding: true, loaded: true },
    { name: "big:120b-cloud", loaded: true },
    { name: "renamed", cloud: "https://cloud.example:443", loaded: true },
  ];

  it.each([
    ["with tools", [{ name: "a", tools: false, loaded: true }, { name: "b" }]],
    [
      "that is loaded",
      [
        { name: "a", bytes: 9e9 },
        { name: "b", loaded: true },
      ],
    ],
    [
      "of a good size",
      [
        { name: "a", bytes: 1e9 },
        { name: "b", bytes: 9e9 },
        { name: "c", bytes: 70e9 },
      ],
    ],
    ["without tools, if it must", [{ name: "b", tools: false }]],
  ])("is chosen: one %s", async (_, models) => {
    const server = await scripted({ models: [...unfit, ...models] });
    await llmPart({ "llm.url": server.url }).text({ tools: [TIMER_TOOL] });
    expect(server.chats.map(({ body }) => body.model)).toEqual(["b"]);
  });

  it("is never one for embeddings or in the cloud, and one that is pulled later is taken", async () => {
    const server = await scripted({ models: unfit });
    const llm = llmPart({ "llm.url": server.url, "consent.llm": "always" });
    expect(await llm.trouble()).toBe("noModel");
    expect(await told(llm)).toMatch(/fail: .*ollama pull/);
    server.models.push({ name: "new" });
    expect(await llm.text()).toBe("All right.");
  });

  it.each([
    ["big:120b-cloud", "ollama.com"],
    ["renamed", "cloud.example"],
  ])("%s leaves the house, so it needs consent", async (name, host) => {
    const server = await scripted({ models: [{ name: "local" }, ...unfit] });
    const llm = llmPart({ ...server.settings, "llm.model": name });
    const asked = await llm.trouble();
    expect(asked).toBeInstanceOf(ConsentNeeded);
    expect(asked.question).toEqual({ key: "llm.consent", data: { host } });
    expect(await told(llm)).toContain(`warn: ${name} runs at ${host}`);
    llm.set("llm.model", "local");
    llm.set("llm.largeModel", name);
    expect(await llm.trouble({ large: true })).toBeInstanceOf(ConsentNeeded);
    expect(server.chats).toEqual([]);
    expect(await llm.text({ large: true, consented: ["llm"] })).toBe("All right.");
    llm.set("consent.llm", "never");
    expect(await llm.trouble({ large: true, consented: ["llm"] })).toBe("forbidden");
  });

  it("outside the home is not even looked up without consent", async () => {
    const server = await scripted();
    const { wires, ports, sent } = await fakeInternet();
    ports["llm.example"] = server.port;
    const llm = llmPart({ "llm.url": "http://llm.example" }, { wires, running: true });
    llm.port.keepWarm(() => ({ messages: [] }));
    expect((await llm.trouble()).question).toEqual({ key: "llm.consent", data: { host: "llm.example" } });
    expect(await told(llm)).toMatch(/^warn: .*consent\.llm always/);
    expect(sent).toEqual([]);
    expect(await llm.text({ consented: ["llm"] })).toBe("All right.");
    expect(await llm.trouble()).toBeInstanceOf(ConsentNeeded);
  });

  it.each([
    ["ollama", { loaded: true }, /ok: m is loaded on the GPU, and can use tools/],
    ["ollama", { loaded: true, gpuShare: 0.75 }, /warn: m has spilled from the GPU: 25%/],
    ["ollama", { loaded: true, gpuShare: 0 }, /warn: m runs on the CPU alone/],
    ["ollama", { tools: false }, /warn: m has no tool support/],
    ["ollama", { embedding: true }, /fail: m is not a model to talk to/],
    ["ollama", { name: "other" }, /fail: The server has no model m.*`ollama pull m`.*it has other/],
    ["lmstudio", { loaded: true, context: 4096 }, /warn: m has a context of 4096.*In LM Studio/],
    ["llamacpp", { name: "/any.gguf", context: 2048 }, /warn: m has a context of 2048.*--ctx-size 8192/],
  ])("on %s as %j is told by doctor", async (kind, model, finding) => {
    const server = await scripted({ kind, models: [{ name: "m", ...model }] });
    expect(await told(llmPart({ "llm.url": server.url, "llm.model": "m" }))).toMatch(finding);
    expect([...server.chats, ...server.primings]).toEqual([]);
  });
});

describe("a file", () => {
  it("that is missing, or is not GGUF, is no model", async () => {
    const path = join(scratchFolder(), "model.gguf");
    const llm = llmPart({ "llm.file": path });
    expect([llm.port.present(), await llm.trouble()]).toEqual([true, "noModel"]);
    writeFileSync(path, "<html>Log in to download</html>");
    expect(await told(llm)).toMatch(/^fail: .*not a GGUF file/);
  });

  it("is given optional parameters as nullable ones, and each result with its call", () => {
    expect(functionsOf([TIMER_TOOL]).timer_start.params.properties).toEqual({
      seconds: { type: "integer" },
      name: { oneOf: [{ type: "null" }, { type: "string" }] },
    });
    expect(withoutNulls({ seconds: 5, name: null }, TIMER_TOOL.parameters)).toEqual({ seconds: 5 });
    const call = { id: "a", name: "timer_start", arguments: { seconds: 5 } };
    const messages = [
      { role: "user", content: "Five seconds" },
      { role: "assistant", content: "Right.", calls: [call] },
      { role: "tool", content: "Started.", call },
    ];
    expect(historyOf(messages)).toEqual([
      { type: "user", text: "Five seconds" },
      {
        type: "model",
        response: ["Right.", { type: "functionCall", name: call.name, params: { seconds: 5 }, result: "Started." }],
      },
    ]);
  });
});
