import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Fault, messageOf } from "../../core/fault.ts";
import { checksumOf, type ModelFile } from "./manifest.ts";

/** Far longer than a live download may stall. */
const ABANDONED_AFTER_MS = 3_600_000;

interface Download {
  url: string;
  path: string;
  file: ModelFile;
  stallMs: number;
  onBytes(count: number): void;
}

async function sweepAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => entry.endsWith(".part"))) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS) await rm(join(folder, name), { force: true });
  }
}

function causeOf(error: unknown, { url, path }: Download): string {
  if (error instanceof Fault) return error.message;
  const { code, syscall, cause } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT") return `the disk that holds ${dirname(path)} is full`;
  if (syscall) return `${dirname(path)} cannot be written to (${code}). SKILLET_CACHE can name another folder`;
  const host = URL.parse(url)?.host;
  if (!host) return "HF_ENDPOINT is not a web address";
  const reason = (cause as NodeJS.ErrnoException | undefined)?.code ?? messageOf(cause ?? error);
  return `the connection to ${host} failed (${reason}). Is this machine offline?`;
}

async function fetchInto(part: string, { url, file, stallMs, onBytes }: Download): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Fault(`nothing arrived for ${stallMs / 1000} s`)), stallMs);
  const { algorithm, digest } = checksumOf(file);
  const hash = createHash(algorithm);
  let bytes = 0;
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of body) {
      timer.refresh();
      bytes += chunk.length;
      if (bytes > file.bytes) throw new Fault("it is larger than it should be, so its checksum cannot match");
      hash.update(chunk);
      onBytes(chunk.length);
      yield chunk;
    }
  }
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Fault(`${new URL(url).host} answered HTTP ${response.status}`);
    await pipeline(counted(response.body), createWriteStream(part, { flush: true }));
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
  if (hash.digest("hex") !== digest) throw new Fault("its checksum is wrong. Is a proxy or login page in the way?");
}

/** The file appears whole and verified, or not at all. Each process has a part file of its own, so none needs a lock. */
export async function download(job: Download): Promise<void> {
  const part = `${job.path}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(part), { recursive: true });
    await sweepAbandoned(dirname(part));
    await fetchInto(part, job);
    await rename(part, job.path);
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    throw new Fault(`Could not download ${basename(job.path)} of ${basename(dirname(part))}: ${causeOf(error, job)}`);
  }
}
