import { contextOf, duesOf, exportOf, type Household } from "../assistant/household.ts";
import { importInto } from "../assistant/import.ts";
import type { Speaker } from "../assistant/speaker.ts";
import { Fault } from "../core/fault.ts";
import type { Owner } from "../core/owner.ts";
import type { Finding } from "../core/ports.ts";
import { type Settings, settingKey, settingTable } from "../core/settings.ts";

/** Every request shares the speaker's network, so one of them cannot have a consent of its own. */
function refuseConsent(assumed: Partial<Settings>, settings: Settings): void {
  for (const key of Object.keys(assumed).map(settingKey)) {
    if (key.startsWith("consent.") && assumed[key] !== settings[key])
      throw new Fault(`--set cannot change ${key} for a speaker that is running. Use skillet config set.`);
  }
}

/** What the running speaker does for other commands. */
export function liveOwner(
  household: Household,
  speaker: Speaker,
  health: () => Finding[],
  examine: Owner["examine"],
  intended: () => Settings,
): Omit<Owner, "access"> {
  /** A backup goes by what the owner has set, even if only a restart takes it up. */
  const asSet = { ...household, settings: intended };
  return {
    async ask(request) {
      refuseConsent(request.settings ?? {}, household.settings());
      const { reply, actions, data } = await speaker.ask(request);
      return { reply, actions, data };
    },
    export: async () => exportOf(asSet),
    async import(exported) {
      const imported = importInto(asSet, exported);
      // What came in may be due to ring, and has names to listen for.
      speaker.start();
      speaker.refresh();
      return imported;
    },
    async set(key, value) {
      household.outside.setSetting(key, value);
      return settingTable[settingKey(key)].restart;
    },
    async say(text) {
      const silent = health().find(({ part, status }) => part === "speaker" && status === "fail");
      if (silent) throw new Fault(silent.detail);
      speaker.hub.say(text);
      return true;
    },
    examine,
    health: async () => health(),
    rings: async () => duesOf(household, contextOf(household)).map(({ inMs }) => inMs),
  };
}
