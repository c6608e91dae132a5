import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import lock from "../../package-lock.json" with { type: "json" };
import { scratchFolder } from "../support/scratch.ts";

it("no CUDA or Vulkan build is installed on Linux, and the CPU's is on x64 and arm64", () => {
  const forLinux = Object.keys(lock.packages).filter(
    (path) => path.includes("@node-llama-cpp/") && lock.packages[path].os.includes("linux"),
  );
  expect(forLinux.map((path) => path.replace(/.*linux-/, ""))).toEqual(["arm64", "armv7l", "riscv64", "x64"]);
});

it("the bundled package tells node-llama-cpp's install script to do nothing", () => {
  const folder = scratchFolder();
  const manifest = join(folder, "node_modules/node-llama-cpp/package.json");
  mkdirSync(join(manifest, ".."), { recursive: true });
  writeFileSync(manifest, '{ "name": "node-llama-cpp" }');
  cpSync(new URL("../../bin/skip-cuda/preinstall.cjs", import.meta.url), join(folder, "preinstall.cjs"));
  execFileSync(process.execPath, [join(folder, "preinstall.cjs")]);
  expect(JSON.parse(readFileSync(manifest, "utf8"))).toEqual({
    name: "node-llama-cpp",
    config: { nodeLlamaCppPostinstall: "skip" },
  });
});
