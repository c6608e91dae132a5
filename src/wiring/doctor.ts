import { checkSound } from "../adapters/audio/check-sound.ts";
import { checkPower } from "../adapters/hardware/power.ts";
import { checkModels } from "../adapters/models/models.ts";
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

export async function examine(invocation: Invocation, pipes: Pipes): Promise<Finding[]> {
  const findings: Finding[] = [];
  const settings = settingsOf(invocation, (detail) =>
    findings.push({ part: "settings", status: "fail", detail, mend: "Edit the file, or use `skillet config set`." }),
  );
  if (!findings.length) findings.push({ part: "settings", status: "ok", detail: "All are valid." });

  let running: Finding[] | null = null;
  let connections: Finding[] = [];
  try {
    [running, connections] = await withOwner(invocation, async (owner) => {
      await owner.export();
      return Promise.all([owner.health(), owner.examine()]);
    });
    findings.push({ part: "storage", status: "ok", detail: `${invocation.folder} opens.` });
  } catch (error) {
    const mend = "Check that the folder is yours and its disk has room, or choose another with --state.";
    findings.push({ part: "storage", status: "fail", detail: messageOf(error), mend });
  }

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
