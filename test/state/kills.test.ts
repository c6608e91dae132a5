import { expect, it } from "vitest";
import { runKills } from "../../bench/kills/rounds.ts";

it.runIf(process.platform === "linux")(
  "a real speaker loses nothing and still rings when a child and its servers are killed",
  async () => {
    const only = ["notes index", "broker", "LLM server"];
    const { killed, acknowledged, rings, failures } = await runKills({ seed: 1, kills: 3, only });
    expect({ failures, rings, killed: Object.keys(killed).sort() }).toEqual({
      failures: [],
      rings: 1,
      killed: only.sort(),
    });
    expect(acknowledged).toBeGreaterThan(2);
  },
  600_000,
);
