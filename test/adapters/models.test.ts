import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { defaultShelf } from "../../src/adapters/models/manifest.ts";
import { checkModels, ensureModel } from "../../src/adapters/models/models.ts";
import { Fault } from "../../src/core/fault.ts";
import { scratchFolder } from "../support/scratch.ts";

const WEIGHTS = "good weights";
const sha256 = createHash("sha256").update(WEIGHTS).digest("hex");

async function hub(answer = (response) => response.end(WEIGHTS), stallMs = 30_000) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cache = scratchFolder();
  onTestFinished(() => server.close().closeAllConnections());
  const files = [{ path: "onnx/toy.onnx", bytes: WEIGHTS.length, sha256 }];
  const models = { toy: { source: "maker/toy", revision: "abc", files } };
  const shelf = { models, cache, stallMs, endpoint: `http://127.0.0.1:${server.address().port}` };
  const folder = join(cache, "models/toy");
  const ensure = (options) => ensureModel("toy", { shelf, onProgress() {}, ...options });
  return { server, shelf, requests, folder, path: join(folder, "toy.onnx"), ensure };
}

test("fetches the pinned revision once, with progress", async () => {
  const { ensure, requests, folder, path } = await hub();
  const onProgress = vi.fn();
  expect(await ensure({ onProgress })).toBe(folder);
  await ensure();
  expect(requests).toEqual(["/maker/toy/resolve/abc/onnx/toy.onnx"]);
  expect(readFileSync(path, "utf8")).toBe(WEIGHTS);
  expect(onProgress).toHaveBeenLastCalledWith(12, 12);
});

test("two fetches at once both succeed", async () => {
  const { ensure, folder, path } = await hub();
  expect(await Promise.all([ensure(), ensure()])).toEqual([folder, folder]);
  expect(readFileSync(path, "utf8")).toBe(WEIGHTS);
});

test.each(["good", "evil weights"])("replaces a cached file that has become %j", async (damaged) => {
  const { ensure, path } = await hub();
  await ensure();
  utimesSync(path, 1, 1);
  await ensure();
  writeFileSync(path, damaged);
  await ensure();
  expect(readFileSync(path, "utf8")).toBe(WEIGHTS);
});

test("a full verify finds damage that left the size and date alone", async () => {
  const { ensure, path, requests } = await hub();
  await ensure();
  for (const content of [WEIGHTS, "evil weights"]) {
    writeFileSync(path, content);
    utimesSync(path, 1, 1);
    await ensure();
  }
  expect(requests).toHaveLength(1);
  await ensure({ verify: true });
  expect(readFileSync(path, "utf8")).toBe(WEIGHTS);
});

test.each([
  [/HTTP 503/, (response) => response.writeHead(503).end()],
  [/checksum is wrong/, (response) => response.end("evil weights")],
  [/larger than it should be/, (response) => response.write("<html>Log in to this network</html>")],
  [/connection to 127.* failed/, (response) => response.write("good", () => response.destroy())],
  [/nothing arrived for 0.2 s/, (response) => response.write("good"), 200],
  [/nothing arrived for 0.1 s/, () => {}, 100],
])("a failed download says %s and leaves nothing behind", async (cause, answer, stallMs = undefined) => {
  const { ensure, folder } = await hub(answer, stallMs);
  const error = await ensure().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Fault);
  expect(error.message).toMatch(cause);
  expect(readdirSync(folder)).toEqual([]);
});

test("says when it is offline, when the cache cannot be written, and when there is no such model", async () => {
  const { ensure, server, shelf } = await hub();
  server.close();
  await expect(ensure()).rejects.toThrow(/ECONNREFUSED.*offline/);
  const cache = join(shelf.cache, "a file");
  writeFileSync(cache, "");
  await expect(ensure({ shelf: { ...shelf, cache } })).rejects.toThrow(/cannot be written to \(ENOTDIR\)/);
  await expect(ensureModel("constructor", { shelf })).rejects.toThrow('no model called "constructor". There are: toy');
});

test("sweeps away an abandoned download, but not one that is under way", async () => {
  const { ensure, folder } = await hub();
  mkdirSync(folder, { recursive: true });
  for (const name of ["old.part", "live.part"]) writeFileSync(join(folder, name), "");
  utimesSync(join(folder, "old.part"), 1, 1);
  await ensure();
  expect(readdirSync(folder).filter((name) => name.endsWith(".part"))).toEqual(["live.part"]);
});

test("the doctor tells missing, sound and damaged models apart", async () => {
  const { ensure, shelf, path } = await hub();
  const check = async () => (await checkModels(["toy"], shelf))[0];
  expect(await check()).toMatchObject({ status: "warn", detail: expect.stringContaining("toy.onnx is missing") });
  await ensure();
  expect(await check()).toMatchObject({ status: "ok" });
  writeFileSync(path, "evil weights");
  expect(await check()).toMatchObject({ status: "fail", detail: expect.stringContaining("toy.onnx is damaged") });
});

test("the environment chooses the cache and the hub", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("SKILLET_CACHE", "").stubEnv("XDG_CACHE_HOME", "/xdg").stubEnv("HF_ENDPOINT", "http://localhost:1/");
  expect(defaultShelf()).toMatchObject({ cache: "/xdg/skillet", endpoint: "http://localhost:1" });
  vi.stubEnv("SKILLET_CACHE", "/own");
  expect(defaultShelf().cache).toBe("/own");
});
