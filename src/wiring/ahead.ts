import type { Hub } from "../assistant/hub.ts";

/** An index outlasts a visit to the kitchen, and then gives its memory back. */
export const INDEX_IDLE_MS = 900_000;
/** Listening and the voice load first. */
export const AFTER_START_MS = 10_000;

/**
 * Wakes a folder's index shortly after the start, to read what is new, and whenever somebody begins to speak, so that it
 * has loaded by the end of the sentence. Returns how to end that.
 */
export function wakeAhead(hub: Hub, wake: () => void): () => void {
  const cancel = hub.household.clock.after(AFTER_START_MS, wake);
  const unwatch = hub.onStatus(({ phase }) => phase === "listening" && wake());
  return () => {
    cancel();
    unwatch();
  };
}
