import type { JSX } from "preact";
import { act } from "../act.ts";
import { speaker } from "../live.ts";
import { IconButton } from "../parts/form.tsx";
import { words } from "../words/index.ts";

export function NowPlaying(): JSX.Element | null {
  const t = words.value.playing;
  const { playing } = speaker.value!;
  if (!playing) return null;
  const { mode, title, artist, station } = playing;
  const under = [artist, station !== title && station].filter(Boolean).join(" · ");
  const press = (verb: string) => () => act(`music.${verb}`, {}, "quiet");
  return (
    <section class="card playing" aria-label={t.title} data-mode={mode}>
      <div class="record" aria-hidden="true" />
      <p class="grow">
        <strong>{title}</strong>
        <span class="hint">{under}</span>
      </p>
      <div class="buttons">
        {!station && <IconButton class="plain" icon="previous" label={t.previous} onClick={press("previous")} />}
        <IconButton
          icon={mode === "playing" ? "pause" : "play"}
          label={mode === "playing" ? t.pause : t.resume}
          onClick={press(mode === "playing" ? "pause" : "resume")}
        />
        <IconButton class="plain" icon="next" label={t.next} onClick={press("next")} />
        <IconButton class="plain" icon="stop" label={t.stop} onClick={press("stop")} />
      </div>
    </section>
  );
}
