import { randomInt } from "node:crypto";
import type { Hub } from "../../assistant/hub.ts";
import { allowance, type Limit } from "../allowance.ts";
import { Refused } from "../refusal.ts";

export const DIGITS = 6;
const CODE_MS = 300_000;
const TRIES_A_CODE = 5;
/** Long enough to say it. */
const PAUSE_MS = 20_000;
const HOUR_MS = 3_600_000;
/** For all browsers together, as one can change its address. A day's guesses succeed once in 67,000 days. */
const SAYINGS: Limit[] = [
  { most: 4, withinMs: HOUR_MS },
  { most: 8, withinMs: 24 * HOUR_MS },
];
const GUESSES: Limit = { most: 15, withinMs: 24 * HOUR_MS };
const WAY_OUT = "Try later, or get a code from a paired browser or with `skillet web pair`.";

export interface Pairing {
  /** For anyone: says the code aloud, within the limits. Gives the seconds for which it is good. */
  announce(): number;
  /** For the owner: a code to show, with tries of its own whatever others have used up. */
  offer(): { code: string; expiresInSeconds: number };
  /** Throws unless it is the code, which then cannot be used again. */
  redeem(given: string): void;
  /** A code waits to be heard in the room. */
  announcing(): boolean;
  /** The hub with no code in its events, for whatever passes those on. */
  discreet: Hub;
}

interface Code {
  digits: string;
  endMs: number;
  tries: number;
}

export function createPairing(hub: Hub): Pairing {
  const { clock } = hub.household;
  const codes: { spoken?: Code; shown?: Code } = {};
  const said = allowance(clock, ...SAYINGS);
  const pause = allowance(clock, { most: 1, withinMs: PAUSE_MS });
  const wrong = allowance(clock, GUESSES);
  let sayings: string[] = [];

  const isGood = (code: Code | undefined): code is Code => !!code && code.tries > 0 && clock.steadyMs() < code.endMs;
  const secondsOf = ({ endMs }: Code): number => Math.round((endMs - clock.steadyMs()) / 1000);
  const isSecret = (text: string): boolean => sayings.some((saying) => text.includes(saying));
  const newCode = (): Code => ({
    digits: String(randomInt(10 ** DIGITS)).padStart(DIGITS, "0"),
    endMs: clock.steadyMs() + CODE_MS,
    tries: TRIES_A_CODE,
  });

  return {
    announce() {
      const waitMs = Math.max(said.waitMs(), wrong.waitMs());
      if (waitMs > 0) throw new Refused("busy", `There have been too many tries at pairing. ${WAY_OUT}`, waitMs);
      if (!pause.take())
        throw new Refused("busy", "The speaker has only just said a code. Wait a moment.", pause.waitMs());
      said.take();
      const code = isGood(codes.spoken) ? { ...codes.spoken, endMs: clock.steadyMs() + CODE_MS } : newCode();
      codes.spoken = code;
      const digits = [...code.digits].join(", ");
      sayings = [...sayings.slice(-3), digits];
      hub.say(hub.worded([{ key: "web.code", data: { digits } }]));
      return secondsOf(code);
    },
    offer() {
      codes.shown = newCode();
      return { code: codes.shown.digits, expiresInSeconds: secondsOf(codes.shown) };
    },
    redeem(given) {
      const open = [wrong.waitMs() ? undefined : codes.spoken, codes.shown].filter(isGood);
      if (!open.length) throw new Refused("stale", "That code has run out. Ask for a new one.");
      const right = open.find(({ digits }) => digits === given.replace(/\D/g, ""));
      if (right) {
        right.tries = 0;
        said.reset();
        pause.reset();
        return;
      }
      wrong.take();
      const left = Math.max(...open.map((code) => --code.tries));
      const advice = left ? `${left} ${left > 1 ? "tries" : "try"} left.` : "Ask for a new one.";
      throw new Refused(left ? "invalid" : "stale", `That is not the code. ${advice}`);
    },
    announcing: () => isGood(codes.spoken),
    discreet: {
      ...hub,
      onEvent: (listener) => hub.onEvent((event) => ("text" in event && isSecret(event.text)) || listener(event)),
      onSaying: (listener) => hub.onSaying((saying) => isSecret(saying.text) || listener(saying)),
    },
  };
}
