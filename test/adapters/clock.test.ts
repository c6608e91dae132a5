import { expect, test } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";

test("a callback is never early, can be cancelled, and may be months away", async () => {
  const fired = [];
  const cancelFar = systemClock.after(90 * 86_400_000, () => fired.push("far"));
  systemClock.after(1, () => fired.push("cancelled"))();
  const startMs = systemClock.steadyMs();
  await new Promise((resolve) => systemClock.after(20.5, resolve));
  cancelFar();
  expect(systemClock.steadyMs() - startMs).toBeGreaterThanOrEqual(20.5);
  expect(fired).toEqual([]);
});
