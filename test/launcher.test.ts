import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/scratch.ts";

const ROOT = dirname(import.meta.dirname);

function scratch(files) {
  const folder = scratchFolder("skillet with spaces-");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test("installed under node_modules and run by npm's link, it becomes Node 24 and runs TypeScript workers", () => {
  const folder = scratch({
    "node_modules/skillet/package.json": '{ "type": "module" }',
    "node_modules/skillet/src/worker.ts": 'process.stdout.write("forked" as string);',
    "node_modules/skillet/src/main.ts": `import { execSync, fork } from "node:child_process";
      const cores: string = String(execSync("ulimit -c")).trim();
      console.log(JSON.stringify([process.pid, parseInt(process.versions.node), cores, process.argv.slice(2)]));
      fork(new URL("worker.ts", import.meta.url));`,
  });
  const runtime = dirname(
    dirname(execFileSync(join(ROOT, "bin/node24"), ["-p", "process.execPath"], { encoding: "utf8" })),
  );
  symlinkSync(runtime, join(folder, "node_modules", runtime.split("/").at(-1)));
  cpSync(join(ROOT, "bin"), join(folder, "node_modules/skillet/bin"), { recursive: true });
  symlinkSync("node_modules/skillet/bin/skillet", join(folder, "link"));
  const env = { PATH: process.env.PATH, SKILLET_CACHE: folder };
  const { pid, stdout, stderr } = spawnSync(join(folder, "link"), ["two words", "--version"], {
    encoding: "utf8",
    env,
  });
  expect([stdout, stderr]).toEqual([`${JSON.stringify([pid, 24, "0", ["two words", "--version"]])}\nforked`, ""]);
});

test("ONNX Runtime keeps no device id or usage record", () => {
  const home = scratch({});
  const script = 'require("onnxruntime-node").InferenceSession.create("models/silero-vad.onnx")';
  execFileSync(join(ROOT, "bin/node24"), ["-e", script], { cwd: ROOT, env: { PATH: process.env.PATH, HOME: home } });
  expect(readdirSync(home)).toEqual([]);
});

test("says what to do when its dependencies are not installed", () => {
  const folder = scratch({});
  cpSync(join(ROOT, "bin"), join(folder, "bin"), { recursive: true });
  const { status, stderr } = spawnSync(join(folder, "bin/skillet"), { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Run `npm ci`")]);
});

test("the bundled package makes onnxruntime-node's install script skip CUDA, unless asked for it", () => {
  const script = (name) => `node_modules/onnxruntime-node/script/${name}`;
  const folder = scratch({
    [script("install.js")]:
      `console.log(require(${JSON.stringify(join(ROOT, script("install-utils.js")))}).parseInstallFlag());`,
    "preinstall.cjs": readFileSync(join(ROOT, "node_modules/skillet-skip-cuda/preinstall.cjs")),
  });
  const run = (path, env = {}) =>
    execFileSync(process.execPath, [join(folder, path)], { encoding: "utf8", env }).trim();
  expect(run(script("install.js"))).toBe("undefined");
  run("preinstall.cjs");
  expect(run(script("install.js"))).toBe("false");
  expect(run(script("install.js"), { ONNXRUNTIME_NODE_INSTALL: "true" })).toBe("true");
});

test("the import rules refuse what the table forbids", () => {
  const folder = scratch({
    "package.json": "{}",
    "src/core/a.ts": "export const a = 1; export type A = 1;",
    "src/adapters/b.ts": 'import "../core/a.ts";',
    "src/turn/c.ts": 'import "../adapters/b.ts";',
    "src/packs/value.ts": 'import { a } from "../core/a.ts"; export const b = a;',
    "src/packs/type.ts": 'import type { A } from "../core/a.ts"; export const b: A = 1;',
    "src/wiring/d.ts": 'import "../turn/c.ts"; import "../main.ts";',
    "src/main.ts": 'import "./wiring/d.ts";',
    "src/stray/e.ts": 'import "../core/a.ts";',
  });
  const args = [join(ROOT, "node_modules/.bin/depcruise"), "src", "--config", join(ROOT, ".dependency-cruiser.cjs")];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(status).not.toBe(0);
  expect(stdout.match(/(?<=error )[a-z-]+: \S+/g).sort()).toEqual([
    "folder-not-in-table: src/stray/e.ts",
    "no-cycles: src/main.ts",
    "only-types-from-core: src/packs/value.ts",
    "turn-imports: src/turn/c.ts",
  ]);
});
