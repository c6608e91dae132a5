import type { Family } from "./family.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./oracle.ts";

type Mishaps = Record<string, (family: Family) => Promise<void>>;

export async function powerCut({ restart, oracle, house: { clock } }: Family, offMs: number): Promise<void> {
  await restart(() => {
    clock.reboot(offMs);
    oracle.onReboot();
  });
}

/** Each of these gives a new speaker, which would hide a leak in the old one. */
export const ENDINGS: Mishaps = {
  restart: ({ restart, house }) => restart(() => house.clock.skip(3000)),
  async "restart during a ring"({ pass, restart, house }) {
    await pass(DAY_MS, false);
    await restart(() => house.clock.skip(3000));
  },
  async "power cut over a ring"(family) {
    await family.pass(family.oracle.nextInMs() - 5000);
    await powerCut(family, 4 * MINUTE_MS);
  },
  "long power cut": (family) => powerCut(family, 2 * HOUR_MS),
  /** A Pi with no battery starts at the time when it stopped, until it reaches a time server. */
  async "start with a stale clock"(family) {
    await family.pass(MINUTE_MS);
    await family.quietFor(2 * MINUTE_MS);
    await powerCut(family, 0);
    await family.pass(30_000);
    await family.step(40 * MINUTE_MS);
  },
};

/** The clock is wrong by this much for a while. */
const wrongBy =
  (ms: number): Mishaps[string] =>
  async ({ step, pass }) => {
    await step(ms);
    await pass(20 * MINUTE_MS);
    await step(-ms);
  };

export const UPSETS: Mishaps = {
  "clock an hour ahead": wrongBy(HOUR_MS),
  "clock an hour behind": wrongBy(-HOUR_MS),
  "clock 90 s ahead": wrongBy(90_000),
  async "clock stepped back during a ring"({ pass, step }) {
    await pass(DAY_MS, false);
    await step(-5 * MINUTE_MS);
    await pass(10 * MINUTE_MS);
    await step(5 * MINUTE_MS);
  },
  "network down": ({ withoutNetwork }) => withoutNetwork(20 * MINUTE_MS),
  async "mute switch"({ house, pass }) {
    house.muteSwitch(true);
    await pass(30 * MINUTE_MS);
    house.muteSwitch(false);
  },
};
