import { globSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tensor } from "onnxruntime-node";
import { afterEach, expect, it, vi } from "vitest";
import { Graph } from "../../src/speech/model/graph.ts";
import { openPrepared } from "../../src/workers/prepared.ts";
import { scratchFolder } from "../support/scratch.ts";

afterEach(() => vi.unstubAllEnvs());

/** A model that multiplies by the length of its file. */
function model() {
  const [cache, file] = [scratchFolder(), join(scratchFolder(), "weights")];
  vi.stubEnv("SKILLET_CACHE", cache);
  let [factor, builds] = [0, 0];
  async function build() {
    builds++;
    const graph = new Graph();
    graph.output("y", graph.op("Mul", [graph.input("x"), graph.constant(Float32Array.of(factor))]));
    return graph.toBytes();
  }
  return {
    kept: () => globSync(join(cache, "**/*.onnx")),
    publish(length) {
      factor = length;
      writeFileSync(file, "x".repeat(length));
    },
    async start() {
      const session = await openPrepared({ part: "whole", files: [file], build });
      const { y } = await session.run({ x: new Tensor(Float32Array.of(10), [1]) });
      return { result: y.data[0], builds };
    },
  };
}

it("a graph is built once, and again when its weights change", async () => {
  const { publish, start, kept } = model();
  publish(2);
  await start();
  expect(await start()).toEqual({ result: 20, builds: 1 });
  publish(3);
  expect(await start()).toEqual({ result: 30, builds: 2 });
  expect(kept()).toHaveLength(1);
});

it.each([0, 40])("a kept graph that was cut to %d bytes is built again", async (bytes) => {
  const { publish, start, kept } = model();
  publish(2);
  await start();
  truncateSync(kept()[0], bytes);
  await start();
  expect(await start()).toEqual({ result: 20, builds: 2 });
});

it("a model works with no cache to keep it in", async () => {
  const { publish, start } = model();
  publish(2);
  vi.stubEnv("SKILLET_CACHE", "/dev/null/cache");
  await start();
  expect(await start()).toEqual({ result: 20, builds: 2 });
});
