import { keepLed } from "../adapters/hardware/leds.ts";
import type { Looks } from "../adapters/hardware/pixels.ts";
import { keepRing } from "../adapters/hardware/spi-ring.ts";
import { contextOf, duesOf } from "../assistant/household.ts";
import type { Hub } from "../assistant/hub.ts";
import { isQuiet } from "../core/quiet-hours.ts";
import type { Settings } from "../core/settings.ts";
import { lookOf, type Scene } from "../turn/light.ts";
import type { Job } from "./hardware-keepers.ts";

const TIMER_TICK_MS = 1000;
const QUIET_TICK_MS = 60_000;

/** The lights that are wired to the header. An LED gives way to an input on the same line. */
export function lampJobs(settings: Settings, looks: Looks, inputs: string[]): Job[] {
  const { "lights.ring": kind, "lights.device": device, "lights.count": count } = settings;
  const jobs: Job[] = [];
  if (kind !== "none") {
    const detail = `${device} takes frames for ${count} ${kind.toUpperCase()} LEDs.`;
    jobs.push({ part: "light ring", detail, run: (keeping) => keepRing({ kind, device, count }, looks, keeping) });
  }
  for (const role of ["mute", "status"] as const) {
    const line = settings[`lights.${role}Led`];
    const part = `${role} LED`;
    if (inputs.includes(line)) jobs.push(clash(part, line));
    else if (line !== "none")
      jobs.push({ part, detail: `${line} is being driven.`, run: (keeping) => keepLed(role, line, looks, keeping) });
  }
  return jobs;
}

export function clash(part: string, line: string): Job {
  const detail = `${line} already has a switch or a button on it. Give each its own line.`;
  return { part, detail, run: async ({ onTrouble }) => onTrouble(detail) };
}

/** Keeps the look up with the speaker. With no timer running and no quiet hours, it never wakes by itself. */
export function followScene(
  hub: Hub,
  looks: Looks,
  rest: () => Pick<Scene, "warning" | "setup" | "fault">,
): { update(): void; close(): void } {
  const { household } = hub;
  const { clock } = household;
  let cancel = (): void => {};
  let closed = false;

  function update(): void {
    if (closed) return;
    const settings = household.settings();
    const timer = duesOf(household, contextOf(household)).find(({ kind, inMs }) => kind === "timer" && inMs > 0);
    const timerLeft = timer && timer.inMs / (1000 * Number(timer.data.askedSeconds));
    const quiet = isQuiet(clock.wallMs(), settings);
    looks.show(lookOf({ ...hub.status(), ...rest(), timerLeft, quiet, brightness: settings["lights.brightness"] }));
    cancel();
    if (timer || settings["quiet.hours"]) cancel = clock.after(timer ? TIMER_TICK_MS : QUIET_TICK_MS, update);
  }

  const ends = [hub.onStatus(update), hub.onChange(update)];
  update();
  return {
    update,
    close() {
      closed = true;
      for (const end of [cancel, ...ends]) end();
    },
  };
}
