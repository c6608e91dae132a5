import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import { cueFinder } from "../learned/cues.ts";
import type { Now } from "../slots/parser.ts";
import { textsIn, type Word, written } from "../words.ts";
import { DAY_MS, dateOf, dayOf, minuteOf } from "./calendar.ts";
import { type Lean, momentOf } from "./moment.ts";
import { phraseReaderOf } from "./phrase.ts";
import { namesDay } from "./pieces.ts";
import { placesOf } from "./places.ts";
import { instantOf, localOf } from "./zone.ts";

/** As many as in "Rio de Janeiro". */
const LONGEST_PLACE = 4;
/** The "+2" of "UTC+2". */
const OFFSET = /^[-+−\d]/;
/** Two zones that agree now and half a year on keep the same summer time. */
const HALF_YEAR_MS = 182 * DAY_MS;

/** Takes the "New York time" of "at seven New York time" out of a sentence. */
export function withoutZone(words: readonly Word[], pack: Pack): { place: string; rest: Word[] } | undefined {
  const { names, before, after } = pack.time.zones;
  const followsHour = (at: number): boolean =>
    words.slice(0, at).some((_, from) => {
      const { parts = [] } = phraseReaderOf(pack).read(words.slice(from, at), true);
      return parts.some(({ hour }) => hour !== undefined);
    });
  for (let at = 1; at < words.length; at++) {
    const from = at + cueFinder(before)(words, at);
    for (let to = Math.min(words.length, from + LONGEST_PLACE); to > from; to--) {
      const texts = textsIn(words.slice(from, to));
      let end = to + cueFinder(after)(words, to);
      const isMarked = from > at || end > to || names.includes(texts.join(" "));
      if (!isMarked || !followsHour(at) || !placesOf(pack).has(texts)) continue;
      const place = written(words.slice(from, to));
      const named = end;
      while (OFFSET.test(words[end]?.text ?? "")) end++;
      return { place: end > named ? "" : place, rest: words.toSpliced(at, end - at) };
    }
  }
  return undefined;
}

export function keepsSameTime(zone: string, { nowMs, timeZone }: Now): boolean {
  return [nowMs, nowMs + HALF_YEAR_MS].every((ms) => localOf(ms, zone) === localOf(ms, timeZone));
}

/** The day and time here of one that was said in another zone. A recurrence has none, as the gap can change. */
export function broughtHome(said: When, zone: string, now: Now, lean: Lean): When | undefined {
  // "Tomorrow" is the speaker's own, even if that day has begun over there.
  const there = momentOf(said, namesDay(said) ? now : { ...now, timeZone: zone }, lean);
  if (!("atMs" in there) || there.repeat) return undefined;
  const localMs = localOf(instantOf(there.localMs, zone), now.timeZone);
  const hour = Math.floor(minuteOf(localMs) / 60);
  return { ...dateOf(dayOf(localMs)), hour, minute: minuteOf(localMs) % 60, half: hour < 12 ? "am" : "pm" };
}
