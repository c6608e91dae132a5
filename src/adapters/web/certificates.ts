import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import { isIP } from "node:net";
import { join } from "node:path";
import { CERTIFIED_DOMAINS } from "./names.ts";

const RENEW_MS = 30 * 86_400_000;

/** In PEM. */
interface Credentials {
  cert: string;
  key: string;
}

export interface Certificates {
  authority: X509Certificate;
  leaf: Credentials;
}

/** Slow to load, and needed a few times a year. */
const issuing = (): Promise<typeof import("./issue.ts")> => import("./issue.ts");
const isPermitted = (name: string): boolean =>
  isIP(name) > 0 || CERTIFIED_DOMAINS.some((domain) => `.${name}`.endsWith(`.${domain}`));

async function load(path: string): Promise<X509Certificate | undefined> {
  const pem = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    return "";
  });
  try {
    const certificate = new X509Certificate(pem);
    return certificate.checkPrivateKey(createPrivateKey(pem)) ? certificate : undefined;
  } catch {
    return undefined;
  }
}

/** Makes whatever is missing, damaged or no longer fits the names and the time. The authority outlasts every leaf. */
export async function ensureCertificates(folder: string, wanted: string[], nowMs: number): Promise<Certificates> {
  const [authorityPath, leafPath] = [join(folder, "web-authority.pem"), join(folder, "web-certificate.pem")];
  const authority = (await load(authorityPath)) ?? (await (await issuing()).makeAuthority(authorityPath));
  const names = [...new Set(wanted)].filter(isPermitted);
  const present = await load(leafPath);
  const fits =
    present?.verify(authority.publicKey) &&
    present.validFromDate.getTime() <= nowMs &&
    present.validToDate.getTime() > nowMs + RENEW_MS &&
    names.every((name) => (isIP(name) ? present.checkIP(name) : present.checkHost(name)));
  if (!fits) await (await issuing()).makeLeaf(leafPath, await readFile(authorityPath, "utf8"), names, nowMs);
  const pem = await readFile(leafPath, "utf8");
  return { authority, leaf: { cert: pem, key: pem } };
}
