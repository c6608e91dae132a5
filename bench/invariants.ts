import { Command } from "commander";
import * as fc from "fast-check";
import { orders } from "../test/invariants/orders.ts";
import { play } from "../test/invariants/play.ts";

const options = new Command("node bench/invariants.ts")
  .description("Plays random orders of events to the speaker. One that breaks a rule is cut down and shown")
  .option("--orders <count>", "how many", Number, 500)
  .option("--seed <number>", "for all that is left to chance", Number, 1)
  .parse()
  .opts<{ orders: number; seed: number }>();

const seen = new Map<string, number>();
let events = 0;
await fc.assert(
  fc.property(orders, async (order) => {
    events += order.steps.length;
    const broken = await play(order, seen);
    if (broken.length) throw new Error(`Not allowed: ${broken.join(", ")}`);
  }),
  { numRuns: options.orders, seed: options.seed },
);
console.log(`${options.orders} orders of ${events} events broke no rule. These were seen, and were allowed:`);
for (const [what, count] of [...seen].sort()) console.log(`${String(count).padStart(8)} ${what}`);
