import { createHash, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { Fault } from "../../core/fault.ts";

/** An update is a signature, the padded JSON that it signs, and then the .tar.gz of a release that the JSON describes. */
const SIGNATURE_BYTES = 64;
export const HEAD_BYTES = 512;
const MAX_BYTES = 2 ** 30;
const VERSION = /^\d{1,9}\.\d{1,9}\.\d{1,9}$/;

const headSchema = z.object({
  format: z.literal("skillet-update 1"),
  version: z.string().regex(VERSION),
  arch: z.string(),
  bytes: z.int().min(1).max(MAX_BYTES),
  sha256: z.string(),
});

export type Head = z.infer<typeof headSchema>;

export interface Terms {
  keyPath: string;
  /** The version in use. */
  version: string;
}

export const isNewer = (version: string, than: string): boolean =>
  version.localeCompare(than, "en", { numeric: true }) > 0;

export function signBundle(archive: Buffer, version: string, arch: string, privateKey: KeyObject): Buffer {
  const sha256 = createHash("sha256").update(archive).digest("hex");
  const head = headSchema.parse({ format: "skillet-update 1", version, arch, bytes: archive.length, sha256 });
  const signed = Buffer.from(JSON.stringify(head).padEnd(HEAD_BYTES - SIGNATURE_BYTES));
  return Buffer.concat([sign(null, signed, privateKey), signed, archive]);
}

export async function readKey(keyPath: string): Promise<KeyObject> {
  try {
    return createPublicKey(await readFile(keyPath));
  } catch (cause) {
    throw new Fault(`Updates are off, as there is no public key in ${keyPath} to check them with.`, { cause });
  }
}

/** Nothing in the head is read before its signature has been checked. */
export async function readHead(start: Buffer, keyPath: string): Promise<Head> {
  const signed = start.subarray(SIGNATURE_BYTES, HEAD_BYTES);
  if (!verify(null, signed, await readKey(keyPath), start.subarray(0, SIGNATURE_BYTES)))
    throw new Fault("That is not a Skillet update that was signed with this speaker's key.");
  const { data } = headSchema.safeParse(JSON.parse(signed.toString()));
  if (!data)
    throw new Fault("That update is of a kind that this speaker cannot install. Install its package or image.");
  return data;
}

/** Passes an update's bytes on, and throws as soon as anything about it is wrong. It is sound only once it has ended. */
export async function* verified(
  source: AsyncIterable<Buffer>,
  { keyPath, version }: Terms,
  onHead: (head: Head) => void,
): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  let start = Buffer.alloc(0);
  let head: Head | undefined;
  let bytes = 0;
  for await (const chunk of source) {
    const lacking = HEAD_BYTES - start.length;
    if (lacking) start = Buffer.concat([start, chunk.subarray(0, lacking)]);
    if (!head && start.length === HEAD_BYTES) {
      head = await readHead(start, keyPath);
      if (head.arch !== process.arch) throw new Fault(`That update is for ${head.arch}, and this is ${process.arch}.`);
      if (!isNewer(head.version, version))
        throw new Fault(`That is version ${head.version}, which is not newer than the ${version} in use.`);
      onHead(head);
    }
    const body = chunk.subarray(lacking);
    bytes += body.length;
    if (head && bytes > head.bytes) break;
    hash.update(body);
    yield chunk;
  }
  if (!head) throw new Fault("That is not a Skillet update.");
  if (bytes !== head.bytes || hash.digest("hex") !== head.sha256)
    throw new Fault("That update is damaged or incomplete. Download it again.");
}
