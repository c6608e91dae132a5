import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openStore } from "../../src/adapters/state/store.ts";

const WRITER = `
  const { openStore } = await import("${new URL("../../src/adapters/state/store.ts", import.meta.url)}");
  const store = openStore(process.argv[1], console);
  for (let count = (store.read("pair").get(1)?.count ?? 0) + 1; ; count++) {
    store.commit([1, 2].map((id) => ({ collection: "pair", id, after: { count, filler: "x".repeat(9000) } })));
    fs.writeSync(1, count + "\\n");
  }`;

/** On the host, as two hundred starts would take hours under emulation. */
export async function kills() {
  const folder = mkdtempSync(join(tmpdir(), "skillet-kills-"));
  for (let round = 0; round < 200; round++) {
    const writer = spawn(process.execPath, ["--no-warnings", "-e", WRITER, folder]);
    const closed = once(writer, "close");
    let printed = "";
    writer.stdout.on("data", (bytes) => (printed += bytes));
    await Promise.race([once(writer.stdout, "data"), closed]);
    await sleep(Math.random() * 20);
    writer.kill("SIGKILL");
    assert.equal((await closed)[1], "SIGKILL");
    const store = openStore(folder, console);
    const [first, second] = store.read("pair").values();
    store.close();
    assert.deepEqual(first, second);
    assert.ok([0, 1].includes(first.count - Number(printed.trim().split("\n").at(-1))), "A stored change was lost.");
  }
  assert.deepEqual(readdirSync(folder), ["skillet.db"]);
  rmSync(folder, { recursive: true });
}
