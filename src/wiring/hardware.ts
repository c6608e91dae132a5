import { createLooks } from "../adapters/hardware/pixels.ts";
import { type OpenUsb, openUsb } from "../adapters/hardware/usb.ts";
import type { Speaker } from "../assistant/speaker.ts";
import { messageOf } from "../core/fault.ts";
import type { Clock, Finding, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { arrayJobOf } from "./hardware-array.ts";
import { type ButtonSetup, type Gesture, obey, watchActionButton } from "./hardware-button.ts";
import { createKeepers, type Job } from "./hardware-keepers.ts";
import { clash, followScene, lampJobs } from "./hardware-lights.ts";
import { createHardMute } from "./hardware-mute.ts";

/** A device that is only being opened again, or a model that is loading, is no fault to show. */
const FAULT_AFTER_MS = 5000;

interface Options {
  folder: string;
  /** As they are stored, where `muted` is the soft mute alone. */
  settings(): Settings;
  clock: Clock;
  log: Log;
  /** `mutedBecause` or `mayCapture` may have changed. Never called before `attend`. */
  onMute(): void;
  /** The microphone or the listening process does not work. */
  deaf(): boolean;
  usb?: OpenUsb;
}

export interface Hardware {
  /** Why a control on the speaker holds the microphone off, if one does. */
  mutedBecause(): string | undefined;
  mayCapture(): boolean;
  attend(speaker: Speaker, setup: ButtonSetup): void;
  /** Takes up a change to the settings. */
  adjust(): void;
  /** Whether it cannot hear, or cannot be heard. */
  setFault(failing: boolean): void;
  onDeadArray(): void;
  findings(): Finding[];
  close(): Promise<void>;
}

/** The buttons, switch, lights and microphone array of a running speaker. None of them has to be there. */
export function openHardware({ folder, settings, clock, log, onMute, deaf, usb = openUsb }: Options): Hardware {
  const looks = createLooks();
  const keepers = createKeepers(clock, log);
  let attended: { speaker: Speaker; setup: ButtonSetup; lights: ReturnType<typeof followScene> } | undefined;
  const scene = { warning: false, fault: false };
  let cancelFault: (() => void) | undefined;

  const mute = createHardMute({
    folder,
    settings,
    log,
    onChange() {
      onMute();
      adjust();
    },
    onRelease() {
      try {
        if (settings().muted && !mute.reason()) attended?.speaker.hub.household.outside.setSetting("muted", false);
      } catch (error) {
        log.error(`Could not unmute: ${messageOf(error)}`);
      }
    },
  });

  function onGesture(gesture: Gesture): void {
    const { speaker, setup, lights } = attended!;
    scene.warning = setup.state().resettable && gesture === "warning";
    lights.update();
    obey(gesture, speaker, setup, deaf);
  }

  function actionJobs(taken: string[]): Job[] {
    const [part, line] = ["action button", settings()["hardware.actionButton"]];
    if (line === "none") return [];
    if (taken.includes(line)) return [clash(part, line)];
    return [
      { part, detail: `${line} is being watched.`, run: (keeping) => watchActionButton(line, keeping, onGesture) },
    ];
  }

  const arrayJob = arrayJobOf({ looks, mute, openUsb: usb, clock, log });

  function adjust(): void {
    if (!attended) return;
    const controls = mute.jobs();
    const inputs = [...controls.keys(), settings()["hardware.actionButton"]].filter((line) => line !== "none");
    keepers.keep([
      ...controls.values(),
      ...actionJobs([...controls.keys()]),
      arrayJob,
      ...lampJobs(settings(), looks, inputs),
    ]);
    attended.lights.update();
  }

  return {
    mutedBecause: mute.reason,
    mayCapture: () => !settings().muted && !mute.reason() && !mute.unsure(),
    attend(speaker, setup) {
      attended = {
        speaker,
        setup,
        lights: followScene(speaker.hub, looks, () => ({ ...scene, setup: setup.state().phase !== "idle" })),
      };
      setup.onChange(attended.lights.update);
      adjust();
    },
    adjust,
    setFault(failing) {
      const show = (): void => {
        scene.fault = failing;
        attended?.lights.update();
      };
      if (failing) cancelFault ??= clock.after(FAULT_AFTER_MS, show);
      else if (cancelFault) {
        cancelFault();
        cancelFault = undefined;
        show();
      }
    },
    onDeadArray: arrayJob.onDead,
    // The array itself is examined by doctor, with a speaker running or without.
    findings: () => keepers.findings().filter(({ part }) => part !== arrayJob.part),
    async close() {
      cancelFault?.();
      attended?.lights.close();
      await keepers.close();
    },
  };
}
