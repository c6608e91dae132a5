import { Readable } from "node:stream";
import { Unplayable } from "../../core/music.ts";
import { type Download, type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import { PLAYLIST_FILE, playlistEntries } from "../../core/playlist.ts";

const MAX_PLAYLIST_DEPTH = 2;
const ENTRIES_TRIED = 3;
const MAX_TITLE_LENGTH = 150;

function isPlaylist({ url, headers }: Download): boolean {
  const type = String(headers["content-type"]);
  if (/mpegurl|scpls|xspf|ms-wax|^text\//i.test(type)) return true;
  return !/^audio\/|ogg/i.test(type) && PLAYLIST_FILE.test(url.pathname);
}

async function addressesIn({ text, url }: Download): Promise<string[]> {
  const playlist = await text();
  if (playlist.includes("#EXT-X-")) throw new Unplayable("segmented");
  // A line of an error page would pass for a relative address.
  const entries = (await playlistEntries(playlist)).filter((entry) => /^https?:|^\S+$/i.test(entry));
  return entries.slice(0, ENTRIES_TRIED).flatMap((entry) => URL.parse(entry, url.href)?.href ?? []);
}

/** Takes out the titles that a server puts in after every `interval` bytes of sound. */
async function* withoutTitles(body: Readable, interval: number, onTitle: (title: string) => void) {
  let soundLeft = interval;
  let held = Buffer.alloc(0);
  for await (const chunk of body) {
    held = Buffer.concat([held, chunk]);
    while (held.length) {
      const length = soundLeft ? Math.min(soundLeft, held.length) : 1 + 16 * held[0]!;
      if (length > held.length) break;
      const piece = held.subarray(0, length);
      held = held.subarray(length);
      if (soundLeft) {
        soundLeft -= length;
        yield piece;
        continue;
      }
      soundLeft = interval;
      const title = /StreamTitle='(.*?)';/s.exec(piece.toString("utf8", 1))?.[1];
      if (title !== undefined)
        onTitle(
          title
            .replace(/[\s\p{C}]+/gu, " ")
            .trim()
            .slice(0, MAX_TITLE_LENGTH),
        );
    }
  }
}

/** A station's encoded sound, by way of any playlists. */
export async function openStream(
  url: string,
  network: Network,
  errand: Errand,
  onTitle: (title: string) => void,
  depth = 0,
): Promise<Readable> {
  const download = await network.get(url, errand, { "icy-metadata": "1" });
  if (!isPlaylist(download)) {
    const interval = Number.parseInt(String(download.headers["icy-metaint"]), 10);
    return interval > 0
      ? Readable.from(withoutTitles(download.body, interval, onTitle), { objectMode: false })
      : download.body;
  }
  const entries = (await addressesIn(download)).filter(() => depth < MAX_PLAYLIST_DEPTH);
  const onward = { ...errand, untrusted: errand.untrusted || download.outside };
  for (const [n, entry] of entries.entries()) {
    try {
      return await openStream(entry, network, onward, onTitle, depth + 1);
    } catch (error) {
      if (!(error instanceof NetworkFailure) || n === entries.length - 1) throw error;
    }
  }
  throw new Unplayable("noSound");
}
