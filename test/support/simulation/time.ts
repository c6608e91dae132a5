import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setImmediate as nextTurn } from "node:timers/promises";
import { manualClock } from "../manual-clock.ts";

const UNDER_WAY = /^(Immediate|FSReq|CloseReq|WriteWrap|SimpleWriteWrap|ShutdownWrap|ConnectWrap)/;
/** Turns of the event loop in which a request over loopback gets there and back. */
const LOOPBACK_TURNS = 10;
const STEP_MS = 100;

/**
 * A manual clock that moves only while nothing real is under way: files, connections in memory, child processes and
 * whatever is given to `hold`. So no time limit is reached because the machine is slow.
 */
export function simulatedTime(startIso) {
  const held = new Set();
  function hold(work) {
    const over = work.then(
      () => held.delete(over),
      () => held.delete(over),
    );
    held.add(over);
    return work;
  }

  async function settle() {
    do await (held.size ? Promise.all(held).then(() => nextTurn()) : nextTurn());
    while (held.size || process.getActiveResourcesInfo().some((kind) => UNDER_WAY.test(kind)));
  }

  /** A program is waited for until it ends, and a worker until it has answered each message or has been killed. */
  function follow({ process: child }) {
    const ended = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    let owed = [];
    const owe = () => hold(new Promise((resolve) => (owed ? owed.push(resolve) : resolve())));
    owe();
    ended.then(() => {
      for (const resolve of owed) resolve();
      owed = undefined;
    });
    child.on("message", ({ kind }) => (kind === "up" || kind === "done") && owed?.shift()?.());
    queueMicrotask(() => {
      const { send, kill } = child;
      if (send) child.send = (...message) => owe() && send.apply(child, message);
      child.kill = (signal) => hold(ended) && kill.call(child, signal);
    });
  }
  subscribe("child_process", follow);

  const clock = manualClock(startIso, settle);
  return {
    clock,
    hold,
    settle,
    /** Lets a request over loopback arrive, and its answer too if that takes no time. */
    async breathe() {
      for (let turn = 0; turn < LOOPBACK_TURNS; turn++) await settle();
    },
    /** Lets time pass until the work is done. */
    async finish(work, mostMs = 120_000) {
      let over = false;
      work.then(
        () => (over = true),
        () => (over = true),
      );
      for (let ms = 0; ; ms += STEP_MS) {
        for (let turn = 0; turn < LOOPBACK_TURNS && !over; turn++) await settle();
        if (over) return work;
        if (ms >= mostMs) throw new Error(`It was not over after ${mostMs / 1000} s`);
        await clock.advance(STEP_MS);
      }
    },
    close: () => unsubscribe("child_process", follow),
  };
}
