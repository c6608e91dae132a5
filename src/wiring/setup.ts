import { isErasable, markForReset, mustForgetWifi } from "../adapters/wifi/reset.ts";
import type { Hub } from "../assistant/hub.ts";
import { createListeners } from "../assistant/listeners.ts";
import { messageOf } from "../core/fault.ts";
import type { Setup, SetupState } from "../core/setup.ts";
import type { Session } from "../surfaces/setup/session.ts";
import type { Part, PartOptions } from "./part.ts";
import type { Machine } from "./setup-session.ts";

/** Long enough to say that it is resetting. */
const LAST_WORDS_MS = 6000;
/** Long enough to say where its page is. */
const DIRECTIONS_MS = 30_000;

/** The service manager starts it again. */
const endProcess = (): void => void process.kill(process.pid, "SIGTERM");

export function openSetup(options: PartOptions, machine?: Machine, restart = endProcess): Part<Setup> {
  const { folder, settings, clock, log } = options;
  const closing = new AbortController();
  const listeners = createListeners<SetupState>(log);
  let hub: Hub | undefined;
  let begun = Promise.resolve();
  let session: Session | undefined;
  let [resetting, resettable, newLanguage] = [false, false, false];
  let told = "";
  let cancelRestart: (() => void) | undefined;

  const say = (key: string): void => hub?.say(hub.worded([{ key, data: {} }]));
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
    if (newLanguage && now.phase === "idle") cancelRestart ??= clock.after(DIRECTIONS_MS, restart);
  }

  async function begin(attended: Hub): Promise<void> {
    const managed = settings()["system.portal"] || mustForgetWifi(folder);
    resettable = (managed || folder === process.env.STATE_DIRECTORY) && isErasable(folder);
    if (!managed) return;
    const { beginSession, thisMachine } = await import("./setup-session.ts");
    session = beginSession(options, machine ?? thisMachine(closing.signal), attended, {
      onStep,
      onLanguage: (changed) => (newLanguage = changed),
    });
    // A reset has erased the setting, without which there would be no way to set it up again.
    if (!settings()["system.portal"]) attended.household.outside.setSetting("system.portal", true);
  }

  return {
    port: {
      state,
      onChange: listeners.add,
      startSetup: () => (session ? session.hold() : say("setup.unavailable")),
      repeat: () => session?.repeat() ?? false,
      directions: async () => (await session?.directions()) ?? [{ key: "setup.unavailable", data: {} }],
      page: () => begun.then(() => session?.page),
      factoryReset() {
        if (resetting) return;
        if (!resettable) return say("setup.notResettable");
        try {
          markForReset(folder, !!session);
        } catch (error) {
          log.error(`Could not begin a factory reset: ${messageOf(error)}`);
          return say("setup.notReset");
        }
        log.info("Resetting to factory state");
        resetting = true;
        void session?.close();
        say("setup.resetting");
        onStep();
        cancelRestart = clock.after(LAST_WORDS_MS, restart);
      },
    },
    attend(attended) {
      hub = attended;
      begun = begin(attended).catch((error: unknown) => log.error(`Setup could not begin: ${messageOf(error)}`));
    },
    adjust(key) {
      if (key === "wifi.country") session?.setCountry();
    },
    async examine() {
      if (!session && !settings()["system.portal"]) return [];
      const { examineNetwork, thisMachine } = await import("./setup-session.ts");
      return [{ part: "network", ...(await examineNetwork(options, machine ?? thisMachine(closing.signal))) }];
    },
    async close() {
      await begun;
      cancelRestart?.();
      closing.abort();
      await session?.close();
    },
  };
}
