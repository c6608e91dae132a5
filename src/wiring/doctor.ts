import { statfsSync } from "node:fs";
import { join } from "node:path";
import { checkSound } from "../adapters/audio/check-sound.ts";
import { checkPower } from "../adapters/hardware/power.ts";
import { checkModels } from "../adapters/models/models.ts";
import { filesAside } from "../adapters/state/folder.ts";
import { messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";
import type { Invocation, Pipes } from "../surfaces/cli/services.ts";
import { earModels } from "./ears.ts";
import { checkArrays, checkWired } from "./hardware-doctor.ts";
import { loadPack } from "./household.ts";
import { MEANING_MODEL } from "./meaning.ts";
import { withOwner } from "./owner.ts";
import { devicesOf } from "./sound.ts";
import { settingsOf } from "./state.ts";
import { voiceModel } from "./voice.ts";

/** Enough for the longest change that a request makes. */
const LEAST_FREE_BYTES = 2 ** 20;

function checkStorage(folder: string): Finding[] {
  const part = "storage";
  const { bavail, bsize } = statfsSync(folder);
  const damaged = filesAside(folder).map((name): Finding => {
    const mend = "Check that nothing is missing, import a backup if it is, and then delete that file.";
    return { part, status: "warn", detail: `A damaged file is kept as ${join(folder, name)}.`, mend };
  });
  const full = { detail: `The disk of ${folder} is full, so changes may be refused.`, mend: "Make room on it." };
  return [
    bavail * bsize < LEAST_FREE_BYTES
      ? { part, status: "fail", ...full }
      : { part, status: "ok", detail: `${folder} opens.` },
    ...damaged,
  ];
}

export async function examine(invocation: Invocation, pipes: Pipes): Promise<Finding[]> {
  const findings: Finding[] = [];
  let running: Finding[] | null = null;
  let connections: Finding[] = [];
  try {
    [running, connections] = await withOwner(invocation, async (owner) => {
      await owner.export();
      return Promise.all([owner.health(), owner.examine()]);
    });
    findings.push(...checkStorage(invocation.folder));
  } catch (error) {
    const mend = "Check that the folder is yours and its disk has room, or choose another with --state.";
    findings.push({ part: "storage", status: "fail", detail: messageOf(error), mend });
  }

  const problems: string[] = [];
  const settings = settingsOf(invocation, (problem) => problems.push(problem));
  const mend = "Edit the file, or use `skillet config set`.";
  findings.unshift(...problems.map((detail): Finding => ({ part: "settings", status: "fail", detail, mend })));
  if (!problems.length) findings.unshift({ part: "settings", status: "ok", detail: "All are valid." });

  async function checkDevices(): Promise<Finding[]> {
    const wired = await checkWired(invocation.folder, settings);
    return [...(await checkSound(devicesOf(settings, pipes), wired.muted)), ...wired.findings];
  }

  const pack = await loadPack(settings.language);
  const rest = await Promise.all([
    // A running speaker holds the devices, so it is asked instead.
    running ?? checkDevices(),
    checkArrays(),
    checkPower(),
    checkModels([
      ...Object.values(earModels(settings.language)),
      ...(pack.sentenceModel ? [MEANING_MODEL] : []),
      voiceModel(settings, pack),
    ]),
  ]);
  return [...findings, ...rest.flat(), ...connections];
}
