import { expect, test } from "vitest";
import { benchOutput } from "../support/simulation/program.ts";

test.each(["spring", "autumn"])(
  "no ring is missed or doubled in two days around the %s change of the clocks",
  async (season) => {
    const output = await benchOutput(
      "soak",
      "--season",
      season,
      "--days",
      2,
      "--turns",
      50,
      "--stride",
      600,
      "--no-processes",
    );
    expect(output).toMatch(/rung [1-9]\d, .*missed 0, unexpected 0/);
    expect(output).toContain("\n0 faults");
  },
);
