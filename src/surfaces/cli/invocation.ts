import { resolve } from "node:path";
import { Fault } from "../../core/fault.ts";
import type { Invocation, Services } from "./services.ts";

interface CommonOptions {
  state: string;
  set?: string[];
  now?: string;
}

export async function invocationOf({ state, set, now }: CommonOptions, services: Services): Promise<Invocation> {
  if (!state) throw new Fault("--state needs the path of a folder.");
  const invocation = { folder: resolve(state), overrides: set ? await overridesOf(set) : {} };
  return now === undefined ? invocation : { ...invocation, nowMs: await momentOf(now, invocation, services) };
}

async function overridesOf(pairs: string[]): Promise<Invocation["overrides"]> {
  const { parseSetting } = await import("../../core/settings.ts");
  const overrides = pairs.map((pair) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined) throw new Fault(`--set takes KEY=VALUE, and "${pair}" is not that.`);
    return parseSetting(key.trim(), value);
  });
  return Object.assign({}, ...overrides);
}

/** A time with no offset is in the speaker's time zone. */
async function momentOf(iso: string, invocation: Invocation, services: Services): Promise<number> {
  const { Temporal } = await import("temporal-polyfill");
  const zone = /T.*[Z+-]/i.test(iso.replace(" ", "T")) ? undefined : (await services.settings(invocation)).timeZone;
  try {
    return (zone ? Temporal.PlainDateTime.from(iso).toZonedDateTime(zone) : Temporal.Instant.from(iso))
      .epochMilliseconds;
  } catch {
    throw new Fault(`--now takes a time like 2027-03-10T15:00:00+01:00, and "${iso}" is not one.`);
  }
}
