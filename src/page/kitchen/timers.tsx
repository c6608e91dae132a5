import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { TimerView } from "../../core/web.ts";
import { act } from "../act.ts";
import { capitalised, countdown, lengthOf } from "../format.ts";
import { nowMs, speaker } from "../live.ts";
import { IconButton } from "../parts/form.tsx";
import { words } from "../words/index.ts";

const MINUTE_S = 60;

function Timer({ id }: Pick<TimerView, "id">): JSX.Element | null {
  const t = words.value.timers;
  const timer = useComputed(() => speaker.value!.timers.find((each) => each.id === id));
  // Only a change of the second renders anything.
  const left = useComputed(() =>
    Math.max(0, Math.ceil((timer.value?.pausedMs ?? (timer.value?.endsMs ?? 0) - nowMs.value) / 1000)),
  ).value;
  if (!timer.value) return null;
  const { seconds, pausedMs } = timer.value;
  const name = timer.value.name ? capitalised(timer.value.name) : lengthOf(seconds);
  const state = pausedMs !== undefined ? "paused" : left ? "running" : "done";
  const figures = countdown(left);
  return (
    <li class="timer card" data-state={state}>
      <div class="dial" role="timer" aria-label={name}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="46" />
          <circle
            cx="50"
            cy="50"
            r="46"
            pathLength="100"
            style={{ strokeDashoffset: left ? 100 - (100 * left) / seconds : 0 }}
          />
        </svg>
        <span class="name">{name}</span>
        <span class="left" data-long={figures.length > 5}>
          {figures}
        </span>
        <span class="state">{state === "running" ? "" : t[state]}</span>
      </div>
      <div class="buttons">
        {state !== "done" && (
          <IconButton
            icon={state === "paused" ? "play" : "pause"}
            label={state === "paused" ? t.resume(name) : t.pause(name)}
            onClick={() => act(state === "paused" ? "timer.resume" : "timer.pause", { id }, "quiet")}
          />
        )}
        <button
          type="button"
          class="round"
          aria-label={t.addMinute(name)}
          title={t.addMinute(name)}
          onClick={() => act("timer.adjust", { id, seconds: MINUTE_S }, "quiet")}
        >
          +1
        </button>
        <IconButton
          icon="close"
          label={t.stop(name)}
          onClick={() => act("timer.cancel", { id }, left ? "undoable" : "quiet")}
        />
      </div>
    </li>
  );
}

export function Timers(): JSX.Element | null {
  const { timers } = speaker.value!;
  if (!timers.length) return null;
  // They keep their places, so that a button never moves from under a finger.
  const ids = timers.map(({ id }) => id).sort((a, b) => a - b);
  return (
    <ul class="timers" aria-label={words.value.timers.title} data-count={Math.min(ids.length, 3)}>
      {ids.map((id) => (
        <Timer key={id} id={id} />
      ))}
    </ul>
  );
}
