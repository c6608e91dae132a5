import { systemClock } from "../adapters/clock.ts";
import { readLatches } from "../adapters/hardware/latches.ts";
import { writeSetting } from "../adapters/state/settings-file.ts";
import { openStore } from "../adapters/state/store.ts";
import { createAssistant } from "../assistant/assistant.ts";
import { contextOf, duesOf, exportOf, type Household } from "../assistant/household.ts";
import { importInto } from "../assistant/import.ts";
import { keepConversation, keptConversation } from "../assistant/kept-conversation.ts";
import { heldMuted } from "../core/hardware.ts";
import type { Owner, TypedAnswer, TypedRequest } from "../core/owner.ts";
import type { Clock } from "../core/ports.ts";
import { parseSetting, settingKey } from "../core/settings.ts";
import type { Due } from "../core/skill.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { administer, clientsIn } from "../surfaces/web/clients.ts";
import { householdOf, loadPack } from "./household.ts";
import { embedHere } from "./meaning.ts";
import { briefLog, settingsOf } from "./state.ts";
import { type OpenWorld, openWorld } from "./world.ts";

/** Stands still at the given time. As a boot of its own, it measures stored timers by their wall time. */
function assumedClock(nowMs: number): Clock {
  return { ...systemClock, boot: `assumed ${nowMs}`, wallMs: () => nowMs, steadyMs: () => 0 };
}

/** For the holder of the folder's lock, when no speaker is running. */
export function briefOwner(invocation: Invocation): Owner {
  const { folder, nowMs } = invocation;

  async function withHousehold<Result>(
    work: (household: Household, world: OpenWorld) => Result | Promise<Result>,
  ): Promise<Result> {
    let settings = settingsOf(invocation);
    if (readLatches(folder).length) settings = heldMuted(settings);
    const clock = nowMs === undefined ? systemClock : assumedClock(nowMs);
    const store = openStore(folder, briefLog);
    const world = openWorld({
      folder,
      settings: () => settings,
      store,
      clock,
      log: briefLog,
      mixer: undefined,
      running: false,
    });
    function setSetting(key: string, value: unknown): void {
      writeSetting(folder, key, value, briefLog);
      settings = { ...settings, ...parseSetting(key, value) };
      world.adjust(settingKey(key));
    }
    try {
      const outside = { ...world.port, embed: embedHere, setSetting };
      return await work(
        householdOf(await loadPack(settings.language), { store, clock, settings: () => settings, outside }),
        world,
      );
    } finally {
      await world.close();
      store.close();
    }
  }

  return {
    ask: (request) => withHousehold((household) => ask(household, request)),
    export: () => withHousehold(exportOf),
    import: (exported) => withHousehold((household) => importInto(household, exported)),
    async set(key, value) {
      writeSetting(folder, key, value, briefLog);
      return false;
    },
    say: async () => false,
    examine: () => withHousehold((_, world) => world.examine()),
    health: async () => null,
    rings: async () => [],
    access: (request) => withHousehold(({ store, clock }) => administer(request, clientsIn(store, clock))),
  };
}

async function ask(household: Household, request: TypedRequest): Promise<TypedAnswer> {
  const { store } = household;
  const duesBy = (clock: Clock): Due[] => duesOf(household, contextOf({ ...household, clock }));
  const before = new Set(duesBy(household.clock).map(({ key }) => key));
  // An assumed time must not use up a timer that really has time to go.
  const over = new Set(duesBy(systemClock).flatMap(({ key, inMs }) => (inMs <= 0 ? key : [])));
  const missed = ({ key }: Due): boolean => over.has(key);
  const assistant = createAssistant({ household, log: briefLog, missed, conversation: keptConversation(store) });
  const { reply, actions, data } = await assistant.answer(request);
  keepConversation(store, assistant.conversation(), briefLog);
  return { reply, actions, data, unattended: duesBy(household.clock).some(({ key }) => !before.has(key)) };
}
