import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MusicFound } from "../../core/web.ts";
import { act } from "../act.ts";
import { NowPlaying } from "../kitchen/now-playing.tsx";
import { speaker } from "../live.ts";
import { Button, Field, FilePicker, IconButton } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { Editor } from "../parts/sheet.tsx";
import { Slider } from "../parts/slider.tsx";
import { useFetched, useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { DeleteFile } from "./delete-file.tsx";
import { useUploads } from "./uploads.tsx";
import { Empty, useBrowsing, View } from "./view.tsx";

type Track = MusicFound["tracks"][number];

function Entry({ title, under, onPlay }: { title: string; under?: string; onPlay(): unknown }): JSX.Element {
  return (
    <button type="button" class="entry grow" onClick={onPlay}>
      <Icon name="play" />
      <span class="grow">
        <strong>{title}</strong>
        <span class="hint">{under}</span>
      </span>
    </button>
  );
}

const byArtist = (a: Track, b: Track): number =>
  (a.artist ?? "").localeCompare(b.artist ?? "") || a.title.localeCompare(b.title);

function Library(): JSX.Element {
  const t = words.value.music;
  const [query, setQuery] = useState("");
  const found = useFetched<MusicFound>(`music?${new URLSearchParams(query.trim() ? { query } : {})}`, "music");
  const { shown, rest } = useBrowsing(
    (query ? found?.tracks : found?.tracks.toSorted(byArtist)) ?? [],
    ({ title }) => title,
  );
  const play = ({ title, artist }: Track, placing?: "last") =>
    act(
      "music.play",
      { query: t.query(title, artist).slice(0, 200), kind: "song", placing },
      placing ? "undoable" : "quiet",
    );
  return (
    <section class="stack">
      <div class="view-head">
        <h2>
          {t.library} <small>{!!found?.size && t.size(found.size, found.indexing)}</small>
        </h2>
        {!!found?.tracks.length && (
          <Button
            icon="play"
            label={query ? t.playAll : t.shuffle}
            onClick={() => act("music.play", query.trim() ? { query } : { shuffle: true }, "quiet")}
          />
        )}
      </div>
      {found?.size === 0 && (
        <Empty icon="music" title={found.indexing ? t.indexing : t.empty} hint={t.hint} say={t.say} />
      )}
      {!!found?.size && (
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          maxLength={200}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {!!found?.size && !found.tracks.length && <p class="hint">{words.value.common.noMatch}</p>}
      <ul class="card rows">
        {shown.map((track, n) => (
          <li key={track.file ?? n}>
            <Entry
              title={track.title}
              under={[track.artist, track.album].filter(Boolean).join(" · ")}
              onPlay={() => play(track)}
            />
            <IconButton class="plain" icon="plus" label={t.queue(track.title)} onClick={() => play(track, "last")} />
            {track.file && <DeleteFile from="music" file={track.file} title={track.title} />}
          </li>
        ))}
      </ul>
      {rest}
    </section>
  );
}

function Stations(): JSX.Element {
  const { common, music: t } = words.value;
  const stations = useView("stations");
  const [adding, setAdding] = useState(false);
  return (
    <section class="stack">
      <div class="view-head">
        <h2>{t.stations}</h2>
        <Button icon="plus" label={t.addStation} onClick={() => setAdding(true)} />
      </div>
      {stations?.length === 0 && <Empty icon="sound" title={t.noStations} say={t.sayStation} />}
      <ul class="card rows">
        {stations?.map(({ name, host, fixed }) => (
          <li key={name}>
            <Entry
              title={name}
              under={host}
              onPlay={() => act("music.play", { query: name, kind: "station" }, "quiet")}
            />
            {!fixed && (
              <IconButton
                class="plain"
                icon="bin"
                label={common.deleteThing(name)}
                onClick={() => act("radio.forget", { name })}
              />
            )}
          </li>
        ))}
      </ul>
      {adding && (
        <Editor title={t.addStation} onClose={() => setAdding(false)} onSave={(fields) => act("radio.save", fields)}>
          <Field label={common.name}>
            <input name="name" maxLength={200} required />
          </Field>
          <Field label={t.address}>
            <input name="url" type="url" maxLength={2000} required />
          </Field>
        </Editor>
      )}
    </section>
  );
}

export function Music(): JSX.Element {
  const { nav, music: t } = words.value;
  const { playing, volume } = speaker.value!;
  const { send, report } = useUploads("music", "musicBytes");
  return (
    <View
      title={nav.music}
      tools={<FilePicker multiple label={t.upload} accept="audio/*,.flac,.opus,.m4a" onFiles={send} />}
    >
      {report}
      <NowPlaying />
      <div class="card entry">
        <Icon name="sound" />
        <Slider
          label={t.volume}
          least={0}
          most={10}
          value={volume}
          onSet={(level) => act("volume.set", { level }, "quiet")}
        />
      </div>
      <div class="halves">
        <Library />
        <div class="stack">
          {!!playing?.upcoming.length && (
            <section class="stack">
              <div class="view-head">
                <h2>{t.upcoming}</h2>
              </div>
              <ul class="card rows">
                {playing.upcoming.map(({ title, artist }, n) => (
                  <li key={`${n} ${title}`}>
                    <Entry title={title} under={artist} onPlay={() => act("music.next", { count: n + 1 }, "quiet")} />
                  </li>
                ))}
              </ul>
            </section>
          )}
          <Stations />
        </div>
      </div>
    </View>
  );
}
