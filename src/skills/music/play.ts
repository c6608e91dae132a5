import { asking, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import { type Found, MAX_QUEUE, type Station, Unplayable } from "../../core/music.ts";
import { NetworkFailure } from "../../core/network.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { bestNamed } from "../../language/media/likeness.ts";
import { findStations } from "./directory.ts";
import { type Deck, resumePlaying, shuffled, silent, withMusic, withShuffle } from "./programme.ts";
import { stationsOf } from "./stations.ts";

/** Many stations in a directory are off the air. */
const STATIONS_TRIED = 3;

const slots = {
  query: optional("title"),
  kind: optional("musicKind"),
  shuffle: optional("flag"),
  repeat: optional("repeatMode"),
  placing: optional("placing"),
};
type Wish = SlotValues<typeof slots>;

const playing = (data: Data, { context }: Deck): Outcome =>
  done("music.playing", { ...data, muted: !context.settings.volume });

export async function tuneIn({ name, url, untrusted }: Station, deck: Deck): Promise<Outcome> {
  await deck.change({ mode: "playing", radio: { name, url, untrusted, consented: deck.reach.consented } });
  return playing({ name }, deck);
}

async function playRadio(wish: Wish, deck: Deck): Promise<Outcome> {
  const { query } = wish;
  const saved = stationsOf(deck.context);
  if (!query && deck.now.radio) {
    await resumePlaying(deck);
    return playing({ name: deck.now.radio.name }, deck);
  }
  const known = query ? bestNamed(query, saved) : saved.length === 1 && saved[0];
  if (known) return tuneIn(known, deck);
  if (!query) return asking("radio.which", { names: saved.slice(0, 4).map(({ name }) => name) }, "music.play.station");
  // "Radio Ga Ga" is a song.
  const { found } = await deck.library.search({ query, kind: "song" });
  if (found?.exact && found.kind === "song") return playTracks(found, wish, deck);

  const listed = (await findStations(query, deck.reach)).slice(0, STATIONS_TRIED);
  for (const station of listed) {
    try {
      return await tuneIn(station, deck);
    } catch (error) {
      const itsFault = error instanceof NetworkFailure || (error instanceof Unplayable && error.reason !== "overtaken");
      if (!itsFault || station === listed.at(-1) || deck.reach.signal.aborted) throw error;
    }
  }
  return failed("radio.notFound", { query });
}

async function playTracks(found: Found, { shuffle, repeat = "off", placing }: Wish, deck: Deck): Promise<Outcome> {
  const { kind, name, artist } = found;
  const inOrder = kind === "album" || kind === "playlist" || kind === "song";
  const mixed = (shuffle ?? !inOrder) && found.tracks.length > 1;
  const tracks = mixed ? shuffled(found.tracks) : found.tracks;
  const described = { name, artist, album: kind === "album", playlist: kind === "playlist" };
  const now = deck.player.now();
  if (!placing || now.mode === "stopped" || now.radio) {
    const unshuffled = mixed ? found.tracks : undefined;
    await deck.change({ mode: "playing", tracks, unshuffled, index: 0, atSeconds: 0, repeat, radio: undefined });
    return playing({ ...described, shuffled: mixed && shuffle }, deck);
  }
  // Twice the most that one request can start, so that a full shuffle still has room.
  if (now.tracks.length + tracks.length > 2 * MAX_QUEUE) return failed("music.queueFull", { most: 2 * MAX_QUEUE });
  const at = placing === "next" ? now.index + 1 : now.tracks.length;
  await deck.change(
    { tracks: now.tracks.toSpliced(at, 0, ...tracks), unshuffled: now.unshuffled?.concat(tracks) },
    true,
  );
  return done("music.queued", { ...described, next: placing === "next" });
}

async function setOrder({ shuffle, repeat }: Wish, { now, change }: Deck): Promise<Outcome> {
  if (now.mode === "stopped") return failed("music.nothing");
  if (now.radio) return failed("music.live");
  await change({ ...(shuffle !== undefined && withShuffle(now, shuffle)), repeat: repeat ?? now.repeat }, true);
  return repeat ? done("music.repeat", { repeat }) : done("music.shuffle", { on: shuffle });
}

async function playMusic(wish: Wish, deck: Deck): Promise<Outcome> {
  const { query, kind, shuffle, repeat } = wish;
  const { now, context } = deck;
  if (!query) {
    if (repeat || shuffle === false || (shuffle && now.mode === "playing" && !now.radio)) return setOrder(wish, deck);
    if (now.mode === "paused" && !shuffle) return resumePlaying(deck).then(() => silent);
  }
  const { found, size, indexing } = await deck.library.search({ query, kind });
  const saved = stationsOf(context);
  const station = query ? !kind && bestNamed(query, saved) : saved[0];
  const meantStation = station && query && !found?.exact && context.keyOf(station.name) === context.keyOf(query);
  if (found && !meantStation) return playTracks(found, wish, deck);
  if (station) return tuneIn(station, deck);
  const key = indexing ? "music.indexing" : size ? "music.missing" : "music.empty";
  return { ...failed(key, { query }), subject: { kind: "music", slots: { query } } };
}

export const play = defineAction({
  id: "music.play",
  tool: { description: "Play music or radio", slots: { query: "" } },
  description: "Play or queue music or a radio station. With no query, shuffle and repeat apply to what is playing",
  risk: "change",
  slots,
  run: (wish) => withMusic((deck) => (wish.kind === "station" ? playRadio(wish, deck) : playMusic(wish, deck))),
});
