import type { Launch } from "../adapters/programs/program.ts";
import type { Hub } from "../assistant/hub.ts";
import type { Finding } from "../core/ports.ts";
import type { PowerVerb, ProgramEnd, Programs } from "../core/programs.ts";
import { within } from "../core/within.ts";
import type { Part, PartOptions } from "./part.ts";

/** How long a running speaker waits for a program before it says that it will report back. */
const WAIT_MS = 5000;
/** With no speaker to report back, the program has to end within a slow effect's minute. */
const UNATTENDED_MS = 55_000;
const SYSTEMCTL_MS = 10_000;
const LOOK_MS = 1000;
const LONGEST_REPLY_MS = 20_000;

/** `systemctl` says whether the system took the order. */
export function openPrograms(
  { settings, clock, log }: Pick<PartOptions, "settings" | "clock" | "log">,
  systemctl = async (verb: PowerVerb): Promise<boolean> => {
    const end = await launch(
      { program: "systemctl", args: ["--no-ask-password", verb], limitMs: SYSTEMCTL_MS, sayOutput: false },
      clock,
    );
    return end.end === "exit" && end.code === 0;
  },
): Part<Programs> {
  let hub: Hub | undefined;
  const running = new Set<string>();
  const closing = new AbortController();
  let cancelPower = (): void => {};

  const port: Programs = {
    async run(command, later) {
      const key = JSON.stringify([command.program, command.args]);
      if (running.has(key)) return "already";
      running.add(key);
      const limitMs = Math.min(command.seconds * 1000, hub ? Infinity : UNATTENDED_MS);
      const ending = launch({ ...command, limitMs }, clock, closing.signal).finally(() => running.delete(key));
      if (!hub) return ending;
      const end = (await within(ending, WAIT_MS, clock)) ?? "running";
      if (end === "running")
        ending
          .then((last) => closing.signal.aborted || hub!.say(hub!.worded(later(last))))
          .catch(() => log.error("Could not say how a command ended."));
      return end;
    },

    async power(verb, refusal) {
      if (!hub) return systemctl(verb);
      const { status, say, worded } = hub;
      function look(waitedMs: number): void {
        if (waitedMs < LONGEST_REPLY_MS && (!waitedMs || ["thinking", "speaking"].includes(status().phase)))
          cancelPower = clock.after(LOOK_MS, () => look(waitedMs + LOOK_MS));
        else void systemctl(verb).then((taken) => taken || say(worded(refusal)));
      }
      cancelPower();
      look(0);
      return true;
    },
  };

  return {
    port,
    attend(given) {
      hub = given;
    },
    adjust(key) {
      if (key === "commands") hub?.refresh();
    },
    async examine() {
      const { commands, "system.power": power } = settings();
      const programs = new Set([...commands.map(({ program }) => program), ...(power ? ["systemctl"] : [])]);
      const { default: which } = await import("which");
      const findings = Array.from(programs, async (program): Promise<Finding> => {
        const path = await which(program, { nothrow: true });
        if (path) return { part: "commands", status: "ok", detail: `${path} can be run` };
        const mend = "Install it, make it executable, or give its full path.";
        return { part: "commands", status: "fail", detail: `${program} is missing or not executable`, mend };
      });
      return Promise.all(findings);
    },
    close() {
      cancelPower();
      closing.abort();
    },
  };
}

async function launch(what: Launch, clock: PartOptions["clock"], signal?: AbortSignal): Promise<ProgramEnd> {
  try {
    return await (await import("../adapters/programs/program.ts")).runProgram(what, clock, signal);
  } catch {
    // Some refusals to start are thrown, such as that of an argument with a null byte.
    return { end: "denied" };
  }
}
