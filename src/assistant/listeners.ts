import type { Change, Store } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Log } from "../core/ports.ts";

export interface Listeners<Value> {
  /** Returns how to stop listening. */
  add(listener: (value: Value) => void): () => void;
  /** They hear of it after the work at hand, which neither waits for them nor fails with them. */
  tell(value: Value): void;
}

export function createListeners<Value>(log: Log): Listeners<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    tell(value) {
      for (const listener of listeners) {
        Promise.resolve(value)
          .then((told) => listeners.has(listener) && listener(told))
          .catch((error: unknown) => log.error(`A listener failed: ${messageOf(error)}`));
      }
    },
  };
}

/** The store, telling of whatever is stored. */
export function watched<Open extends Store>(
  store: Open,
  log: Log,
): Open & { onChange: Listeners<readonly Change[]>["add"] } {
  const listeners = createListeners<readonly Change[]>(log);
  return {
    ...store,
    onChange: listeners.add,
    commit(changes) {
      store.commit(changes);
      if (changes.length) listeners.tell(changes);
    },
  };
}
