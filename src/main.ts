import envPaths from "env-paths";
import manifest from "../package.json" with { type: "json" };
import { runCommandLine } from "./surfaces/cli/program.ts";
import type { Services } from "./surfaces/cli/services.ts";

const settings: Services["settings"] = async (invocation) => (await import("./wiring/state.ts")).settingsOf(invocation);

// Each command loads only what it needs, so that `ask` does not wait for a speech runtime.
await runCommandLine(
  {
    version: manifest.version,
    defaultFolder: envPaths("skillet", { suffix: "" }).data,
    settings,
    withOwner: async (...args) => (await import("./wiring/owner.ts")).withOwner(...args),
    readImport: async (...args) => (await import("./adapters/import/read.ts")).readImport(...args),
    run: async (...args) => (await import("./wiring/live.ts")).run(...args),
    understander: async (...args) => (await import("./wiring/understand.ts")).understander(...args),
    spot: async (invocation, ...args) =>
      (await import("./wiring/recordings.ts")).spot(await settings(invocation), ...args),
    advise: async (phrases) => (await import("./wiring/recordings.ts")).advise(phrases),
    needsConsent: async (invocation, server) =>
      (await import("./wiring/servers.ts")).needsConsent(server, await settings(invocation)),
    trials: async (invocation) => (await import("./wiring/trials.ts")).runTrials(invocation),
    checkPack: async (language) => (await import("./wiring/pack-check.ts")).checkPack(language),
    speakAlone: async (...args) => (await import("./wiring/say.ts")).speakAlone(...args),
    examine: async (...args) => (await import("./wiring/doctor.ts")).examine(...args),
    walk: async (...args) => (await import("./wiring/hardware-walk.ts")).walk(...args),
    update: async (...args) => (await import("./wiring/update-command.ts")).update(...args),
  },
  process.argv,
);
