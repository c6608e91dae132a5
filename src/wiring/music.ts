import { openLibrary } from "../adapters/music/library.ts";
import { createPlayer } from "../adapters/music/player.ts";
import type { Mixer } from "../core/audio.ts";
import type { Music } from "../core/music.ts";
import { INDEX_IDLE_MS, wakeAhead } from "./ahead.ts";
import type { Part, PartOptions } from "./part.ts";

/** A stick is read when it is plugged in, so that it is known by the time that somebody asks. */
const STICKS_MS = 3000;

/** There is no mixer, and so no music, unless a speaker is running. */
export function openMusic(options: PartOptions, mixer: Mixer | undefined): Part<Music | undefined> {
  if (!mixer) return { port: undefined };
  const { settings, clock } = options;
  const player = createPlayer({ ...options, mixer });
  const library = openLibrary({
    ...options,
    entry: new URL("../workers/library.ts", import.meta.url),
    idleMs: INDEX_IDLE_MS,
    playing: () => player.now().mode === "playing",
  });
  let cancelLook = (): void => {};
  let stopWaking = (): void => {};

  function look(): void {
    cancelLook();
    library.follow();
    if (settings()["music.sticks"]) cancelLook = clock.after(STICKS_MS, look);
  }

  return {
    port: { library, player },
    attend(hub) {
      stopWaking = wakeAhead(hub, () => {
        look();
        library.wake();
      });
    },
    adjust(key) {
      if (key.startsWith("music.")) look();
    },
    close() {
      stopWaking();
      cancelLook();
      player.close();
      return library.close();
    },
  };
}
