import { fileURLToPath } from "node:url";
import { readSettings } from "../adapters/state/settings-file.ts";
import { systemdHost } from "../adapters/wifi/host.ts";
import { networkManager } from "../adapters/wifi/network-manager.ts";
import { readRecord, writeRecord } from "../adapters/wifi/record.ts";
import { forgetIfMarked, isErasable, markForReset, mustForgetWifi } from "../adapters/wifi/reset.ts";
import { runnerOn } from "../adapters/wifi/run.ts";
import type { Hub } from "../assistant/hub.ts";
import { createListeners } from "../assistant/listeners.ts";
import { messageOf } from "../core/fault.ts";
import type { Line } from "../core/line.ts";
import type { Finding } from "../core/ports.ts";
import type { Setup, SetupPage, SetupState } from "../core/setup.ts";
import { HOTSPOT_ADDRESS, type Host, type Wifi } from "../core/wifi.ts";
import { type Session, startSession } from "../surfaces/setup/session.ts";
import { createSettingsDesk } from "../surfaces/web/settings.ts";
import type { Part, PartOptions } from "./part.ts";

/** The firewall in image/portal sends the hotspot's port 80 here, and lets it reach nothing else. */
const PORTAL_PORT = 8480;
/** Long enough to say that it is resetting. */
const LAST_WORDS_MS = 6000;
/** Long enough to say where its page is. */
const DIRECTIONS_MS = 30_000;

/** The machine that it runs on. */
export interface Machine {
  wifi: Wifi;
  host: Host;
  portal: { host: string; port: number };
  pageFolder: string;
}

function thisMachine({ clock, log }: PartOptions, signal: AbortSignal): Machine {
  const run = runnerOn(process.env.PATH, signal);
  return {
    wifi: networkManager(run, clock, log),
    host: { ...systemdHost(run), restart: () => void process.kill(process.pid, "SIGTERM") },
    portal: { host: HOTSPOT_ADDRESS, port: PORTAL_PORT },
    pageFolder: fileURLToPath(new URL("../../dist/page", import.meta.url)),
  };
}

export function openSetup(options: PartOptions, given?: Machine): Part<Setup> {
  const { folder, settings, clock, log } = options;
  const closing = new AbortController();
  const { wifi, host, portal, pageFolder } = given ?? thisMachine(options, closing.signal);
  const listeners = createListeners<SetupState>(log);
  const storedSettings = (): ReturnType<typeof settings> => readSettings(folder, () => {});
  let hub: Hub | undefined;
  let session: Session | undefined;
  let resetting = false;
  let resettable = false;
  let told = "";
  let cancelRestart: (() => void) | undefined;
  let awaitedLanguage = false;

  const say = (lines: Line[]): void => hub?.say(hub.worded(lines));
  const sayOnly = (key: string): void => say([{ key, data: {} }]);
  const state = (): SetupState => ({
    phase: resetting ? "resetting" : (session?.phase() ?? "idle"),
    unanswered: session?.state().answered === false,
    resettable,
  });

  function onStep(): void {
    const now = state();
    if (JSON.stringify(now) !== told) listeners.tell(now);
    told = JSON.stringify(now);
    // A language is taken up only at a start.
    if (awaitedLanguage && now.phase === "idle") cancelRestart ??= clock.after(DIRECTIONS_MS, host.restart);
  }

  async function serve(page: SetupPage): Promise<() => Promise<void>> {
    const { createPortal } = await import("../surfaces/setup/portal.ts");
    const app = await createPortal(page, portal.host, pageFolder);
    await app.listen(portal);
    return () => app.close();
  }

  function begin(attended: Hub): void {
    const { hotspot, ...memory } = readRecord(folder);
    const remember = (latest: typeof memory): void => writeRecord(folder, { hotspot, ...latest });
    session = startSession({
      ...options,
      wifi,
      host,
      hotspot,
      memory,
      remember,
      prepare: () => forgetIfMarked(folder, wifi.forget),
      serve,
      save(answers) {
        createSettingsDesk({ hub: attended, storedSettings }).save(answers);
        awaitedLanguage = storedSettings().language !== settings().language;
      },
      say,
      onClockSet: attended.refresh,
      onStep,
    });
    if (!memory.worked || readRecord(folder).hotspot.password !== hotspot.password) remember(memory);
  }

  return {
    port: {
      state,
      onChange: listeners.add,
      startSetup: () => (session ? session.hold() : sayOnly("setup.unavailable")),
      repeat: () => session?.repeat() ?? false,
      directions: async () => (await session?.directions()) ?? [{ key: "setup.unavailable", data: {} }],
      page: () => session?.page,
      factoryReset() {
        if (resetting) return;
        if (!resettable) return sayOnly("setup.notResettable");
        try {
          markForReset(folder, !!session);
        } catch (error) {
          log.error(`Could not begin a factory reset: ${messageOf(error)}`);
          return sayOnly("setup.notReset");
        }
        log.info("Resetting to factory state");
        resetting = true;
        void session?.close();
        sayOnly("setup.resetting");
        onStep();
        cancelRestart = clock.after(LAST_WORDS_MS, host.restart);
      },
    },
    attend(attended) {
      hub = attended;
      const managed = settings()["system.portal"] || mustForgetWifi(folder);
      try {
        resettable = (managed || folder === process.env.STATE_DIRECTORY) && isErasable(folder);
        if (managed) begin(attended);
        // A reset has erased the setting, without which there would be no way to set it up again.
        if (managed && !settings()["system.portal"]) attended.household.outside.setSetting("system.portal", true);
      } catch (error) {
        log.error(`Setup could not store its state: ${messageOf(error)}`);
      }
    },
    adjust(key) {
      if (key === "wifi.country") session?.setCountry();
    },
    async examine() {
      if (!session && !settings()["system.portal"]) return [];
      const finding = (status: Finding["status"], detail: string, mend?: string): Finding[] => [
        { part: "network", status, detail, mend },
      ];
      try {
        const { link, radio } = await wifi.look();
        if (link)
          return finding("ok", `Connected by ${link.kind === "cable" ? "cable" : "Wi-Fi"}, as ${link.address}.`);
        if (!radio) return finding("warn", "There is no Wi-Fi radio, and no cable.", "Plug in a network cable.");
        return finding("warn", "Not connected.", "Check the router, or hold the action button to set up Wi-Fi.");
      } catch (error) {
        return finding("fail", messageOf(error), "Install and start NetworkManager, or turn system.portal off.");
      }
    },
    async close() {
      cancelRestart?.();
      closing.abort();
      await session?.close();
    },
  };
}
