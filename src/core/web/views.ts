import type { Device } from "../home.ts";
import type { Recipe, RecipeFile } from "../recipes.ts";
import type { Recurrence } from "../slot-types/time.ts";
import type { PairedChat } from "../telegram.ts";
import type { WorkspaceEntry } from "../workspace.ts";

/** timer.start {seconds, name}; timer.pause, .resume, .restart, .cancel {id}; .adjust {id, seconds}; .rename {id, newName} */
export interface TimerView {
  id: number;
  name?: string;
  /** Its full length. */
  seconds: number;
  /** One of these two. A timer that rings has ended. */
  endsMs?: number;
  pausedMs?: number;
}

/**
 * list.add {list, items} or {list, create}; list.tick {id, ticked}; list.edit {id, text}; list.remove {list, id};
 * list.clear {list} with `ticked` or `drop`; list.rename {list, name}; list.send {list}
 */
export interface ListView {
  /** "shopping" and "todo" always exist. */
  name: string;
  /** In the order of the aisles, which only the shopping list has. */
  items: { id: number; text: string; ticked: boolean; aisle?: string }[];
}

/** note.add or memory.add {text}; note.edit {id, text} for either; note.delete or memory.forget {id} */
export interface NoteView {
  id: number;
  text: string;
  addedMs: number;
}

/**
 * alarm.set {at, name, repeat} or reminder.set {at, text, repeat}, where `at` is ISO 8601 with an offset;
 * KIND.change {id, at, repeat} with `newName` or `newText`; KIND.cancel {id}, with `skip` for the next time only
 */
export interface ScheduledView {
  id: number;
  label?: string;
  atMs: number;
  repeat?: Recurrence;
}

/** music.pause, .resume, .next, .previous, .stop; volume.set {level} */
export interface Playing {
  mode: "playing" | "paused";
  title: string;
  artist?: string;
  album?: string;
  station?: string;
  /** The next few. music.next {count} goes to one. */
  upcoming: { title: string; artist?: string }[];
}

/** What a query finds, or with none a sample of the library. music.play {query, kind, shuffle, placing} */
export interface MusicFound {
  size: number;
  indexing: boolean;
  /** Those of the music folder have a `file`, by which they can be deleted. Those on a stick have none. */
  tracks: { title: string; artist?: string; album?: string; file?: string }[];
}

export interface OpenRecipe {
  recipe: Recipe;
  /** From 1, and 0 before the first. */
  step: number;
  factor: number;
  /** The lines as they are read out. */
  scaled: { ingredients: string[]; steps: string[] };
}

export interface Views {
  timers: TimerView[];
  lists: ListView[];
  /** Both newest first. */
  notes: NoteView[];
  memories: NoteView[];
  /** Both soonest first. */
  alarms: ScheduledView[];
  reminders: ScheduledView[];
  playing: Playing | null;
  /** music.play {query: name, kind: "station"}; radio.save {name, url}; radio.forget {name} unless it is `fixed` */
  stations: { name: string; host: string; fixed: boolean }[];
  /** recipe.open {file} */
  recipes: RecipeFile[];
  /** recipe.step {number}; recipe.scale {factor}; recipe.shop; recipe.save; recipe.close */
  recipe: OpenRecipe | null;
  /** Saving never overwrites: it makes the next version. workspace.folder {folder} */
  files: WorkspaceEntry[];
  /** home.set {id, state, brightness, ...}; home.name {id, room, aliases, reset: true} */
  devices: Device[];
  /** telegram.pair {group, name}; telegram.unpair {id} */
  chats: PairedChat[];
}

export type ViewName = keyof Views;

export interface FileText {
  path: string;
  text: string;
}

export interface Uploaded {
  /** Its name in the folder, which is a new one if the name given was taken. */
  file: string;
  title: string;
}
