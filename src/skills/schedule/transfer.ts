import { z } from "zod";
import { Fault } from "../../core/fault.ts";
import type { Skill } from "../../core/skill.ts";
import { slotTypes } from "../../core/slots.ts";
import { dayOf, isoDateOf, recurrenceFrom } from "../../language/time/calendar.ts";
import { instantOf, isoOf, localOf } from "../../language/time/zone.ts";
import { entries, entryAt, hasEnded, type Kind, movedOn, skipping } from "./entry.ts";
import { allOf } from "./ringing.ts";
import { isSame, MAX_ENTRIES } from "./set.ts";

/** An alarm's label is exported as its `name`, and a reminder's as its `text`. */
export function transferOf(kind: Kind): Required<Pick<Skill, "export" | "import">> {
  const { name: key } = entries[kind];
  const field = kind === "alarm" ? "name" : "text";
  const row = z.object({
    name: slotTypes.name.nullish(),
    text: kind === "reminder" ? slotTypes.text : z.undefined().optional(),
    at: slotTypes.moment,
    /** What the clock shows for a recurring one, which `at` does not tell on a day when the clocks skip it. */
    localTime: z.iso.datetime({ local: true, precision: -1 }).nullish(),
    repeat: slotTypes.recurrence.nullish(),
    skips: z.array(z.iso.date()).max(1000).default([]),
  });

  return {
    export: (context) => ({
      [key]: allOf(kind, context).map(({ label, atMs, localMs, zone, repeat, skips = [] }) => ({
        [field]: label ?? null,
        at: isoOf(atMs, zone),
        localTime: repeat && repeat.every !== "minute" ? new Date(localMs).toISOString().slice(0, 16) : null,
        repeat: repeat ?? null,
        skips: skips.map(isoDateOf),
      })),
    }),
    import(exported, context) {
      const { timeZone } = context.settings;
      const rows = z.object({ [key]: z.array(row).max(MAX_ENTRIES).default([]) }).parse(exported)[key]!;
      const present = allOf(kind, context);
      const had = present.length;
      for (const { at, localTime, repeat, skips, ...labels } of rows) {
        const localMs = localTime ? Date.parse(`${localTime.slice(0, 16)}Z`) : localOf(Date.parse(at), timeZone);
        const atMs = localTime ? instantOf(localMs, timeZone) : Date.parse(at);
        // One whose only time has gone by has nothing left to do.
        if (!repeat && atMs <= context.nowMs) continue;
        const moment = { atMs, localMs, ...(repeat && { repeat: recurrenceFrom(repeat, dayOf(localMs)) }) };
        let entry = entryAt(moment, labels[field] ?? undefined, context);
        if (repeat)
          entry = skipping(
            entry,
            skips.map((date) => dayOf(Date.parse(date))),
          );
        if (entry.atMs <= context.nowMs) entry = movedOn(entry, context);
        if (hasEnded(entry) || present.some((other) => isSame(other, entry, context))) continue;
        if (present.length >= MAX_ENTRIES) throw new Fault(`There can be at most ${MAX_ENTRIES} ${key}.`);
        present.push(context.data.add(entries[kind], entry));
      }
      return { [key]: present.length - had };
    },
  };
}
