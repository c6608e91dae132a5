import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { descendantsOf, openRoom } from "../../bench/live-room.ts";
import { skillet } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quietly, speech } from "../support/speech.ts";

const noise = await quietly("tap", 20);

async function running(state, options = {}) {
  const room = openRoom({ state, noise, echo: true, ...options });
  onTestFinished(() => room.close("SIGKILL"));
  expect(await room.wait("ready"), room.log()).toBeDefined();
  return room;
}

const workersOf = (room) => descendantsOf(room.process.pid);
const isAlive = (pid) => {
  try {
    return !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
};

it("hears a timer set in one breath over a tap, confirms it, rings, and stops at a word (R14)", async () => {
  const state = scratchFolder();
  const room = await running(state, { settings: ["log.level=debug", "followUp=false"] });
  const { startS, endS } = await room.say(await speech("real-jarvis", "pasta-timer"));
  await room.wait("idle", startS);
  expect(room.events("action")).toMatchObject([
    { id: "timer.start", slots: { seconds: 540, name: "pasta" }, ok: true },
  ]);
  expect(room.events("reply")).toMatchObject([{ text: "Pasta timer set for 9 minutes." }]);
  expect(room.firstSoundS(endS)).toBeDefined();

  await skillet(state, "ask", "change the pasta timer to one second");
  const ring = await room.wait("ring");
  expect(ring).toMatchObject({ kind: "timer", name: "pasta" });
  await room.wait("idle", ring.atS + 0.5);
  await sleep(1500);
  const stop = await room.say(await speech("real-stop"));
  const stopped = await room.wait("action", stop.startS, 10);
  expect(stopped).toMatchObject({ id: "stop" });
  await sleep(2500);
  expect(room.firstSoundS(stopped.atS + 0.5)).toBeUndefined();

  const workers = workersOf(room);
  expect(await room.close()).toBe(0);
  expect(workers.filter(isAlive)).toEqual([]);
  expect(room.log()).not.toMatch(/pasta/i);
  const files = readdirSync(state)
    .map((name) => statSync(join(state, name)))
    .filter((found) => found.isFile());
  expect(files.filter(({ mode, size }) => mode & 0o077 || size > 30_000)).toEqual([]);
});

it("R20, R21: neither wakes, stops nor answers itself", async () => {
  const state = scratchFolder();
  const room = await running(state);
  await skillet(state, "say", "Hello. Jarvis, set a timer for five minutes. Stop. That is all I have to say.");
  const said = await room.wait("reply");
  expect((await room.wait("idle", said.atS)).atS - said.atS).toBeGreaterThan(3);
  expect(room.events("wake")).toEqual([]);

  const { startS } = await room.say(await speech(1.5, "real-jarvis", 0.2, "real-what-time"));
  await room.wait("idle", startS);
  expect(room.events("action").map(({ id }) => id)).toEqual(["clock.time"]);
  expect(room.events("heard")).toHaveLength(1);
});

it("R11: rings after being killed mid-timer, and goes on ringing while its model processes are killed", async () => {
  const state = scratchFolder();
  const first = await running(state);
  await skillet(state, "ask", "set an egg timer for three seconds and set a rice timer for an hour");
  const before = JSON.parse((await skillet(state, "export")).out).timers.at(-1);
  const orphans = workersOf(first);
  await first.close("SIGKILL");

  const room = await running(state);
  expect(orphans.filter(isAlive)).toEqual([]);
  expect(await room.wait("ring")).toMatchObject({ name: "egg" });
  const after = JSON.parse((await skillet(state, "export")).out).timers.at(-1);
  expect(Math.abs(Date.parse(after.endsAt) - Date.parse(before.endsAt))).toBeLessThan(100);

  const killedS = room.nowS();
  for (const worker of workersOf(room)) process.kill(worker, "SIGKILL");
  while (!room.log().includes("listening process is running again")) await sleep(50);
  await room.wait("idle", killedS);
  await sleep(1000);
  expect(room.firstSoundS(killedS + 0.3)).toBeDefined();
  const { startS } = await room.say(await speech("real-jarvis", 0.2, "real-stop"));
  expect(await room.wait("action", startS, 10)).toMatchObject({ id: "stop" });
});
