import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { checksumOf, type ModelFile } from "./manifest.ts";

export type Condition = "intact" | "missing" | "damaged";

/** A stamp says that a file had the right checksum when it was last written to, which saves hashing at every start. */
function stampPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.verified`);
}

async function digestOf(path: string, algorithm: string): Promise<string> {
  const hash = createHash(algorithm);
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** `thorough` hashes the file whatever its stamp says, and so also finds damage done by the disk itself. */
export async function conditionOf(path: string, file: ModelFile, thorough: boolean): Promise<Condition> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return "missing";
  if (found.size !== file.bytes) return "damaged";
  const { algorithm, digest } = checksumOf(file);
  const stamp = `${digest} ${found.mtimeMs}`;
  if (!thorough && (await readFile(stampPath(path), "utf8").catch(() => "")) === stamp) return "intact";
  const intact = (await digestOf(path, algorithm).catch(() => "unreadable")) === digest;
  // A read-only cache works without stamps; it is only slower to start.
  await writeFile(stampPath(path), intact ? stamp : "").catch(() => {});
  return intact ? "intact" : "damaged";
}
