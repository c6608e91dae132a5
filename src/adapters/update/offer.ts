import { createWriteStream, existsSync } from "node:fs";
import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Fault } from "../../core/fault.ts";
import { verified } from "./bundle.ts";
import { inboxOf, recordPath, replace, type Site, versionInUse } from "./releases.ts";

const ABANDONED_MS = 86_400_000;

export const isUnderWay = (site: Site): boolean => existsSync(inboxOf(site)) || existsSync(recordPath(site, "trial"));

/** Checks an update and leaves it where the updater, which checks it again, takes it from. Gives its version. */
export async function offer(site: Site, source: AsyncIterable<Buffer>): Promise<string> {
  const refuseSecond = (): void => {
    if (isUnderWay(site)) throw new Fault("An update is already under way. Try again when it has ended.");
  };
  refuseSecond();
  const inbox = dirname(inboxOf(site));
  for (const name of await readdir(inbox)) {
    const path = join(inbox, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, { recursive: true, force: true });
  }
  const arriving = await mkdtemp(join(inbox, "arriving-"));
  const path = join(arriving, "update");
  let version = "";
  try {
    const terms = { keyPath: site.keyPath, version: versionInUse(site) };
    await pipeline(
      verified(source, terms, (head) => (version = head.version)),
      createWriteStream(path),
    );
    refuseSecond();
    await replace(path, inboxOf(site));
    return version;
  } finally {
    await rm(arriving, { recursive: true, force: true });
  }
}
