import { signal } from "@preact/signals";

const read = (): URLSearchParams => new URLSearchParams(location.hash.replace(/^#\/?([^?]*)\??/, "view=$1&"));

/** The address after its #, as in #/lists?at=shopping. */
const address = signal(read());
addEventListener("hashchange", () => (address.value = read()));

export const currentView = (): string => address.value.get("view") ?? "";
/** What is open inside the view. */
export const currentPlace = (): string | undefined => address.value.get("at") ?? undefined;

export const linkTo = (view: string, at?: string): string => `#/${view}${at ? `?${new URLSearchParams({ at })}` : ""}`;

export function go(view: string, at?: string): void {
  location.hash = linkTo(view, at);
}
