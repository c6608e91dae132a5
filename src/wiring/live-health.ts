import { MUTED } from "../adapters/audio/check-sound.ts";
import type { Systemd } from "../adapters/systemd.ts";
import type { SoundStatus } from "../core/audio.ts";
import { isHeldMuted } from "../core/hardware.ts";
import type { Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { Hardware } from "./hardware.ts";

export interface Health {
  /** Takes up a change in a sound device. */
  note(status: SoundStatus): void;
  works(part: SoundStatus["part"]): boolean;
  deaf(): boolean;
  /** Brings the lights and the service's status up to date. */
  show(): void;
  ready(): void;
  findings(): Finding[];
}

interface Sources {
  settings(): Settings;
  /** A browser stands in for the microphone. */
  lent(): boolean;
  listening(): Finding;
  hardware: Hardware;
  systemd: Systemd;
}

/** How the running speaker is doing, for its lights, systemd and `doctor`. */
export function createHealth({ settings, lent, listening, hardware, systemd }: Sources): Health {
  const devices = new Map<string, Finding>();
  let ready = false;
  const fails = (part: SoundStatus["part"]): boolean => devices.get(part)?.status === "fail";
  const deaf = (): boolean => listening().status === "fail" || (fails("microphone") && !lent());

  function show(): void {
    hardware.setFault(deaf() || fails("speaker"));
    const muted = isHeldMuted(settings()) ? "Muted at the speaker" : "Muted";
    systemd.status(settings().muted ? muted : !ready ? "Starting" : deaf() ? "Not listening" : "Listening");
  }

  return {
    deaf,
    show,
    works: (part) => devices.get(part)?.status === "ok",
    note({ part, working, detail }) {
      devices.set(part, { part, status: working ? "ok" : "fail", detail });
      show();
    },
    ready() {
      ready = true;
      show();
      systemd.ready();
    },
    findings() {
      const sounds = new Map(devices);
      if (settings().muted) sounds.set("microphone", { ...MUTED, mend: hardware.mutedBecause() });
      return [...sounds.values(), listening(), ...hardware.findings()];
    },
  };
}
