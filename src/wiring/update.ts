import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import project from "../../package.json" with { type: "json" };
import { type Outcome, readRecord, recordPath, type Site, versionInUse } from "../adapters/update/releases.ts";
import type { Hub } from "../assistant/hub.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";
import type { Part, PartOptions } from "./part.ts";

const LOOK_MS = 5000;
/** After this, the outcome is no news, even to a speaker that has been reset. */
const NEWS_MS = 3_600_000;

/** The package's `skillet` command sets these. */
export function siteOf({ SKILLET_UPDATES: folder, SKILLET_UPDATE_KEY: keyPath } = process.env): Site {
  if (!folder || !keyPath)
    throw new Fault("Updates are for a Skillet from the package or the image. In a clone, use git pull.");
  return { folder, keyPath, packaged: project.version };
}

/** Checks an update and hands it to the updater, which restarts the speaker once nothing is about to ring. */
export async function offerUpdate(source: AsyncIterable<Buffer>): Promise<{ version: string }> {
  const { offer } = await import("../adapters/update/offer.ts");
  return { version: await offer(siteOf(), source) };
}

export function describe({ result, version, reason }: Outcome): string {
  if (result === "installed") return `Version ${version} was installed, and passed its health check.`;
  if (result === "refused") return `An update was refused, and nothing was changed. ${reason}`;
  return `Version ${version} failed its health check, and the release before it is back. ${reason}`;
}

export async function updateFindings(env = process.env): Promise<Finding[]> {
  if (!env.SKILLET_UPDATES) return [];
  const site = siteOf(env);
  const part = "update";
  const { isUnderWay } = await import("../adapters/update/offer.ts");
  if (isUnderWay(site))
    return [{ part, status: "ok", detail: "An update is under way. It waits for whatever is about to ring." }];
  const outcome = readRecord(site, "outcome");
  const keyless = existsSync(site.keyPath) ? "" : ` Updates are off, as there is no key in ${site.keyPath}.`;
  const detail = `Version ${versionInUse(site)} is in use.${outcome ? ` ${describe(outcome)}` : ""}${keyless}`;
  if (!outcome || outcome.result === "installed") return [{ part, status: "ok", detail }];
  return [{ part, status: "warn", detail, mend: "`journalctl -u skillet -u skillet-update` says more." }];
}

/** Says aloud, once, how an update ended. */
export function openUpdate(
  { folder, clock, log }: Pick<PartOptions, "folder" | "clock" | "log">,
  env = process.env,
): Part<undefined> {
  const saidPath = join(folder, "update-said");
  let cancel = (): void => {};

  async function announce(hub: Hub, site: Site): Promise<void> {
    const outcome = readRecord(site, "outcome");
    if (!outcome || clock.wallMs() - outcome.atMs > NEWS_MS || existsSync(recordPath(site, "trial"))) return;
    if (existsSync(saidPath) && readFileSync(saidPath, "utf8") === String(outcome.atMs)) return;
    writeFileSync(saidPath, String(outcome.atMs));
    log.info(describe(outcome));
    hub.say(hub.worded([{ key: `update.${outcome.result}`, data: { version: outcome.version } }]));
  }

  return {
    port: undefined,
    attend(hub) {
      if (!env.SKILLET_UPDATES) return;
      const look = (): void => {
        cancel = clock.after(LOOK_MS, look);
        announce(hub, siteOf(env)).catch((error) => log.debug(`The last update is unknown: ${messageOf(error)}`));
      };
      cancel = clock.after(LOOK_MS, look);
    },
    examine: () => updateFindings(env),
    close: () => cancel(),
  };
}
