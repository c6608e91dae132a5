import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Fault, messageOf } from "../core/fault.ts";
import type { Data } from "../core/line.ts";
import type { Imported } from "../core/owner.ts";
import { defaultSettings, parseSetting, type Settings, settingKeys, withoutSecrets } from "../core/settings.ts";
import { contextOf, EXPORT_VERSION, type Household } from "./household.ts";

/**
 * Matters of taste. A file never gives consent, names a server, device or folder, or turns on the logging of speech:
 * those belong to one house, and its owner sets them by hand.
 */
const SAFE = /^(language|timeZone|volume|sounds|followUp|(wake|voice|kitchen|quiet)\.\w+|weather\.(place|units))$/;

const head = z.object({
  version: z.number().default(EXPORT_VERSION),
  settings: z.record(z.string(), z.unknown()).default({}),
});

/** A setting that the owner has changed here stays as it is. */
function settingsFrom(given: Data, current: Settings) {
  const [defaults, shown] = [defaultSettings(), withoutSecrets(current)];
  const restored: Partial<Settings> = {};
  const [left, byHand]: [string[], string[]] = [[], []];
  for (const key of settingKeys.filter((each) => (given[each] ?? undefined) !== undefined)) {
    if (isDeepStrictEqual(given[key], shown[key])) continue;
    if (!SAFE.test(key)) {
      if (!isDeepStrictEqual(given[key], defaults[key])) byHand.push(key);
    } else if (isDeepStrictEqual(current[key], defaults[key])) Object.assign(restored, parseSetting(key, given[key]));
    else left.push(key);
  }
  return { restored, left, byHand };
}

function stage(household: Household, exported: Data) {
  const { version, settings } = head.parse(exported);
  if (version > EXPORT_VERSION) throw new Fault("That export is from a newer Skillet. Upgrade to import it.");
  const { restored, ...others } = settingsFrom(settings, household.settings());
  const context = contextOf(household, { settings: restored });
  const counts = Object.assign({}, ...household.skills.map((skill) => skill.import?.(exported, context)));
  household.store.commit(context.data.changes());
  return { counts, restored, ...others };
}

export function importInto(household: Household, exported: Data): Imported {
  let staged: ReturnType<typeof stage>;
  try {
    staged = stage(household, exported);
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw new Fault(
      `Nothing was imported. ${issue ? `${z.core.toDotPath(issue.path)}: ${issue.message}.` : messageOf(error)}`,
    );
  }
  const { counts, left, byHand } = staged;
  const restored: string[] = [];
  for (const [key, value] of Object.entries(staged.restored)) {
    try {
      household.outside.setSetting(key, value);
      restored.push(key);
    } catch {
      // The data is stored by now, and must still be reported.
      byHand.push(key);
    }
  }
  return { counts, settings: { restored, left, byHand } };
}
