import type { JSX } from "preact";
import { api } from "../api.ts";
import { dateFormat } from "../format.ts";
import { useKeepAwake } from "../keep-awake.ts";
import { minuteMs, speaker } from "../live.ts";
import { complain } from "../notices.ts";
import { Icon } from "../parts/icon.tsx";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { Composer } from "./composer.tsx";
import { NowPlaying } from "./now-playing.tsx";
import { RecipeStep } from "./recipe-step.tsx";
import { Stage } from "./stage.tsx";
import { Timers } from "./timers.tsx";

function Clock(): JSX.Element {
  const parts = dateFormat({ timeStyle: "short" }).formatToParts(minuteMs.value);
  const figures = parts.filter(({ type }) => type !== "dayPeriod").map(({ value }) => value);
  return (
    <p class="clock">
      <time>
        {figures.join("").trim()}
        <small>{parts.find(({ type }) => type === "dayPeriod")?.value}</small>
      </time>
      <span>{dateFormat({ weekday: "long", day: "numeric", month: "long" }).format(minuteMs.value)}</span>
    </p>
  );
}

export function Kitchen(): JSX.Element {
  const t = words.value;
  const { timers, playing, status } = speaker.value!;
  const recipe = useView("recipe");
  const rows = Math.ceil(timers.length / 2) + Number(!!playing) + Number(!!recipe);
  const isBusy = rows > 0;
  useKeepAwake();
  return (
    <div class="kitchen" data-busy={isBusy} data-crowded={rows > 1}>
      <h1 class="unseen">{t.nav.kitchen}</h1>
      <div class="top">
        <Clock />
        <button
          type="button"
          class="button mute"
          aria-pressed={status.muted}
          disabled={status.mutedAtSpeaker}
          onClick={() => api("PATCH", "settings", { body: { muted: !status.muted } }).catch(complain)}
        >
          <Icon name="micOff" />
          {status.muted ? t.kitchen.muted : t.kitchen.mute}
        </button>
      </div>
      <Stage />
      {isBusy && (
        <div class="counter">
          <Timers />
          {recipe && <RecipeStep open={recipe} />}
          <NowPlaying />
        </div>
      )}
      <Composer />
    </div>
  );
}
