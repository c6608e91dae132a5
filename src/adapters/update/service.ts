import { Fault } from "../../core/fault.ts";
import type { Owner } from "../../core/owner.ts";
import type { Clock } from "../../core/ports.ts";
import { RING_MS } from "../../core/skill.ts";
import { pause } from "../../core/within.ts";
import type { Speaker } from "./install.ts";

const UNIT = "skillet.service";
const LOOK_MS = 2000;
const START_MS = 180_000;
/** Longer than the watchdog takes to notice a hang. */
const WATCH_MS = 40_000;
/** A trial and the return from it are over by then. */
const CLEAR_MS = 600_000;
/** A reminder that repeats every few minutes never leaves such a gap. After an hour, one for a restart will do. */
const HURRIED = { afterMs: 3_600_000, clearMs: 60_000 };
const BUSY_LOOK_MS = 30_000;

interface Options {
  state: string;
  clock: Clock;
  owner: Pick<Owner, "export" | "health" | "rings">;
  /** Gives what the program printed. */
  run(program: string, args: string[], input?: string): Promise<string>;
}

/** The speaker as a systemd service. */
export function serviceSpeaker({ state, clock, owner, run }: Options): Speaker {
  const systemctl = async (...args: string[]): Promise<void> =>
    void (await run("systemctl", ["--no-ask-password", ...args, UNIT]));

  async function isReady(): Promise<boolean> {
    const shown = await run("systemctl", ["show", "--property=SubState,NRestarts,Job", UNIT]);
    // Until the start is carried out, what is shown is of the release before.
    if (/^Job=\d/m.test(shown) && /^SubState=(dead|failed)$/m.test(shown)) return false;
    if (/^(SubState=(auto-restart|failed)|NRestarts=[1-9])/m.test(shown)) throw new Fault("It crashed or hung.");
    return /^SubState=running$/m.test(shown);
  }

  return {
    state,
    async whenFree() {
      for (let waitedMs = 0; ; waitedMs += BUSY_LOOK_MS) {
        const clearMs = waitedMs < HURRIED.afterMs ? CLEAR_MS : HURRIED.clearMs;
        // A speaker that does not answer rings nothing, and the update may be its cure.
        const rings = await owner.rings().catch(() => []);
        if (!rings.some((inMs) => inMs > -RING_MS && inMs < clearMs)) return;
        await pause(clock, BUSY_LOOK_MS);
      }
    },
    stop: () => systemctl("stop"),
    start: () => systemctl("--no-block", "start"),
    async prove() {
      const startedMs = clock.steadyMs();
      while (!(await isReady())) {
        if (clock.steadyMs() - startedMs > START_MS) throw new Fault(`It was not ready after ${START_MS / 1000} s.`);
        await pause(clock, LOOK_MS);
      }
      for (let watchedMs = 0; watchedMs < WATCH_MS; watchedMs += LOOK_MS) {
        await pause(clock, LOOK_MS);
        if (!(await isReady())) throw new Fault("It stopped.");
      }
      await owner.export();
      // A microphone or speaker that is unplugged is no fault of the release.
      const deaf = (await owner.health())?.find(({ part, status }) => part === "listening" && status === "fail");
      if (deaf) throw new Fault(deaf.detail);
    },
    async adopt(folder) {
      await run("skillet", ["--state", state, "import"], await run("skillet", ["--state", folder, "export"]));
    },
  };
}
