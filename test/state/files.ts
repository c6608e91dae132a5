import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { onTestFinished } from "vitest";
import { openStore } from "../../src/adapters/state/store.ts";
import { memoryLog } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";

export const PAGE = 4096;
export const asideIn = (folder) => readdirSync(folder).filter((name) => name.includes(".damaged-"));
export const told = (store) => [...store.read("damage").values()].map(({ what }) => what);
export const add = (store, after) => store.commit([{ collection: "things", id: store.newId(), after }]);
export const things = (store) => [...store.read("things").values()];

/** Open until the test ends. */
export function opened(folder, log = memoryLog()) {
  const store = openStore(folder, log);
  let open = true;
  const close = () => {
    if (open) store.close();
    open = false;
  };
  onTestFinished(close);
  return { ...store, close };
}

/** The folder as a kill would leave it now. */
export function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** The kernel refuses this process any write past that many bytes of a file, until the function that it gives is called. */
export function fillDisk(bytes = 0) {
  const limit = (most) => void execFileSync("prlimit", [`--pid=${process.pid}`, `--fsize=${most}:`]);
  const makeRoom = () => limit("unlimited");
  onTestFinished(makeRoom);
  limit(bytes);
  return makeRoom;
}
