import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { seeded } from "../../src/language/check/draw.ts";
import { simulatedHouse } from "../../test/support/simulation/house.ts";
import { TUNE } from "../../test/support/simulation/web-services.ts";
import { createFamily, type Family, type House } from "./family.ts";
import { ENDINGS, powerCut, UPSETS } from "./mishaps.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, nextAt } from "./oracle.ts";
import { EVERYDAY, setStanding, WITH_PROCESSES } from "./requests.ts";

/** When the clocks change in Rome. */
export const CHANGES = { spring: Date.UTC(2027, 2, 28, 1), autumn: Date.UTC(2027, 9, 31, 1) };
const WAKING_HOURS = { from: 7, until: 23 };

export interface Plan {
  season: keyof typeof CHANGES;
  days: number;
  turns: number;
  seed: number;
  strideMs: number;
  /** With music, a calendar, a notes folder and an owner's command. */
  processes: boolean;
  /** Called at 5 in the morning, with the number of days that are over. */
  onDay?(day: number, family: Family): Promise<void>;
}

/** The change of the clocks and every restart come within these first days. After them, one speaker runs on. */
export const unsettledDays = (days: number): number => Math.max(2, Math.ceil(days / 3));

async function furnished({ processes }: Plan, startMs: number): Promise<House> {
  const allowed = ["weather", "search", "recipes", "radio", "directory", "calendar"];
  const house = await simulatedHouse({
    startIso: new Date(startMs).toISOString(),
    settings: {
      ...Object.fromEntries(allowed.map((service) => [`consent.${service}`, "always"])),
      "quiet.hours": "22:00-07:00",
      ...(processes && {
        "calendar.links": "https://calendar.example/family.ics",
        commands: [{ phrases: ["back up the photos"], program: "true" }],
      }),
    },
  });
  const files = {
    "music/Tune.wav": TUNE,
    "notes/boiler.md": "# Boiler\n\nHold the flame button for five seconds to reset the boiler.\n",
    "workspace/plans.md": "Paint the shed in May.\n",
  };
  for (const [name, content] of Object.entries(processes ? files : {})) {
    mkdirSync(dirname(join(house.folder, name)), { recursive: true });
    writeFileSync(join(house.folder, name), content);
  }
  return house;
}

export async function live(plan: Plan): Promise<Family & { mishaps: Map<string, number> }> {
  const { season, days, turns, seed, strideMs, processes, onDay } = plan;
  const changeMs = CHANGES[season];
  const startMs = nextAt(changeMs - Math.ceil(unsettledDays(days) / 2) * DAY_MS, 5, 0);
  const house = await furnished(plan, startMs);
  const { clock, happenings } = house;
  const family = createFamily(house, seeded(seed), strideMs);
  const { pass, pick, random, tally, faults } = family;
  const episodes = [...EVERYDAY, ...(processes ? WITH_PROCESSES : [])].flatMap(([weight, episode]) =>
    Array<typeof episode>(weight).fill(episode),
  );
  const mishaps = new Map<string, number>();
  const passUntil = (wallMs: number): Promise<void> => pass(wallMs - clock.wallMs());
  happenings.on("complaint", (message: string) => house.world.plugged && faults.push(`logged: ${message}`));

  async function liveDay(day: number): Promise<void> {
    const [fromMs, untilMs] = Object.values(WAKING_HOURS).map((hour) => nextAt(clock.wallMs(), hour, 0));
    const unsettled = day < unsettledDays(days);
    const known = Object.entries({ ...UPSETS, ...(unsettled && ENDINGS) });
    const coming = known.filter(() => random() < (unsettled ? 0.6 : 0.3));
    const [before, wanted] = [tally.turns, Math.ceil((turns * (day + 1)) / days) - tally.turns];
    const share = (): number => (tally.turns - before) / wanted;
    for (let met = 0; share() < 1; ) {
      await passUntil(fromMs! + share() * (untilMs! - fromMs! - 3 * HOUR_MS) + 2 * MINUTE_MS * random());
      if (met < coming.length && met + 1 <= share() * (coming.length + 1)) {
        const [name, mishap] = coming[met++]!;
        mishaps.set(name, (mishaps.get(name) ?? 0) + 1);
        await mishap(family);
      }
      await family.quietFor(20_000);
      await pick(episodes)(family);
    }
    if (changeMs > clock.wallMs() && changeMs - clock.wallMs() < DAY_MS / 2) {
      // In autumn the clock now shows 2:10 for the second time, and 2:30 has rung already.
      await passUntil(changeMs + 10 * MINUTE_MS);
      await powerCut(family, MINUTE_MS);
    }
    await passUntil(nextAt(clock.wallMs(), 5, 0));
    await family.quietFor(MINUTE_MS);
  }

  try {
    await house.start();
    await house.pairTelegram();
    await clock.advance(10_000);
    await setStanding(family);
    for (let day = 0; day < days; day++) {
      await liveDay(day);
      await onDay?.(day + 1, family);
    }
  } finally {
    await house.close();
  }
  return { ...family, mishaps };
}
