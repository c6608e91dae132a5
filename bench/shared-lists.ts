/** What sharing long lists between two speakers costs the main process. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { openStore } from "../src/adapters/state/store.ts";
import { contextOf, type Household, namesOf } from "../src/assistant/household.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { shareLists } from "../src/skills/list/shared/sharing.ts";
import { householdOf, loadPack } from "../src/wiring/household.ts";
import { briefLog as log } from "../src/wiring/state.ts";
import { cpuMsOf, spread } from "./figures.ts";

const [ITEMS, AT_ONCE] = [5000, 250];

const [pack, settings] = [await loadPack("en"), defaultSettings()];
const open = (id: string) => {
  const folder = mkdtempSync(join(tmpdir(), "skillet-bench-"));
  const store = openStore(folder, log);
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const household = householdOf(pack, {
    store,
    clock,
    settings: () => settings,
    outside: {} as Household["outside"],
  });
  return { store, household, ...shareLists(store, id, () => contextOf(household)) };
};
const [a, b] = [open("a"), open("b")];
const item = (n: number) => ({
  collection: "items",
  id: a.store.newId(),
  after: { list: "shopping", text: `part ${n}`, addedMs: n },
});
a.store.commit(Array.from({ length: ITEMS }, (_, n) => item(n)));
// As a speaker does when it starts.
namesOf({ ...a.household, skills: a.household.skills.filter(({ name }) => name === "list") });
console.log(`First sharing of ${ITEMS} items: ${(await cpuMsOf(() => a.merge([]))).toFixed(0)} ms`);
const entries = a.beyond(b.summary());
const [pieces, changes]: [number[], number[]] = [[], []];
for (let at = 0; at < ITEMS; at += AT_ONCE) pieces.push(await cpuMsOf(() => b.merge(entries.slice(at, at + AT_ONCE))));
console.log(`Taking them in, ${AT_ONCE} at a time: ${spread(pieces)}`);
for (let n = 0; n < 21; n++) {
  a.store.commit([item(ITEMS + n)]);
  changes.push(await cpuMsOf(() => a.merge([])));
}
console.log(`One more item: ${spread(changes)}`);
