import { type Action, defineAction, done, failed, reaching } from "../../core/action.ts";
import type { PowerVerb } from "../../core/programs.ts";
import { isPaused, leftMs, timers } from "../timer/countdown.ts";

function power(id: string, description: string, verb: PowerVerb): Action {
  return defineAction({
    id,
    description,
    risk: "confirm",
    irreversible: true,
    slots: {},
    run(_, context) {
      if (!context.settings["system.power"]) return failed("system.off");
      const running = context.data.all(timers).filter((timer) => !isPaused(timer) && leftMs(timer, context) > 0);
      const going = done(`${id}.going`, { timers: running.length || false });
      const refused = failed(`${id}.refused`);
      return reaching(
        async ({ programs }) => ((await programs.power(verb, refused.lines)) ? going : refused),
        going.lines,
      );
    },
  });
}

export const restart = power("system.restart", "Restart the speaker's machine", "reboot");
export const shutdown = power("system.shutdown", "Shut the speaker's machine down", "poweroff");
