import { type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Collection } from "../core/draft.ts";
import { volumeAt } from "../core/quiet-hours.ts";
import type { Skill } from "../core/skill.ts";
import { optional, type SlotValues } from "../core/slots.ts";
import { addNewest } from "./common/newest.ts";

const MOST = 10;
/** From here up, a bare number is a percentage. "Volume eleven" is not a wish for a tenth. */
const LEAST_PERCENT = 15;
const UNMUTED = 5;

/** The level before it was muted. */
const mutings: Collection<{ level: number }> = { name: "muted" };

const slots = {
  level: optional("number"),
  percent: optional("number"),
  /** Up or down by this many levels, or with `by`, in this direction. */
  step: optional("number"),
  by: optional("number"),
  mute: optional("flag"),
};

/** Only a level of zero mutes: a small percentage or a step down leaves the replies audible. */
const fromPercent = (percent: number): number => Math.max(Math.sign(percent), Math.round(percent / MOST));

function wanted({ level, percent, step, by, mute }: SlotValues<typeof slots>, context: Context): number | undefined {
  const { volume } = context.settings;
  const unmuted = volume || (context.data.all(mutings)[0]?.level ?? UNMUTED);
  if (by === undefined && percent !== undefined) return percent > 100 ? Infinity : fromPercent(percent);
  if (by === undefined && level !== undefined)
    return level >= LEAST_PERCENT && level <= 100 ? fromPercent(level) : Math.round(level);
  if (mute !== undefined) return mute ? 0 : unmuted;
  if (!step) return undefined;
  if (!volume) return step > 0 ? unmuted : 0;
  const change = by === undefined ? step : Math.sign(step) * (by >= MOST ? fromPercent(by) : by);
  // During quiet hours, a step down starts from what is heard.
  const from = step < 0 ? volumeAt(context.nowMs, context.settings) : volume;
  return Math.min(MOST, Math.max(1, Math.round(from + change)));
}

function stating(key: string, level: number, { nowMs, settings }: Context): Outcome {
  const heard = volumeAt(nowMs, { ...settings, volume: level });
  return done(key, { level, before: settings.volume, muted: !level, cap: heard < level && heard });
}

const set = defineAction({
  id: "volume.set",
  tool: { description: "Set your own volume", slots: { level: "0 to 10", step: "1 or -1" } },
  description: "Set the volume from 0 to 10, step it, or mute it. With no slots, say what it is",
  risk: "change",
  slots,
  run(given, context) {
    const { volume } = context.settings;
    const level = wanted(given, context);
    const subject = { kind: "volume", slots: given.step ? { step: Math.sign(given.step) } : {} };
    if (level === undefined) return { ...stating("volume.is", volume, context), subject };
    if (level < 0 || level > MOST) return failed("volume.range");
    if (level === volume) return { ...stating(given.step ? "volume.atEnd" : "volume.is", level, context), subject };
    const outcome = { ...stating("volume.changed", level, context), subject };
    return reaching(async ({ setSetting }, { data }) => {
      setSetting("volume", level);
      if (!level) addNewest(1, mutings, { level: volume }, data);
      return { ...outcome, undo: { id: "volume.set", slots: { level: volume } } };
    }, outcome.lines);
  },
});

export const volume: Skill = { name: "volume", actions: [set] };
