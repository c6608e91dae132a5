/** Usage: sign.ts PRIVATE-KEY RELEASE UPDATE. Writes the release as a signed update, and prints the public key. */
import { execFileSync } from "node:child_process";
import { createPrivateKey, createPublicKey } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import project from "../package.json" with { type: "json" };
import { signBundle } from "../src/adapters/update/bundle.ts";

const [keyPath, release, update] = process.argv.slice(2) as [string, string, string];
const key = createPrivateKey(readFileSync(keyPath));
if (key.asymmetricKeyType !== "ed25519") throw new Error(`${keyPath} is not an Ed25519 key.`);
const archive = execFileSync("tar", ["-cz", "-C", release, "."], { maxBuffer: Infinity });
writeFileSync(update, signBundle(archive, project.version, "arm64", key));
process.stdout.write(createPublicKey(key).export({ type: "spki", format: "pem" }));
