import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScheduledView } from "../../core/web.ts";
import { act } from "../act.ts";
import { capitalised, dateFormat, lengthOf, timeOf } from "../format.ts";
import { minuteMs } from "../live.ts";
import { Button, IconButton } from "../parts/form.tsx";
import { useView } from "../use-fetched.ts";
import { locale, words } from "../words/index.ts";
import { type Kind, ScheduleEditor, weekdayName, zoned } from "./schedule-editor.tsx";
import { Empty, useBrowsing, View } from "./view.tsx";

const QUICK_MINUTES = [1, 3, 5, 10, 15, 20, 30, 45, 60];

function whenOf({ atMs, repeat }: ScheduledView): string {
  const t = words.value.schedule;
  const [then, today] = [zoned(atMs).toPlainDate(), zoned(minuteMs.value).toPlainDate()];
  const { days } = today.until(then);
  const day =
    days < 2
      ? new Intl.RelativeTimeFormat(locale.value, { numeric: "auto" }).format(days, "day")
      : dateFormat({
          weekday: "short",
          day: "numeric",
          month: "short",
          year: then.year === today.year ? undefined : "numeric",
        }).format(atMs);
  if (!repeat) return capitalised(day);
  const weekdays = repeat.every === "week" ? repeat.weekdays : undefined;
  const named =
    { "1,2,3,4,5": t.weekdays, "6,7": t.weekends }[String(weekdays)] ?? (weekdays && t.on(weekdays.map(weekdayName)));
  const rule = [(!named || repeat.interval > 1) && t.every[repeat.every](repeat.interval), named];
  return [capitalised(day), ...rule].filter(Boolean).join(" · ");
}

function Entries({ kind }: { kind: Kind }): JSX.Element {
  const { common, schedule: t } = words.value;
  const entries = useView(`${kind}s`);
  const [editing, setEditing] = useState<{ entry?: ScheduledView }>();
  const { shown, search, rest } = useBrowsing(entries ?? [], (entry) => `${entry.label ?? ""} ${timeOf(entry.atMs)}`);
  return (
    <section class="stack">
      <div class="view-head">
        <h2>{t[kind].title}</h2>
        <Button icon="plus" label={t[kind].create} onClick={() => setEditing({})} />
      </div>
      {search}
      {entries?.length === 0 && (
        <Empty icon={kind === "alarm" ? "bell" : "calendar"} title={t[kind].empty} say={t[kind].say} />
      )}
      <ul class="card rows">
        {shown.map((entry) => {
          const { id, label, atMs, repeat } = entry;
          const name = label ?? timeOf(atMs);
          return (
            <li key={id}>
              <p class="grow">
                <span class="figure">{timeOf(atMs)}</span>
                {label && <strong>{capitalised(label)}</strong>}
                <span class="hint">{whenOf(entry)}</span>
              </p>
              {repeat && (
                <IconButton
                  class="plain"
                  icon="next"
                  label={t.skip(name)}
                  onClick={() => act(`${kind}.cancel`, { id, skip: true })}
                />
              )}
              <IconButton
                class="plain"
                icon="pencil"
                label={common.editThing(name)}
                onClick={() => setEditing({ entry })}
              />
              <IconButton
                class="plain"
                icon="bin"
                label={common.deleteThing(name)}
                onClick={() => act(`${kind}.cancel`, { id })}
              />
            </li>
          );
        })}
      </ul>
      {rest}
      {editing && <ScheduleEditor kind={kind} entry={editing.entry} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

export function Schedule(): JSX.Element {
  const t = words.value;
  return (
    <View title={t.nav.schedule}>
      <section>
        <h2 class="eyebrow">{t.schedule.quick}</h2>
        <div class="tabs">
          {QUICK_MINUTES.map((minutes) => (
            <Button
              key={minutes}
              label={lengthOf(60 * minutes)}
              onClick={() => act("timer.start", { seconds: 60 * minutes })}
            />
          ))}
        </div>
      </section>
      <div class="halves">
        <Entries kind="alarm" />
        <Entries kind="reminder" />
      </div>
    </View>
  );
}
