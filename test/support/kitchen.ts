import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAssistant } from "../../src/assistant/assistant.ts";
import { exportOf } from "../../src/assistant/household.ts";
import { watched } from "../../src/assistant/listeners.ts";
import { defaultSettings, parseSetting } from "../../src/core/settings.ts";
import { householdOf, loadPack } from "../../src/wiring/household.ts";
import { embedHere } from "../../src/wiring/meaning.ts";
import { openWorld } from "../../src/wiring/world.ts";
import { manualClock } from "./manual-clock.ts";

const english = await loadPack("en");

function offline() {
  throw new Error("this test has no network");
}
const noWires = { lookup: async () => offline(), mirrors: async () => offline(), connect: offline };

export function memoryLog() {
  const lines = [];
  const add = (message) => void lines.push(message);
  return { lines, debug() {}, info() {}, warn: add, error: add };
}

/** Values go through JSON, as they do in the real store. Set `full` to make it refuse. */
export function memoryStore() {
  const collections = new Map();
  const read = (name) => collections.get(name) ?? collections.set(name, new Map()).get(name);
  let lastId = 0;
  const store = {
    full: false,
    read,
    newId: () => ++lastId,
    commit(changes) {
      if (store.full && changes.length) throw new Error("database or disk is full");
      for (const { collection, id, after } of changes) {
        if (after === undefined) read(collection).delete(id);
        else read(collection).set(id, JSON.parse(JSON.stringify(after)));
      }
    },
  };
  return store;
}

/** The real skills and a pack, English unless given, on a manual clock, which starts on a Wednesday at 15:00 in Rome. */
export function kitchen({
  pack = english,
  settings: given = {},
  clock = manualClock("2027-03-10T15:00:00+01:00"),
  store = memoryStore(),
  world = {},
  wires = noWires,
  running = false,
  folder = join(tmpdir(), `skillet-${randomUUID()}`),
} = {}) {
  let settings = { ...defaultSettings(), timeZone: "Europe/Rome", ...given };
  let onSetting = () => {};
  const setSetting = (key, value) => {
    settings = { ...settings, ...parseSetting(key, value ?? undefined) };
    onSetting();
    parts.adjust(key);
  };
  const log = memoryLog();
  // The real parts, as a command has them. `parts.attend(hub)` starts what they do in a running speaker.
  const { onChange, commit } = watched(store, log);
  const told = { read: (name) => store.read(name), newId: store.newId, commit };
  const parts = openWorld({
    folder,
    settings: () => settings,
    store: told,
    clock,
    log,
    mixer: undefined,
    wires,
    running,
  });
  const outside = { ...parts.port, embed: embedHere, setSetting, ...world };
  const household = householdOf(pack, { store: told, clock, settings: () => settings, outside });
  const assistant = createAssistant({ household, log, missed: () => true });
  return {
    household,
    assistant,
    clock,
    store,
    log,
    parts,
    folder,
    onChange,
    onSetting: (listener) => (onSetting = listener),
    ask: (text, more = {}) => assistant.answer({ text, ...more }),
    reply: async (text) => (await assistant.answer({ text })).reply,
    exported: () => exportOf(household),
  };
}
