import { watchLine } from "../adapters/hardware/gpio.ts";
import { latchName, readLatches, storeLatch } from "../adapters/hardware/latches.ts";
import { messageOf } from "../core/fault.ts";
import type { Latch } from "../core/hardware.ts";
import type { Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { Job } from "./hardware-keepers.ts";

type Wired = Extract<Latch, { line: string }>;

interface Options {
  folder: string;
  /** As they are stored, where `muted` is the soft mute alone. */
  settings(): Settings;
  log: Log;
  /** Capture has to stop or start, at once. */
  onChange(): void;
  /** A hand has unmuted it, which ends a soft mute too. */
  onRelease(): void;
}

export interface HardMute {
  /** Why the microphone is held off, if it is. */
  reason(): string | undefined;
  /** A switch has yet to be read, so nothing may be captured. */
  unsure(): boolean;
  holds(latch: Latch): boolean;
  /** `byHand` is false for what was only found so. */
  set(latch: Latch, held: boolean, byHand: boolean): void;
  /** The lines to watch, by name. */
  jobs(): Map<string, Job>;
}

export function howToUnmute({ by, line }: Latch): string {
  if (by === "array") return "It was muted with the microphone array's button, and only that can unmute it.";
  return `It was muted with the ${by} on the speaker (${line}), and only that can unmute it.`;
}

/** What has muted it stays in charge of its line, whatever the settings have come to say. */
export function muteControls(latches: Latch[], settings: Settings): Wired[] {
  const all: Wired[] = [
    ...latches.filter((latch) => latch.by !== "array"),
    { by: "switch", line: settings["hardware.muteSwitch"] },
    { by: "button", line: settings["hardware.muteButton"] },
  ];
  return all.filter(({ line }, index) => line !== "none" && all.findIndex((other) => other.line === line) === index);
}

export function createHardMute({ folder, settings, log, onChange, onRelease }: Options): HardMute {
  let latches = readLatches(folder);
  /** For each switch that has been tried: null if it is being watched, or else what is wrong. */
  const tried = new Map<string, string | null>();
  const holds = (latch: Latch): boolean => latches.some((other) => latchName(other) === latchName(latch));
  const switches = (): Wired[] => muteControls(latches, settings()).filter(({ by }) => by === "switch");

  function set(latch: Latch, held: boolean, byHand: boolean): void {
    if (held === holds(latch)) return;
    latches = held ? [...latches, latch] : latches.filter((other) => latchName(other) !== latchName(latch));
    // Capture stops before anything waits for the card.
    onChange();
    try {
      storeLatch(folder, latch, held);
    } catch (error) {
      log.error(`A restart will not know how the mute ${latch.by} was left: ${messageOf(error)}`);
    }
    if (!held && byHand) onRelease();
  }

  const watchSwitch =
    (control: Wired): Job["run"] =>
    (keeping) => {
      keeping.signal.addEventListener("abort", () => tried.delete(control.line));
      function onTrouble(trouble?: string): void {
        keeping.onTrouble(trouble);
        tried.set(control.line, trouble ?? null);
        onChange();
      }
      return watchLine(control.line, { ...keeping, onTrouble }, (closed, edge) => set(control, closed, edge));
    };

  const watchButton =
    (control: Wired): Job["run"] =>
    (keeping) =>
      watchLine(control.line, keeping, (closed, edge) => {
        if (!closed || !edge) return;
        if (settings().muted && !holds(control)) onRelease();
        else set(control, !holds(control), true);
      });

  return {
    holds,
    set,
    unsure: () => switches().some(({ line }) => !tried.has(line)),
    reason() {
      if (latches[0]) return howToUnmute(latches[0]);
      const trouble = switches().flatMap(({ line }) => tried.get(line) ?? [])[0];
      return trouble && `It stays muted while its mute switch cannot be read. ${trouble}`;
    },
    jobs: () =>
      new Map(
        muteControls(latches, settings()).map((control) => [
          control.line,
          {
            part: `mute ${control.by}`,
            detail: `${control.line} is being watched.`,
            run: (control.by === "switch" ? watchSwitch : watchButton)(control),
          },
        ]),
      ),
  };
}
