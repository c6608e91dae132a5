import { execFile } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { sharedFolder } from "../support/scratch.ts";

const copy = sharedFolder();
const inCopy = (path) => join(copy, path);
for (const path of ["bin", "src", "bench", "test/support", "package.json", "vitest.config.ts"])
  cpSync(path, inCopy(path), { recursive: true });
for (const path of ["node_modules", "models"]) symlinkSync(join(process.cwd(), path), inCopy(path));
cpSync("test/guide/ways-in.ts", inCopy("test/skills/ways-in.test.ts"));

const blocks = Array.from(readFileSync("docs/skills.md", "utf8").matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => code);
const [line, ...files] = blocks.toReversed();
for (const code of files) writeFileSync(inCopy(/^\/\/ (\S+)/.exec(code)[1]), code);
const index = inCopy("src/skills/index.ts");
// Whoever has followed the guide has the line already.
writeFileSync(index, readFileSync(index, "utf8").replace(line, "").replace(/^\]/m, `${line}]`));

const run = (program, ...args) => promisify(execFile)(inCopy(program), args, { cwd: copy });

test("the guide's three files and one line make a skill that the command line has", async () => {
  expect([files.length, line.trim().split("\n").length]).toEqual([3, 1]);
  const asking = run("bin/skillet", "ask", "--state", inCopy("state"));
  asking.child.stdin.end("I drank two glasses of water\nplease log three glasses of water\n");
  expect((await asking).stdout).toBe("That makes 2 glasses.\nThat makes 5 glasses.\n");
});

test("the guide's test passes, and the other ways in reach the skill", async () => {
  const flags = ["--no-isolate", "--no-file-parallelism", "--no-cache", "--reporter=json", "--outputFile=report.json"];
  // The report says why it failed.
  await run("bin/node24", "node_modules/vitest/vitest.mjs", "run", ...flags).catch(() => {});
  const tests = JSON.parse(readFileSync(inCopy("report.json"), "utf8")).testResults.flatMap(
    (file) => file.assertionResults,
  );
  expect(tests.map(({ status, failureMessages }) => failureMessages[0] ?? status)).toEqual(Array(4).fill("passed"));
});
