import { createReadStream } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock as clock } from "../adapters/clock.ts";
import { openLedger } from "../adapters/network/ledger.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires } from "../adapters/network/wires.ts";
import { readKey } from "../adapters/update/bundle.ts";
import { isUnderWay, offer } from "../adapters/update/offer.ts";
import { readRecord, type Site } from "../adapters/update/releases.ts";
import { Fault } from "../core/fault.ts";
import { NetworkFailure } from "../core/network.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { briefLog as log, settingsOf } from "./state.ts";
import { describe, siteOf } from "./update.ts";

const DOWNLOAD_MS = 3_600_000;
const LOOK_MS = 1000;

export async function offerFrom(
  site: Site,
  invocation: Invocation,
  source: string,
  agreed: boolean,
  wires = systemWires,
): Promise<string> {
  await readKey(site.keyPath);
  if (!/^https?:\/\//i.test(source)) return offer(site, createReadStream(source));
  const settings = settingsOf(invocation);
  const ledger = openLedger({ folder: invocation.folder, clock, log });
  const ended = new AbortController();
  try {
    const { body } = await createNetwork({ settings: () => settings, clock, wires, ledger }).get(source, {
      service: "update",
      question: { key: "update", data: {} },
      consented: agreed ? ["update"] : [],
      signal: AbortSignal.any([ended.signal, AbortSignal.timeout(DOWNLOAD_MS)]),
    });
    return await offer(site, body);
  } catch (cause) {
    if (cause instanceof NetworkFailure && cause.reason === "forbidden")
      throw new Fault("consent.update is set to never, so nothing was contacted.");
    if (
      cause instanceof NetworkFailure ||
      ["ECONNRESET", "ABORT_ERR"].includes((cause as NodeJS.ErrnoException).code ?? "")
    )
      throw new Fault("The update could not be downloaded. Check its address and the network.", { cause });
    throw cause;
  } finally {
    ended.abort();
    ledger.close();
  }
}

/** Stays until the updater has ended, and gives the good news or throws the bad. */
export async function update(
  invocation: Invocation,
  source: string,
  agreed: boolean,
  tell: (news: string) => void,
): Promise<string> {
  const site = siteOf();
  const before = readRecord(site, "outcome")?.atMs;
  const version = await offerFrom(site, invocation, source, agreed);
  tell(`Installing version ${version}, once no timer, alarm or reminder is about to ring. Ctrl-C does not stop it.`);
  for (;;) {
    await sleep(LOOK_MS);
    const outcome = readRecord(site, "outcome");
    if (!outcome || outcome.atMs === before || isUnderWay(site)) continue;
    if (outcome.result === "installed") return describe(outcome);
    throw new Fault(describe(outcome));
  }
}
