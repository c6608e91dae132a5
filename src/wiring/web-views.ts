import { contextOf, type Household } from "../assistant/household.ts";
import type { Context } from "../core/action.ts";
import { msUntil } from "../core/deadline.ts";
import type { Collection } from "../core/draft.ts";
import type { ViewSource } from "../core/web/ports.ts";
import type { ListView, NoteView, OpenRecipe, Playing, ScheduledView, TimerView, ViewName } from "../core/web.ts";
import { jobs } from "../skills/job/stored.ts";
import { aislesOf, OTHER } from "../skills/list/checklist.ts";
import { isOpen, listItems, listsIn, namedLists } from "../skills/list/shelf.ts";
import { stationsOf } from "../skills/music/stations.ts";
import { notes } from "../skills/note/notes.ts";
import { opened, places } from "../skills/recipe/cooking.ts";
import { exportRecipe } from "../skills/recipe/transfer.ts";
import { entries, type Kind, msToRing } from "../skills/schedule/entry.ts";
import { allOf } from "../skills/schedule/ringing.ts";
import { timers } from "../skills/timer/countdown.ts";
import { chats } from "../surfaces/telegram/records.ts";

const UPCOMING = 10;
/** Two clocks are read for it, so to the millisecond it would seem to change all the time. */
const END_STEP_MS = 100;

const SOURCES: Partial<Record<ViewName, Collection<unknown>[]>> = {
  timers: [timers],
  lists: [listItems, namedLists],
  notes: [notes],
  memories: [notes],
  alarms: [entries.alarm],
  reminders: [entries.reminder],
  stations: [{ name: "stations" }],
  recipe: [opened, places],
  files: [jobs],
  chats: [chats],
};

function timersIn({ data, clock }: Context): TimerView[] {
  return data.all(timers).map((timer) => {
    const { id, name, seconds } = timer;
    if (!("end" in timer)) return { id, name, seconds, pausedMs: timer.pausedMs };
    const endsMs = END_STEP_MS * Math.round((clock.wallMs() + msUntil(timer.end, clock)) / END_STEP_MS);
    return { id, name, seconds, endsMs };
  });
}

function listViews(context: Context): ListView[] {
  const byList = Map.groupBy(context.data.all(listItems), ({ list }) => list);
  return listsIn(context).map((name) => ({
    name,
    items: aislesOf(name, byList.get(name) ?? [], context).flatMap(({ aisle, items }) =>
      items.map((item) => ({
        id: item.id,
        text: item.text,
        ticked: !isOpen(item),
        aisle: aisle === OTHER ? undefined : aisle,
      })),
    ),
  }));
}

function notesIn({ data }: Context, memories: boolean): NoteView[] {
  const chosen = data.all(notes).filter(({ remembered = false }) => remembered === memories);
  return chosen.map(({ id, text, addedMs }) => ({ id, text, addedMs })).reverse();
}

function scheduled(kind: Kind, context: Context): ScheduledView[] {
  return allOf(kind, context).map((entry) => {
    const { id, label, repeat } = entry;
    return { id, label, repeat, atMs: Math.round(context.nowMs + msToRing(entry, context)) };
  });
}

function playingIn({ outside: { music } }: Household): Playing | null {
  if (!music) return null;
  const { mode, radio, tracks, index } = music.player.now();
  if (mode === "stopped") return null;
  if (radio) return { mode, title: music.player.onAir().title ?? radio.name, station: radio.name, upcoming: [] };
  const [track, ...next] = tracks.slice(index, index + 1 + UPCOMING);
  const upcoming = next.map(({ title, artist }) => ({ title, artist }));
  return track ? { mode, title: track.title, artist: track.artist, album: track.album, upcoming } : null;
}

function openRecipeIn(context: Context): OpenRecipe | null {
  const open = exportRecipe(context).openRecipe as OpenRecipe | undefined;
  return open ? { recipe: open.recipe, step: open.step, factor: open.factor, scaled: open.scaled } : null;
}

/** What the skills keep, with the ids that their actions take. */
export function viewsOf(household: Household): ViewSource {
  const now = (): Context => contextOf(household);
  const { outside } = household;
  return {
    read: {
      timers: () => timersIn(now()),
      lists: () => listViews(now()),
      notes: () => notesIn(now(), false),
      memories: () => notesIn(now(), true),
      alarms: () => scheduled("alarm", now()),
      reminders: () => scheduled("reminder", now()),
      playing: () => playingIn(household),
      stations: () =>
        stationsOf(now()).map(({ name, url, id }) => ({ name, host: new URL(url).host, fixed: id === undefined })),
      recipes: async () => outside.recipes.list(),
      recipe: () => openRecipeIn(now()),
      files: async () => outside.workspace.list(),
      devices: () => outside.home.devices(),
      chats: () => outside.telegram.chats(),
    },
    changedBy(changes) {
      const changed = new Set(changes.map(({ collection }) => collection));
      return (Object.keys(SOURCES) as ViewName[]).filter((view) =>
        SOURCES[view]!.some(({ name }) => changed.has(name)),
      );
    },
  };
}
