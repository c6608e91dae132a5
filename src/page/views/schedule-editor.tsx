import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Temporal } from "temporal-polyfill";
import type { ScheduledView } from "../../core/web.ts";
import { act, type Slots } from "../act.ts";
import { dateFormat } from "../format.ts";
import { speaker, speakerNowMs } from "../live.ts";
import { Field } from "../parts/form.tsx";
import { Editor } from "../parts/sheet.tsx";
import { words } from "../words/index.ts";

export type Kind = "alarm" | "reminder";
type Repeat = NonNullable<ScheduledView["repeat"]>;
/** `kept` is a rule that was spoken and that this form has no fields for. */
type Rule = "once" | "day" | "week" | "month" | "year" | "kept";

const WEEK = [1, 2, 3, 4, 5, 6, 7];
/** The first of January 2024 was a Monday. */
export const weekdayName = (weekday: number): string =>
  dateFormat({ weekday: "short", timeZone: "UTC" }).format(Date.UTC(2024, 0, weekday));

export const zoned = (ms: number): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(Math.round(ms)).toZonedDateTimeISO(speaker.value!.timeZone);

function ruleOf(repeat: Repeat | undefined): Rule {
  if (!repeat) return "once";
  const { every, interval, nth, easter, day } = repeat;
  return every === "minute" || interval > 1 || nth || easter !== undefined || day === -1 ? "kept" : every;
}

function timingOf(rule: Rule, fields: Record<string, string>, weekdays: number[], old: Repeat | undefined): Slots {
  const now = zoned(speakerNowMs());
  const on = (date: Temporal.PlainDate): Temporal.ZonedDateTime =>
    date.toZonedDateTime({ timeZone: now.timeZoneId, plainTime: fields.time });
  const coming = [0, ...WEEK]
    .map((days) => on(now.toPlainDate().add({ days })))
    .filter((at) => at.epochMilliseconds > now.epochMilliseconds);
  const at = fields.date
    ? on(Temporal.PlainDate.from(fields.date))
    : coming.find(({ dayOfWeek }) => rule !== "week" || weekdays.includes(dayOfWeek))!;
  const made = { every: rule, interval: 1, until: old?.until, weekdays: rule === "week" ? weekdays : undefined };
  return {
    at: at.toString({ timeZoneName: "never" }),
    repeat: rule === "once" ? undefined : rule === "kept" ? old : made,
  };
}

export function ScheduleEditor({
  kind,
  entry,
  onClose,
}: {
  kind: Kind;
  entry?: ScheduledView;
  onClose(): void;
}): JSX.Element {
  const t = words.value.schedule;
  const [start] = useState(() =>
    entry ? zoned(entry.atMs) : zoned(speakerNowMs()).round({ smallestUnit: "hour", roundingMode: "ceil" }),
  );
  const [rule, setRule] = useState(ruleOf(entry?.repeat));
  const [weekdays, setWeekdays] = useState(entry?.repeat?.weekdays ?? [start.dayOfWeek]);
  const [retimed, setRetimed] = useState(!entry);
  const rules: Rule[] = [
    "once",
    "day",
    "week",
    "month",
    "year",
    ...(ruleOf(entry?.repeat) === "kept" ? ["kept" as const] : []),
  ];

  function save(fields: Record<string, string>): Promise<boolean> {
    const label = fields.label?.trim() || undefined;
    const timing = retimed ? timingOf(rule, fields, weekdays, entry?.repeat) : {};
    if (!entry) return act(`${kind}.set`, { ...timing, [kind === "alarm" ? "name" : "text"]: label });
    if (!retimed && label === entry.label) return Promise.resolve(true);
    return act(`${kind}.change`, { id: entry.id, ...timing, [kind === "alarm" ? "newName" : "newText"]: label });
  }
  function toggle(day: number): void {
    setWeekdays(WEEK.filter((each) => weekdays.includes(each) !== (each === day)));
  }

  return (
    <Editor title={entry ? t[kind].edit : t[kind].create} onClose={onClose} onSave={save}>
      <Field label={t[kind].label}>
        <input
          name="label"
          defaultValue={entry?.label}
          maxLength={kind === "alarm" ? 60 : 2000}
          required={kind === "reminder" || !!entry?.label}
        />
      </Field>
      <div class="fields" onInput={() => setRetimed(true)}>
        <Field label={t.time}>
          <input
            name="time"
            type="time"
            defaultValue={start.toPlainTime().toString({ smallestUnit: "minute" })}
            required
          />
        </Field>
        <Field label={t.repeats}>
          <select value={rule} onInput={(event) => setRule(event.currentTarget.value as Rule)}>
            {rules.map((each) => (
              <option key={each} value={each}>
                {t.rules[each]}
              </option>
            ))}
          </select>
        </Field>
        {rule !== "day" && rule !== "week" && (
          <Field label={rule === "once" ? t.dateOnce : t.dateNext}>
            <input
              name="date"
              type="date"
              max="2200-01-01"
              defaultValue={entry && start.toPlainDate().toString()}
              required={rule !== "once"}
            />
          </Field>
        )}
        {rule === "week" && (
          <fieldset class="days" aria-label={t.days}>
            {WEEK.map((day) => (
              <label key={day}>
                <input
                  type="checkbox"
                  class="unseen"
                  checked={weekdays.includes(day)}
                  required={!weekdays.length}
                  onChange={() => toggle(day)}
                />
                {weekdayName(day)}
              </label>
            ))}
          </fieldset>
        )}
      </div>
    </Editor>
  );
}
