import { isDeepStrictEqual } from "node:util";
import { edit, type Store } from "../../core/draft.ts";
import { type Description, knownDevices } from "../../core/home.ts";

/**
 * Stores the list of devices, and says whether it has changed. A link that is away keeps the devices that it had, so
 * that they are still understood.
 */
export function storeDevices(
  store: Store,
  live: readonly Description[],
  isAway: (link: Description["link"]) => boolean,
): boolean {
  const ids = new Set(live.map(({ id }) => id));
  return edit(store, (data) => {
    const [old] = data.all(knownDevices);
    const kept = old?.descriptions.filter(({ id, link }) => isAway(link) && !ids.has(id)) ?? [];
    const descriptions = JSON.parse(JSON.stringify([...live, ...kept]));
    if (isDeepStrictEqual(descriptions, old?.descriptions ?? [])) return false;
    if (old) data.put(knownDevices, { id: old.id, descriptions });
    else data.add(knownDevices, { descriptions });
    return true;
  });
}
