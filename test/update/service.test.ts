import { expect, test } from "vitest";
import { serviceSpeaker } from "../../src/adapters/update/service.ts";

/** Time passes as fast as it is waited for. The functions are of the seconds gone. */
function service({ unit = () => "SubState=running\nNRestarts=0", health = [], timers = () => [] }) {
  let nowMs = 0;
  const clock = {
    steadyMs: () => nowMs,
    after(ms, callback) {
      nowMs += ms;
      callback();
    },
  };
  const owner = { export: async () => ({ timers: timers(nowMs / 1000) }), health: async () => health };
  return {
    ...serviceSpeaker({ state: "", clock, owner, run: async () => unit(nowMs / 1000) }),
    seconds: () => nowMs / 1000,
  };
}

test("a release that starts slowly and has no microphone is healthy", async () => {
  const unit = (seconds) => `SubState=${seconds < 100 ? "start" : "running"}\nNRestarts=0`;
  await expect(service({ unit, health: [{ part: "microphone", status: "fail" }] }).prove()).resolves.toBeUndefined();
});

test("a release is not blamed for the restarts of the one before", async () => {
  const unit = (seconds) =>
    seconds < 1 ? "SubState=dead\nNRestarts=1\nJob=70" : "SubState=running\nNRestarts=0\nJob=";
  await expect(service({ unit }).prove()).resolves.toBeUndefined();
});

test.each([
  ["never gets ready", { unit: () => "SubState=start\nNRestarts=0" }, "not ready"],
  ["crashes at once", { unit: () => "SubState=auto-restart\nNRestarts=0" }, "crashed"],
  [
    "hangs until the watchdog restarts it",
    { unit: (seconds) => `SubState=running\nNRestarts=${Number(seconds > 32)}` },
    "hung",
  ],
  ["cannot listen", { health: [{ part: "listening", status: "fail", detail: "No model" }] }, "No model"],
])("R51: a release that %s is not", async (_, fault, reason) => {
  await expect(service(fault).prove()).rejects.toThrow(reason);
});

test("waits for a timer that is about to ring, and not for a paused or a long one", async () => {
  const others = [
    { paused: true, secondsLeft: 5 },
    { paused: false, secondsLeft: 7200 },
  ];
  const speaker = service({
    timers: (seconds) => [...others, ...(seconds < 300 ? [{ secondsLeft: 300 - seconds }] : [])],
  });
  await speaker.whenFree();
  expect(speaker.seconds()).toBe(300);
});
