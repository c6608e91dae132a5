import { defineAction, done, failed, type Outcome } from "../../core/action.ts";
import { nextIndex } from "../../core/music.ts";
import { optional } from "../../core/slots.ts";
import { tuneIn } from "./play.ts";
import { type Deck, resumePlaying, silent, stopPlaying, withMusic } from "./programme.ts";
import { stationsOf } from "./stations.ts";

const whilePlaying = (work: (deck: Deck) => Outcome | Promise<Outcome>): Outcome =>
  withMusic((deck) => (deck.now.mode === "stopped" ? failed("music.nothing") : work(deck)));

const pause = defineAction({
  id: "music.pause",
  description: "Pause the music or the radio",
  risk: "change",
  slots: {},
  run: () => whilePlaying(({ change }) => change({ mode: "paused" }).then(() => silent)),
});

const resume = defineAction({
  id: "music.resume",
  description: "Go on with what was paused or stopped",
  risk: "change",
  /** With an id, it goes back to a remembered programme, which is how every change of the music is undone. */
  slots: { id: optional("id") },
  run: ({ id }) =>
    withMusic(async (deck) => {
      if (id === undefined) {
        if (!deck.now.radio && !deck.now.tracks.length) return failed("music.nothingPaused");
        await resumePlaying(deck);
        return silent;
      }
      const earlier = deck.player.recall(id);
      if (!earlier) return failed("undo.tooLate");
      const { programme, keepPlace } = earlier;
      const sameSong = programme.tracks[programme.index] === deck.now.tracks[deck.now.index];
      await deck.player.set(programme, deck.reach.signal, keepPlace && sameSong && programme.mode === deck.now.mode);
      return silent;
    }),
});

async function move(songs: number, seconds: number | undefined, deck: Deck): Promise<Outcome> {
  const { tracks, index, atSeconds, repeat, radio } = deck.now;
  if (radio) {
    if (seconds !== undefined || !songs) return failed("music.live");
    const saved = stationsOf(deck.context);
    const other =
      saved.at((saved.findIndex(({ url }) => url === radio.url) + Math.sign(songs)) % saved.length) ?? saved[0];
    return other && other.url !== radio.url ? tuneIn(other, deck) : failed("radio.noOther");
  }
  if (seconds !== undefined) {
    await deck.change({ mode: "playing", atSeconds: Math.max(0, atSeconds + seconds) });
    return silent;
  }
  const wanted = index + Math.round(songs);
  const to = repeat === "all" ? ((wanted % tracks.length) + tracks.length) % tracks.length : Math.max(0, wanted);
  if (to >= tracks.length)
    return songs === 1 ? failed("music.last") : failed("music.noTrack", { count: tracks.length });
  await deck.change({ mode: "playing", index: to, atSeconds: 0 });
  return silent;
}

const next = defineAction({
  id: "music.next",
  description: "Skip ahead by songs or seconds, go to a track of the queue, or go to the next saved station",
  risk: "change",
  slots: { count: optional("number"), track: optional("number"), seconds: optional("duration") },
  run: ({ count = 1, track, seconds }) =>
    whilePlaying((deck) => move(track === undefined ? count : track - 1 - deck.now.index, seconds, deck)),
});

const previous = defineAction({
  id: "music.previous",
  description: "Go back by songs or seconds. A count of 0 starts the song again",
  risk: "change",
  slots: { count: optional("number"), seconds: optional("duration") },
  run: ({ count = 1, seconds }) =>
    withMusic((deck) => {
      const { mode, tracks, radio } = deck.now;
      if (!radio && !tracks.length) return failed("music.nothing");
      // Once the music has ended, the last song is the one that it ended with.
      return move(mode === "stopped" ? Math.min(0, 1 - count) : -count, seconds && -seconds, deck);
    }),
});

const stop = defineAction({
  id: "music.stop",
  tool: { description: "Stop the music", slots: {} },
  description: "Stop the music or the radio",
  risk: "change",
  slots: {},
  run: (_, { sounding }) =>
    withMusic(async (deck) => {
      await stopPlaying(deck);
      // "Turn that off" also means a ring.
      return deck.now.mode === "stopped" && !sounding ? done("music.nothing") : { ...silent, hush: sounding };
    }),
});

const status = defineAction({
  id: "music.status",
  description: "Say what is playing, or what comes next",
  risk: "read",
  slots: { upcoming: optional("flag") },
  run: ({ upcoming }) =>
    withMusic(({ now, player }) => {
      const { mode, tracks, index, radio } = now;
      const paused = mode === "paused";
      if (mode === "stopped") return done("music.nothing");
      if (radio) return done("radio.status", { name: radio.name, paused, ...player.onAir() });
      if (!upcoming) return done("music.status", { ...tracks[index], paused });
      const following = tracks[nextIndex(now)];
      return following ? done("music.upcoming", { ...following }) : done("music.last");
    }),
});

export const transportActions = [pause, resume, next, previous, stop, status];
