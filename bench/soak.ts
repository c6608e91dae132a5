import { Command, Option } from "commander";
import { skills } from "../src/skills/index.ts";
import { sizesKb } from "./footprint.ts";
import { CHANGES, live, type Plan, unsettledDays } from "./soak/month.ts";
import {
  countFunctions,
  MOST_A_DAY,
  MOST_FUNCTIONS_A_DAY,
  MOST_WAL_KB,
  type Sample,
  sampleOf,
  slopeOf,
} from "./soak/samples.ts";

/** Fewer say nothing of a slope. */
const LEAST_DAYS = 7;

const options = new Command("node bench/soak.ts")
  .description(
    "Lives with the speaker in simulated time, across a change of daylight saving. It needs Linux and ffmpeg",
  )
  .option("--days <count>", "how long", Number, 30)
  .option("--turns <count>", "how many requests", Number, 10_000)
  .option("--seed <number>", "for all that is left to chance", Number, 1)
  .option("--stride <seconds>", "how far time moves at once while no ring is near", Number, 120)
  .option("--no-processes", "without music, calendar, notes and commands, which start other programs")
  .addOption(new Option("--season <name>", "only one of the two").choices(Object.keys(CHANGES)))
  .parse()
  .opts<Pick<Plan, "days" | "turns" | "seed" | "processes"> & { season?: Plan["season"]; stride: number }>();

const counted = (counts: Iterable<[string, number]>): string =>
  Array.from(counts, ([name, count]) => `${name} ${Math.round(count)}`).join(", ");
const row = (cells: unknown[]): void => console.log(cells.map((cell) => String(cell).padStart(12)).join(""));

const unsettled = unsettledDays(options.days);
const isLong = options.days - unsettled >= LEAST_DAYS;

for (const season of options.season ? [options.season] : (Object.keys(CHANGES) as Plan["season"][])) {
  const samples: Sample[] = [];
  const functions: number[] = [];
  let [files, shown] = ["", 0];
  row([season, ...Object.keys(MOST_A_DAY), "walKb"]);
  const { tally, ways, actions, mishaps, faults } = await live({
    ...options,
    season,
    strideMs: 1000 * options.stride,
    async onDay(day, { house, faults }) {
      samples.push(await sampleOf(house));
      if (isLong && (day === unsettled + 1 || day === options.days)) functions.push(countFunctions());
      files = counted(Object.entries(sizesKb(house.folder)));
      row([`day ${day}`, ...Object.values(samples.at(-1)!)]);
      for (const fault of faults.slice(shown)) console.log(fault);
      shown = faults.length;
    },
  });

  if (samples.some(({ walKb }) => walKb > MOST_WAL_KB)) faults.push("the database's log outgrew its ceiling");
  const settled = samples.slice(unsettled);
  if (isLong) {
    const slopes = Object.entries(MOST_A_DAY).map(([name, most]) => {
      const slope = slopeOf(settled.map((sample) => sample[name as keyof Sample]));
      if (slope > most) faults.push(`${name} grows by ${slope.toFixed(1)} a day`);
      return slope.toFixed(1);
    });
    row(["a day", ...slopes]);
    console.log(`functions alive, which every listener is: ${functions.join(" and in the end ")}`);
    if (functions[1]! - functions[0]! > MOST_FUNCTIONS_A_DAY * settled.length) faults.push("functions pile up");
  } else console.log("That is too few days to judge the slopes.");
  const unused = skills.flatMap(({ name, actions: own }) => (own.some(({ id }) => actions.has(id)) ? [] : name));
  console.log(`${counted(Object.entries(tally))}\nways in: ${counted(ways)}\nmishaps: ${counted(mishaps)}`);
  console.log(`${actions.size} actions ran; skills with none: ${unused.join(", ")}\nfiles in kB: ${files}`);
  console.log([...faults.slice(shown), `${faults.length} faults\n`].join("\n"));
  if (faults.length) process.exitCode = 1;
}
