import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Much of the time goes on waiting for real servers and real-time sound.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // No test looks for a language model server that it did not start itself.
    env: { ORT_DISABLE_TELEMETRY: "1", SKILLET_LLM_PORTS: "" },
  },
});
