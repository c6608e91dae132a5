import { Fault } from "../../core/fault.ts";
import type { ImportOptions } from "../../core/owner.ts";
import { settingKey, settingTable } from "../../core/settings.ts";
import type { Invocation, Services } from "./services.ts";
import { print, tell } from "./terminal.ts";

export async function importFile(
  services: Services,
  invocation: Invocation,
  file: string | undefined,
  options: Omit<ImportOptions, "timeZone">,
): Promise<void> {
  if (file === undefined && process.stdin.isTTY) throw new Fault("Name a file to import, or pipe one in.");
  const { timeZone } = await services.settings(invocation);
  const { exported, remarks } = await services.readImport(file === "-" ? undefined : file, { ...options, timeZone });
  const { counts, settings } = await services.withOwner(invocation, (owner) => owner.import(exported));
  for (const remark of remarks) tell(remark);
  const added = Object.entries(counts).flatMap(([kind, count]) => (count ? `${kind} ${count}` : []));
  print(added.length ? `Added: ${added.join(", ")}.` : "Nothing new to add.");
  if (settings.restored.length) print(`Settings restored: ${settings.restored.join(", ")}.`);
  if (settings.left.length) print(`Settings left as they are here: ${settings.left.join(", ")}.`);
  if (settings.byHand.length) print(`Settings not restored, to be set by hand: ${settings.byHand.join(", ")}.`);
  const waiting = settings.restored.filter((key) => settingTable[settingKey(key)].restart);
  if (waiting.length) tell(`A running speaker takes up ${waiting.join(", ")} when it is restarted.`);
}
