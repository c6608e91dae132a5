import { expect, test } from "vitest";
import { serviceSpeaker } from "../../src/adapters/update/service.ts";
import { liveOwner } from "../../src/wiring/live-owner.ts";
import { kitchen } from "../support/kitchen.ts";

/** Time passes as fast as it is waited for. The functions are of the seconds gone. */
function service({ unit = () => "SubState=running\nNRestarts=0", health = [], rings = async () => [] }) {
  let nowMs = 0;
  const clock = {
    steadyMs: () => nowMs,
    after(ms, callback) {
      nowMs += ms;
      callback();
      return () => {};
    },
  };
  const owner = { export: async () => ({}), rings: () => rings(nowMs / 1000), health: async () => health };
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

/** How many minutes an update waits in a kitchen that was told these at 15:00, and "stop" `stopAfter` minutes on. */
async function minutesWaited(requests, stopAfter = Infinity) {
  const k = kitchen();
  for (const text of requests) expect((await k.ask(text)).actions[0].ok, text).toBe(true);
  let stopped = false;
  const beganMs = k.clock.steadyMs();
  const speaker = service({
    async rings(seconds) {
      k.clock.skip(beganMs + 1000 * seconds - k.clock.steadyMs());
      if (!stopped && seconds >= 60 * stopAfter) stopped = !!(await k.ask("stop"));
      return liveOwner(k.household).rings();
    },
  });
  await speaker.whenFree();
  return speaker.seconds() / 60;
}

test.each([
  [["set a timer for 5 minutes"], 6, 6],
  [["set an alarm for 3:08 pm"], 9, 9],
  [["remind me in 2 minutes to stir the soup"], 3, 3],
  [["set an alarm for 3:08 pm every day"], Infinity, 18],
  [["set a timer for 1 minute"], Infinity, 11],
  [["set a timer for 5 minutes", "pause the timer", "set an alarm for 4 pm"], Infinity, 0],
])("after %j, stopped at minute %d, an update waits %d minutes", async (requests, stopAfter, minutes) => {
  expect(await minutesWaited(requests, stopAfter)).toBe(minutes);
});

test("a reminder every five minutes does not keep an update out for ever", async () => {
  const speaker = service({ rings: async (seconds) => [1000 * (300 - (seconds % 300))] });
  await speaker.whenFree();
  expect(speaker.seconds()).toBe(3600);
});
