import { join } from "node:path";
import type { Data } from "../../src/core/line.ts";
import { DAY_MS } from "../../src/language/time/calendar.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { madeUpTracks, phrase, pick, silentMp3, writeFiles, writeTracks } from "../made-up.ts";

/** How many of each kind a store has, besides the few things that the script names. */
export const SIZES = {
  small: {
    items: 12,
    notes: 8,
    memories: 4,
    timers: 1,
    alarms: 2,
    reminders: 3,
    tracks: 24,
    recipes: 5,
    files: 4,
    pages: 5,
    events: 200,
    devices: 0,
  },
  large: {
    items: 10_000,
    notes: 6000,
    memories: 2000,
    timers: 100,
    alarms: 400,
    reminders: 400,
    tracks: 10_000,
    recipes: 3000,
    files: 1500,
    pages: 1000,
    events: 12_000,
    devices: 500,
  },
};
export type Size = (typeof SIZES)["small"];

const goods = Object.values((await loadPack("en")).items.aisles).flat();
const some = <Value>(count: number, make: (n: number) => Value): Value[] =>
  Array.from({ length: count }, (_, n) => make(n));
const filed = (count: number, make: (n: number) => [string, string]) => Object.fromEntries(some(count, make));
const remark = (n: number): string => `The ${pick(goods)} from ${phrase(3)} went well with ${pick(goods)} on day ${n}`;

const recipe = (title: string): string => `# ${title}

Serves 4

## Ingredients

- 100 g butter
- 150 g sugar
- 3 eggs
- 2 lemons
- 250 ml milk

## Method

1. Heat the oven to 180 C, and beat the butter with the sugar.
2. Whisk in the rest, and bake for 45 minutes.
3. Serve warm.
`;

/** Fills the folders inside a state folder, and gives the export that fills its store. */
export function stock(state: string, size: Size): Data {
  const songs = ["Simmer", "Boiling Over", "Steam", "Whistle"];
  const album = songs.map((title) => ({ title, artist: "The Copper Kettles", album: "On the Hob", genre: 17 }));
  // The music is silent, so that the first sound is always the reply's.
  writeTracks(join(state, "music"), album, silentMp3(300));
  writeTracks(join(state, "music"), madeUpTracks(size.tracks), silentMp3(0.2));
  writeFiles(state, {
    "recipes/Lemon pudding.md": recipe("Lemon pudding"),
    "workspace/packing.txt": "Take two towels and a torch. Leave the keys next door.\n",
    ...filed(size.recipes, (n) => [`recipes/${n}.md`, recipe(`${pick(goods)} with ${pick(goods)} ${phrase(2)}`)]),
    ...filed(size.files, (n) => [`workspace/box ${n % 20}/paper ${n}.txt`, remark(n)]),
    ...filed(size.pages, (n) => [`../pages/${n % 20}/${n}.md`, `# ${phrase(3)}\n\n${remark(n)}. ${remark(n)}.\n`]),
  });
  // None is due during a run, and none is at a time that the script names.
  const later = (n: number): string =>
    new Date((Math.floor(Date.now() / DAY_MS) + 3 + n) * DAY_MS + 660_000).toISOString();
  const item = (n: number) => ({
    text: `${n < goods.length ? "" : `brand ${Math.floor(n / goods.length)} `}${goods[n % goods.length]}`,
  });
  return {
    lists: {
      shopping: some(size.items / 2, item),
      todo: some(size.items / 2, (n) => ({ text: `sort out ${phrase(3)} ${n}` })),
    },
    notes: some(size.notes + size.memories, (n) => ({ text: remark(n), remembered: n >= size.notes })),
    timers: some(size.timers, (n) => ({
      name: `batch ${n}`,
      seconds: 80_000,
      secondsLeft: 80_000,
      endsAt: new Date(Date.now() + 8e7).toISOString(),
    })),
    alarms: some(size.alarms, (n) => ({ at: later(n) })),
    reminders: some(size.reminders, (n) => ({ at: later(n), text: `order ${pick(goods)}` })),
    jobs: [{ about: "a plan for the garden", setAt: new Date().toISOString(), result: "Sow the beans in May." }],
  };
}
