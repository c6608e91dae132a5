import { readSettings } from "../adapters/state/settings-file.ts";
import { systemdHost } from "../adapters/wifi/host.ts";
import { networkManager } from "../adapters/wifi/network-manager.ts";
import { readRecord, writeRecord } from "../adapters/wifi/record.ts";
import { forgetIfMarked } from "../adapters/wifi/reset.ts";
import { type Run, runnerOn } from "../adapters/wifi/run.ts";
import type { Hub } from "../assistant/hub.ts";
import { messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";
import { HOTSPOT_ADDRESS } from "../core/wifi.ts";
import { type Session, startSession } from "../surfaces/setup/session.ts";
import { createSettingsDesk } from "../surfaces/web/settings.ts";
import type { PartOptions } from "./part.ts";
import { watchIntended } from "./state.ts";
import { PAGE_FOLDER } from "./web-files.ts";

/** The firewall in image/portal sends the hotspot's port 80 here, and lets it reach nothing else. */
const PORTAL_PORT = 8480;

/** The machine that it runs on. */
export interface Machine {
  run: Run;
  portal: { host: string; port: number };
  pageFolder: string;
}

export const thisMachine = (signal: AbortSignal): Machine => ({
  run: runnerOn(process.env.PATH, signal),
  portal: { host: HOTSPOT_ADDRESS, port: PORTAL_PORT },
  pageFolder: PAGE_FOLDER,
});

export function beginSession(
  { folder, settings, clock, log }: PartOptions,
  { run, portal, pageFolder }: Machine,
  hub: Hub,
  told: { onStep(): void; onLanguage(changed: boolean): void },
): Session {
  const wifi = networkManager(run, clock, log);
  const { hotspot, ...memory } = readRecord(folder);
  function remember(latest: typeof memory): void {
    try {
      writeRecord(folder, { hotspot, ...latest });
    } catch (error) {
      log.error(`Setup could not store its state: ${messageOf(error)}`);
    }
  }
  // A password that was made up just now differs at a second reading.
  if (readRecord(folder).hotspot.password !== hotspot.password) remember(memory);

  return startSession({
    wifi,
    host: systemdHost(run),
    hotspot,
    memory,
    remember,
    prepare: () => forgetIfMarked(folder, wifi.forget),
    async serve(page) {
      const { createPortal } = await import("../surfaces/setup/portal.ts");
      const app = await createPortal(page, portal.host, pageFolder, log);
      await app.listen(portal);
      return () => app.close();
    },
    settings,
    save(answers) {
      createSettingsDesk({ hub, intendedSettings: watchIntended(folder, settings) }).save(answers);
      told.onLanguage(readSettings(folder, () => {}).language !== settings().language);
    },
    say: (lines) => hub.say(hub.worded(lines)),
    onClockSet: hub.refresh,
    onStep: told.onStep,
    clock,
    log,
  });
}

export async function examineNetwork({ clock, log }: PartOptions, { run }: Machine): Promise<Omit<Finding, "part">> {
  try {
    const { link, radio } = await networkManager(run, clock, log).look();
    if (link)
      return { status: "ok", detail: `Connected by ${link.kind === "cable" ? "cable" : "Wi-Fi"}, as ${link.address}.` };
    if (!radio)
      return { status: "warn", detail: "There is no Wi-Fi radio, and no cable.", mend: "Plug in a network cable." };
    return {
      status: "warn",
      detail: "Not connected.",
      mend: "Check the router, or hold the action button to set up Wi-Fi.",
    };
  } catch (error) {
    return {
      status: "fail",
      detail: messageOf(error),
      mend: "Install and start NetworkManager, or turn system.portal off.",
    };
  }
}
