import type { Context } from "../../core/action.ts";
import { type CalendarEvent, DAYS_AHEAD, type Days, hasCalendar } from "../../core/calendars.ts";
import type { Skill } from "../../core/skill.ts";
import type { When } from "../../core/slot-types/time.ts";
import { phraseReaderOf } from "../../language/time/phrase.ts";
import { amended } from "../../language/time/pieces.ts";
import { textsOf, type Word, wordsOf, written } from "../../language/words.ts";
import { sharesStem } from "../common/choosing.ts";
import { todayOf } from "../common/now.ts";
import { choicesOf, wordsAfter } from "../common/phrases.ts";

const RESCUE_MS = 500;
const MOST_WORDS = 16;

export function yearAhead(context: Context): Days {
  const first = todayOf(context);
  return { first, last: first + DAYS_AHEAD, zone: context.settings.timeZone };
}

/** Those that have all the words, or else all but such words as "appointment". */
export function titled(events: CalendarEvent[], title: string, context: Context): CalendarEvent[] {
  const stemsOf = (text: string): string[] => textsOf(text).map(context.keyOf);
  const idle = new Set(context.pack.functionWords.flatMap(stemsOf));
  const general = choicesOf("calendarKind", context.pack).flatMap(stemsOf);
  const asked = stemsOf(title).filter((word) => !idle.has(word));
  const titles = [...new Set(events.map((event) => event.title))].map((each) => [each, stemsOf(each)] as const);
  for (const wanted of [asked, asked.filter((word) => !general.includes(word))]) {
    const fitting = titles.filter(([, own]) => wanted.every((word) => own.some((each) => sharesStem(word, each))));
    const names = new Set(fitting.map(([each]) => each));
    if (wanted.length && names.size) return events.filter((event) => names.has(event.title));
  }
  return [];
}

function titleAndTime(words: Word[], { pack }: Context): { title: string; when?: When } {
  const reader = phraseReaderOf(pack);
  for (let at = 1; at < words.length; at++) {
    const { parts } = reader.read(words.slice(at), false);
    if (parts) return { title: written(words.slice(0, at)), when: parts.reduce(amended, {}) };
  }
  return { title: written(words) };
}

/** "When is the dentist?" is for the calendar only if the calendar has a dentist, unlike "when is the next eclipse?". */
export const rescue: Skill["rescue"] = async (text, reach, context) => {
  if (!hasCalendar(context.settings)) return undefined;
  const words = wordsAfter(choicesOf("calendarWhenIs", context.pack), wordsOf(text));
  if (!words || words.length > MOST_WORDS) return undefined;
  const slots = titleAndTime(words, context);
  const { events } = await reach.calendars.read(yearAhead(context), reach, RESCUE_MS);
  const call = { id: "calendar.read", slots };
  return titled(events, slots.title, context).length ? { call, sure: true } : undefined;
};
