import { systemClock } from "../adapters/clock.ts";
import { writeSetting } from "../adapters/state/settings-file.ts";
import { openStore } from "../adapters/state/store.ts";
import { createAssistant } from "../assistant/assistant.ts";
import type { Conversation } from "../assistant/conversation.ts";
import { contextOf, duesOf, exportOf, type Household } from "../assistant/household.ts";
import { importInto } from "../assistant/import.ts";
import { type Collection, createDraft } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Owner, TypedAnswer, TypedRequest } from "../core/owner.ts";
import type { Clock } from "../core/ports.ts";
import { parseSetting } from "../core/settings.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { householdOf, loadPack } from "./household.ts";
import { embedHere } from "./meaning.ts";
import { briefLog, lockOrReach, settingsOf } from "./state.ts";
import { openWorld } from "./world.ts";

/** With no speaker to remember it, the typed conversation is stored, so that one `ask` can answer another's question. */
const conversations: Collection<Conversation> = { name: "conversation" };

export function withOwner<Result>(invocation: Invocation, work: (owner: Owner) => Promise<Result>): Promise<Result> {
  return lockOrReach(invocation.folder, (unlock) => work(briefOwner(invocation)).finally(unlock), work);
}

/** Stands still at the given time. As a boot of its own, it measures stored timers by their wall time. */
function assumedClock(nowMs: number): Clock {
  return { ...systemClock, boot: `assumed ${nowMs}`, wallMs: () => nowMs, steadyMs: () => 0 };
}

function briefOwner(invocation: Invocation): Owner {
  const { folder, nowMs } = invocation;

  async function withHousehold<Result>(work: (household: Household) => Result | Promise<Result>): Promise<Result> {
    let settings = settingsOf(invocation);
    const clock = nowMs === undefined ? systemClock : assumedClock(nowMs);
    const store = openStore(folder, briefLog);
    const world = openWorld({ folder, settings: () => settings, clock, log: briefLog, mixer: undefined });
    function setSetting(key: string, value: unknown): void {
      writeSetting(folder, key, value, briefLog);
      settings = { ...settings, ...parseSetting(key, value) };
    }
    try {
      const outside = { ...world, embed: embedHere, setSetting };
      return await work(
        householdOf(await loadPack(settings.language), { store, clock, settings: () => settings, outside }),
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
    health: async () => null,
  };
}

async function ask(household: Household, request: TypedRequest): Promise<TypedAnswer> {
  const data = createDraft(household.store);
  const stored = data.all(conversations)[0] ?? data.add(conversations, {});
  const dueKeys = (): string[] => duesOf(household, contextOf(household)).map((due) => due.key);
  const before = dueKeys();
  const assistant = createAssistant({ household, log: briefLog, missed: () => true, conversation: stored });
  const { reply, actions } = await assistant.answer(request);
  try {
    data.put(conversations, { ...assistant.conversation(), id: stored.id });
    household.store.commit(data.changes());
  } catch (error) {
    briefLog.error(messageOf(error));
  }
  return { reply, actions, unattended: dueKeys().some((key) => !before.includes(key)) };
}
