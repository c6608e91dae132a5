import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { signBundle } from "../../src/adapters/update/bundle.ts";
import { scratchFolder } from "../support/scratch.ts";

/** A place for updates, with a key of its own, on a speaker whose package is version 0.1.0. */
export function updateSite() {
  const top = scratchFolder();
  const [folder, state, stick, release] = ["updates", "state", "stick", "release"].map((name) => join(top, name));
  for (const path of [join(folder, "inbox"), state, stick, release]) mkdirSync(path, { recursive: true });
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const site = { folder, keyPath: join(top, "key.pem"), packaged: "0.1.0" };
  writeFileSync(site.keyPath, publicKey.export({ type: "spki", format: "pem" }));

  function bundle(version, { key = privateKey, arch = process.arch, behaviour = "good" } = {}) {
    writeFileSync(join(release, "behaviour"), behaviour);
    return signBundle(execFileSync("tar", ["-cz", "-C", release, "."]), version, arch, key);
  }
  const behaviour = () => readFileSync(join(folder, "current/behaviour"), "utf8");
  const env = { SKILLET_UPDATES: folder, SKILLET_UPDATE_KEY: site.keyPath };
  return { top, site, state, stick, env, privateKey, bundle, behaviour };
}
