import { LRUCache } from "lru-cache";
import type { Mixer } from "../../core/audio.ts";
import { messageOf } from "../../core/fault.ts";
import { type Earlier, nextIndex, type Player, type Programme, stopped, Unplayable } from "../../core/music.ts";
import { type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { pause } from "../../core/within.ts";
import { type Decoder, decode } from "./decoder.ts";
import { openStream } from "./stream.ts";

/** With no sound for this long, a source counts as dead, whether it is starting or has been playing. */
const SILENCE_MS = 6000;
const UNREADABLE_IN_A_ROW = 10;
/** The waits before each attempt to get a station back: about ten minutes in all. */
const RECONNECT_MS = [500, 1000, 2000, 4000, 8000, ...Array(39).fill(15_000)];
const PROGRAMMES_KEPT = 20;

export interface PlayerOptions {
  mixer: Pick<Mixer, "rate" | "music">;
  network: Network;
  clock: Clock;
  log: Log;
}

/** One track, or one connection to a station. */
interface Playback {
  decoder: Decoder;
  end(): void;
  samples: number;
  title?: string;
}

/** Only what plays has a process or a connection. Resuming starts the file again at its place. */
export function createPlayer({ mixer, network, clock, log }: PlayerOptions): Player & { close(): void } {
  let programme: Programme = { mode: "stopped", tracks: [], index: 0, atSeconds: 0, repeat: "off" };
  let playback: Playback | undefined;
  /** The start that a request waits for, and the one that the player makes by itself when a sound ends. */
  let asked = new AbortController();
  let own = new AbortController();
  const earlier = new LRUCache<number, Earlier>({ max: PROGRAMMES_KEPT });
  // Steps to undo outlive a restart, and must not then find another programme under their number.
  let lastId = Math.round(clock.wallMs());

  const now = (): Programme => ({
    ...programme,
    atSeconds: programme.atSeconds + (playback?.samples ?? 0) / mixer.rate,
  });

  function silence(): void {
    const ended = playback;
    playback = undefined;
    mixer.music(undefined);
    ended?.end();
  }

  /** Gets sound ready, without touching what plays. */
  async function prepare({ radio, tracks, index, atSeconds }: Programme, wanted: AbortSignal): Promise<Playback> {
    if (wanted.aborted) throw new Unplayable("noSound");
    const life = new AbortController();
    const end = (): void => life.abort();
    const prepared: Omit<Playback, "decoder"> = { end, samples: 0 };
    wanted.addEventListener("abort", end);
    let cancelLimit = (): void => {};
    try {
      const input = radio
        ? await openStream(
            radio.url,
            network,
            {
              ...radio,
              service: "radio",
              question: { key: "consent.radio", data: { name: radio.name } },
              signal: life.signal,
            },
            (title) => Object.assign(prepared, { title: title || undefined }),
          )
        : { path: tracks[index]!.path, atSeconds };
      const decoder = decode(input, mixer.rate, life.signal);
      cancelLimit = clock.after(SILENCE_MS, end);
      await decoder.ready;
      return Object.assign(prepared, { decoder });
    } catch (error) {
      end();
      throw error;
    } finally {
      cancelLimit();
      wanted.removeEventListener("abort", end);
    }
  }

  /** Resolves when the mixer has taken the first sound, or it is over. */
  function begin(next: Programme, prepared: Playback): Promise<void> {
    silence();
    [programme, playback] = [next, prepared];
    const flowing = Promise.withResolvers<void>();
    let cancelWatch = (): void => {};
    (function watch(before: number): void {
      if (prepared.samples === before) prepared.end();
      else cancelWatch = clock.after(SILENCE_MS, watch.bind(undefined, prepared.samples));
    })(-1);
    mixer.music((count) => {
      const samples = prepared.decoder.read(count);
      prepared.samples += samples?.length ?? 0;
      if (samples) flowing.resolve();
      return samples;
    });
    void prepared.decoder.ended.then(() => {
      cancelWatch();
      flowing.resolve();
      prepared.end();
      if (playback === prepared) void carryOn();
    });
    return flowing.promise;
  }

  /** Skips files that give no sound, which is also what seeking past the end of one does. */
  async function start(next: Programme, wanted: AbortSignal, triesLeft = UNREADABLE_IN_A_ROW): Promise<void> {
    let prepared: Playback;
    try {
      prepared = await prepare(next, wanted);
    } catch (error) {
      const unreadable = !next.radio && !wanted.aborted && error instanceof Unplayable && error.reason === "noSound";
      const after =
        unreadable && triesLeft > 1 && following({ ...next, repeat: next.repeat === "all" ? "all" : "off" });
      if (after) return start({ ...after, repeat: next.repeat }, wanted, triesLeft - 1);
      if (!unreadable || !next.atSeconds) throw error;
      return rest(finished(next));
    }
    // A request has the last word over the player's own next step.
    if (wanted !== own.signal) own.abort();
    return begin(next, prepared);
  }

  function rest(next: Programme): void {
    own.abort();
    silence();
    programme = next;
  }

  async function carryOn(): Promise<void> {
    silence();
    own = new AbortController();
    const { signal } = own;
    for (const waitMs of programme.radio ? RECONNECT_MS : [0]) {
      if (waitMs) await pause(clock, waitMs, signal);
      const next = programme.radio ? programme : following(programme);
      if (signal.aborted || !next) break;
      try {
        return await start(next, signal);
      } catch (error) {
        if (signal.aborted) return;
        const passing =
          error instanceof Unplayable || (error instanceof NetworkFailure && error.reason !== "forbidden");
        if (waitMs <= RECONNECT_MS[0]) log.warn(`The music broke off. ${messageOf(error)}`);
        if (!passing) break;
      }
    }
    if (!signal.aborted) rest(finished(programme));
  }

  return {
    now,
    onAir: () => ({ title: playback?.title, lost: programme.mode === "playing" && !playback }),
    async set(next, signal, keepPlace) {
      if (keepPlace) {
        programme = { ...next, atSeconds: programme.atSeconds };
        // Between two tracks, the one that is starting was chosen from the old queue.
        if (!playback && programme.mode === "playing" && !programme.radio) {
          own.abort();
          void carryOn();
        }
        return;
      }
      asked.abort();
      const mine = new AbortController();
      asked = mine;
      if (next.mode !== "playing") return rest(next);
      await start(next, AbortSignal.any([signal, mine.signal])).catch((error: unknown) => {
        throw mine.signal.aborted ? new Unplayable("overtaken") : error;
      });
    },
    remember(kept) {
      earlier.set(++lastId, kept);
      return lastId;
    },
    recall: (id) => earlier.get(id),
    close() {
      asked.abort();
      rest(finished(programme));
    },
  };
}

function following(programme: Programme): Programme | undefined {
  const index = nextIndex(programme);
  return index < programme.tracks.length ? { ...programme, index, atSeconds: 0 } : undefined;
}

const finished = (programme: Programme): Programme => ({ ...stopped(programme), atSeconds: 0 });
