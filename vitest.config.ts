import { defineConfig } from "vitest/config";

/** These play sound in real time or drive a browser, so each has the machine to itself. */
const LIVE = [
  "test/cli/speaker.test.ts",
  "test/engines/{languages,live}.test.ts",
  "test/hardware/live.test.ts",
  "test/page/**/*.test.ts",
  "test/setup/page.test.ts",
  "test/state/kills.test.ts",
  "test/web/running.test.ts",
];

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // No test looks for a language model server that it did not start itself.
    env: { ORT_DISABLE_TELEMETRY: "1", SKILLET_LLM_PORTS: "" },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: LIVE,
          maxWorkers: 3,
          sequence: { groupOrder: 0 },
        },
      },
      { extends: true, test: { name: "live", include: LIVE, maxWorkers: 1, sequence: { groupOrder: 1 } } },
    ],
  },
});
