import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { superviseWorker } from "../../src/adapters/worker.ts";
import { manualClock } from "../support/manual-clock.ts";

const ECHO = new URL("../support/echo-worker.ts", import.meta.url);
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

function supervised(start = () => "fine", entry = ECHO) {
  const [clock, received, downs, warnings] = [manualClock(), [], [], []];
  const worker = superviseWorker({
    name: "echo",
    entry,
    start,
    clock,
    log: { info() {}, warn: (line) => warnings.push(line) },
    onMessage: (message) => received.push(message),
    onDown: (cause) => downs.push(cause),
  });
  onTestFinished(() => worker.close());
  return { worker, clock, received, downs, warnings };
}

test("carries sound both ways, in order, once it is up", async () => {
  const { worker, received } = supervised();
  expect(worker.send("early")).toBe(false);
  await worker.ready;
  const messages = [{ samples: Float32Array.of(0.5, -1) }, "second"];
  expect(messages.map(worker.send)).toEqual([true, true]);
  await until(() => expect(received).toEqual(messages));
});

test.each([
  ["is killed", (worker) => process.kill(worker.pid, "SIGKILL"), "it was ended by SIGKILL"],
  ["throws", (worker) => worker.send("throw"), "a bug"],
])("restarts a worker that %s", async (_, harm, cause) => {
  const { worker, clock, downs, received } = supervised();
  await worker.ready;
  harm(worker);
  await until(() => expect(downs).toEqual([cause]));
  await clock.advance(100);
  await worker.ready;
  worker.send("again");
  await until(() => expect(received).toEqual(["again"]));
});

test.each(["spin", "stall"])("bounds the queue of a worker that hangs (%s), and replaces it", async (hang) => {
  const { worker, clock, downs } = supervised();
  await worker.ready;
  const { pid } = worker;
  worker.send(hang);
  expect(Array.from({ length: 1000 }, () => worker.send("more")).filter(Boolean)).toHaveLength(249);
  await clock.advance(10_100);
  expect(downs).toEqual(["it did not answer for 10 s"]);
  await worker.ready;
  await until(() => expect(() => process.kill(pid, 0)).toThrow());
});

test("notices a worker that freezes while idle", async () => {
  const { worker, clock, downs } = supervised();
  await worker.ready;
  process.kill(worker.pid, "SIGSTOP");
  await clock.advance(10_000);
  expect(downs).toEqual(["it did not answer for 10 s"]);
});

test("names the cause of a failed load once, backs off, and recovers", async () => {
  let first = "bad model";
  const { worker, clock, warnings } = supervised(() => first);
  await expect(worker.ready).rejects.toThrow("The echo process could not start: the model file is not ONNX");
  await clock.advance(100);
  await expect(worker.ready).rejects.toThrow("not ONNX");
  await clock.advance(199);
  expect(worker.pid).toBeUndefined();
  expect(warnings).toHaveLength(1);
  first = "fine";
  worker.restart();
  await worker.ready;
  expect(worker.send("hello")).toBe(true);
});

test("names a module that cannot be loaded", async () => {
  const { worker } = supervised(undefined, new URL("missing.ts", ECHO));
  await expect(worker.ready).rejects.toThrow(/Cannot find module.*missing/);
});

test("gives up on a start that takes too long", async () => {
  const { worker, clock } = supervised(() => "slow");
  const { ready } = worker;
  await clock.advance(120_000);
  await expect(ready).rejects.toThrow("not ready after 120 s");
});

test("outlives Ctrl-C, and stays down once closed", async () => {
  const { worker, clock, received, downs } = supervised();
  await worker.ready;
  const { pid } = worker;
  process.kill(pid, "SIGINT");
  worker.send("still here");
  await until(() => expect(received).toEqual(["still here"]));
  await worker.close();
  await clock.advance(60_000);
  expect(() => process.kill(pid, 0)).toThrow();
  expect([worker.pid, worker.send("late"), downs]).toEqual([undefined, false, []]);
});

test("exits when its parent is killed", async () => {
  // The worker inherits the parent's output, so the pipe closes only when both have gone.
  const script = `const child = child_process.fork(new URL(${JSON.stringify(ECHO)}), { execArgv: [] });
    child.send({ kind: "start" });
    child.on("message", () => console.log("up"));`;
  const parent = spawn(process.execPath, ["-e", script]);
  await once(parent.stdout, "data");
  parent.kill("SIGKILL");
  expect(await once(parent, "close")).toEqual([null, "SIGKILL"]);
});
