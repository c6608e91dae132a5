import type { Action, Context } from "../core/action.ts";
import { createDraft, type Store } from "../core/draft.ts";
import type { Data, Line } from "../core/line.ts";
import type { Clock } from "../core/ports.ts";
import type { Reach } from "../core/reach.ts";
import { DEFAULT_ROOM, type Settings, withoutSecrets } from "../core/settings.ts";
import type { Due, Skill } from "../core/skill.ts";
import type { Language } from "../language/language.ts";
import type { Matcher } from "../language/learned/matcher.ts";
import type { Now } from "../language/slots/parser.ts";

export const EXPORT_VERSION = 1;

/** Everything that requests and rings work on. */
export interface Household {
  skills: Skill[];
  store: Store;
  clock: Clock;
  settings(): Settings;
  language(): Language;
  matcher(): Matcher;
  /** What effects work with, apart from what belongs to one request. */
  outside: Omit<Reach, "consented" | "signal">;
}

/** What one request assumes in place of the speaker's own time and settings. */
export interface Assumptions {
  nowMs?: number;
  settings?: Partial<Settings>;
}

/** A context on a new draft of the store. */
export function contextOf(
  household: Pick<Household, "store" | "clock" | "settings" | "language">,
  assumed: Assumptions = {},
): Context {
  const { pack } = household.language();
  const settings = { ...household.settings(), ...assumed.settings };
  if (settings.room === DEFAULT_ROOM) settings.room = pack.media.rooms[0]!;
  return {
    data: createDraft(household.store),
    clock: household.clock,
    nowMs: assumed.nowMs ?? household.clock.wallMs(),
    settings,
    pack,
    lastReply: undefined,
    sounding: false,
    keyOf: household.language().lexicon.keyOf,
  };
}

export function duesOf({ skills }: Household, context: Context): Due[] {
  return skills.flatMap((skill) => skill.dues?.(context) ?? []).sort((a, b) => a.inMs - b.inMs);
}

export function namesOf(household: Household): string[] {
  const context = contextOf(household);
  const artists = household.outside.music?.library.names() ?? [];
  return [...household.skills.flatMap((skill) => skill.names?.(context, household.outside) ?? []), ...artists];
}

export function exportOf(household: Household): Data {
  const context = contextOf(household);
  const head = { version: EXPORT_VERSION, settings: withoutSecrets(household.settings()) };
  return Object.assign(head, ...household.skills.map((skill) => skill.export?.(context)));
}

/** Says that something rang, or should have, and how long ago in round figures. */
export function missedLine(due: Due): Line {
  const seconds = Math.max(1, -due.inMs / 1000);
  const unit = seconds < 60 ? 1 : seconds < 6 * 3600 ? 60 : 3600;
  return { key: `${due.kind}.missed`, data: { ...due.data, ago: Math.round(seconds / unit) * unit } };
}

export const nowOf = ({ nowMs, settings }: Pick<Context, "nowMs" | "settings">): Now => ({
  nowMs,
  timeZone: settings.timeZone,
});

/** By the speaker's own time and settings, unless a request assumes others. */
export function worded(
  { language, clock, settings }: Household,
  lines: Line[],
  assumed = { nowMs: clock.wallMs(), settings: settings() },
): string {
  return language().replies.say(lines, nowOf(assumed));
}

export const actionsOf = ({ skills }: Household): Action[] => skills.flatMap((skill) => skill.actions);
