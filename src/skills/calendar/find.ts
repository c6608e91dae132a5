import type { Context } from "../../core/action.ts";
import { type CalendarEvent, DAYS_AHEAD, type Days, hasCalendar } from "../../core/calendars.ts";
import type { Pack } from "../../core/pack.ts";
import type { Skill } from "../../core/skill.ts";
import type { When } from "../../core/slot-types/time.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { createPhraseReader, type PhraseReader } from "../../language/time/phrase.ts";
import { amended } from "../../language/time/pieces.ts";
import { textsOf, type Word, wordsOf, written } from "../../language/words.ts";
import { localNowOf } from "./span.ts";

/** A stem's worth of letters, so that "swim" finds "swimming". */
const STEM = 4;
const RESCUE_MS = 500;
const MOST_WORDS = 16;

const readers = new WeakMap<Pack, PhraseReader>();

/** The phrases of one of the pack's rules that is a plain list of choices. */
function phrasesOf(rule: string, { pack }: Context): string[][] {
  const choices = pack.skills.find(({ rules }) => rules?.[rule])?.rules?.[rule] ?? "";
  return choices
    .split("|")
    .map(textsOf)
    .filter((words) => words.length);
}

export function yearAhead(context: Context): Days {
  const first = dayOf(localNowOf(context));
  return { first, last: first + DAYS_AHEAD, zone: context.settings.timeZone };
}

/** Those that have all the words, or else all but such words as "appointment". */
export function titled(events: CalendarEvent[], title: string, context: Context): CalendarEvent[] {
  const stemsOf = (text: string): string[] => textsOf(text).map(context.keyOf);
  const idle = new Set(context.pack.functionWords.flatMap(stemsOf));
  const general = phrasesOf("calendarKind", context).flat().map(context.keyOf);
  const asked = stemsOf(title).filter((word) => !idle.has(word));
  const titles = [...new Set(events.map((event) => event.title))].map((each) => [each, stemsOf(each)] as const);
  const isLike = (a: string, b: string): boolean =>
    a === b || (Math.min(a.length, b.length) >= STEM && (a.startsWith(b) || b.startsWith(a)));
  for (const wanted of [asked, asked.filter((word) => !general.includes(word))]) {
    const fitting = titles.filter(([, own]) => wanted.every((word) => own.some((each) => isLike(word, each))));
    const names = new Set(fitting.map(([each]) => each));
    if (wanted.length && names.size) return events.filter((event) => names.has(event.title));
  }
  return [];
}

function titleAndTime(words: Word[], { pack }: Context): { title: string; when?: When } {
  const reader = readers.get(pack) ?? readers.set(pack, createPhraseReader(pack)).get(pack)!;
  for (let at = 1; at < words.length; at++) {
    const { parts } = reader.read(words.slice(at), false);
    if (parts) return { title: written(words.slice(0, at)), when: parts.reduce(amended, {}) };
  }
  return { title: written(words) };
}

/** "When is the dentist?" is for the calendar only if the calendar has a dentist, unlike "when is the next eclipse?". */
export const rescue: Skill["rescue"] = async (text, reach, context) => {
  if (!hasCalendar(context.settings)) return undefined;
  const words = wordsOf(text);
  const opening = phrasesOf("calendarWhenIs", context)
    .sort((a, b) => b.length - a.length)
    .find((phrase) => phrase.every((word, n) => word === words[n]?.text));
  if (!opening || words.length > MOST_WORDS) return undefined;
  const slots = titleAndTime(words.slice(opening.length), context);
  const { events } = await reach.calendars.read(yearAhead(context), reach, RESCUE_MS);
  const call = { id: "calendar.read", slots };
  return titled(events, slots.title, context).length ? { call, sure: true } : undefined;
};
