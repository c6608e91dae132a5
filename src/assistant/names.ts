import { isDeepStrictEqual } from "node:util";
import { type Household, namesOf } from "./household.ts";

/** Gathering and taking up a long list's names takes a moment, which must not be the one in which a reply starts. */
const AFTER_REPLY_MS = 500;

/** Keeps the ears told of the household's own words. */
export interface Names {
  /** At once, as to ears that have just started. */
  send(): void;
  /** In a moment, and only if they have changed. */
  update(): void;
  close(): void;
}

export function createNames(household: Household, tell: (names: string[]) => void): Names {
  let sent: string[] | undefined;
  let cancel = (): void => {};

  function sendUnless(known: string[] | undefined): void {
    sent = namesOf(household);
    if (!isDeepStrictEqual(sent, known)) tell(sent);
  }

  return {
    send: () => sendUnless(undefined),
    update() {
      cancel();
      cancel = household.clock.after(AFTER_REPLY_MS, () => sendUnless(sent));
    },
    close: () => cancel(),
  };
}
