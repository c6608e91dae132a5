import { Command } from "commander";
import { runKills } from "./kills/rounds.ts";

const { verbose, ...options } = new Command("node bench/kills.ts")
  .description("kills each process, server and device of a real speaker at random moments, on Linux")
  .option("--kills <count>", "how many", Number, 500)
  .option("--seed <number>", "settles the order and the moments", Number, 1)
  .option("--only <targets...>", "these alone, in equal shares")
  .option("--verbose", "print the speaker's log at the end")
  .parse()
  .opts<Parameters<typeof runKills>[0] & { verbose?: true }>();

const { killed, acknowledged, rings, failures, log } = await runKills({
  ...options,
  onRound: (names, failed) =>
    console.error([`${Math.round(process.uptime())} s: ${names.join(" + ")}`, ...failed].join("\n  FAILED ")),
});
if (verbose) console.error(log.join("\n"));
console.table(killed);
console.log(`${acknowledged} changes acknowledged, ${rings} timers rung, ${failures.length} failures`);
for (const failure of failures) console.log(failure);
// A request that was cut off may still be waiting for its answer.
process.exit(failures.length ? 1 : 0);
