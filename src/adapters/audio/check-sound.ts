import type { Finding } from "../../core/ports.ts";
import { findDevices, probe } from "./alsa-programs.ts";
import type { Part, Trouble } from "./link.ts";
import { pipeTrouble } from "./pipes.ts";
import type { SoundDevices } from "./sound-card.ts";

/** A peak of three steps of a 16-bit sample: less than the hiss of a microphone that is turned up. */
const FAINT_DB = -80;
const CLIPPING_DB = -0.1;

export const MUTED: Finding = { part: "microphone", status: "warn", detail: "It is muted, and so is left closed." };

/** For `skillet doctor`. It opens the devices for a moment, so those that a running speaker holds are found busy. */
export function checkSound(devices: SoundDevices, muted = false): Promise<Finding[]> {
  return Promise.all([
    muted ? MUTED : devices.mic ? checkPipe("microphone", devices.mic) : checkAlsa("microphone", devices.micDevice),
    devices.speaker ? checkPipe("speaker", devices.speaker) : checkAlsa("speaker", devices.speakerDevice),
  ]);
}

function checkPipe(part: Part, path: string): Finding {
  const trouble = pipeTrouble(path);
  return trouble ? { part, status: "fail", ...trouble } : { part, status: "ok", detail: `${path} is a pipe.` };
}

async function checkAlsa(part: Part, setting: string): Promise<Finding> {
  const { signal } = new AbortController();
  const devices = await findDevices(part, setting, signal);
  if (!Array.isArray(devices)) return { part, status: "fail", ...devices };
  let first: Trouble | undefined;
  for (const device of devices) {
    const { name } = device;
    const found = await probe(part, device, signal);
    if (!("peak" in found)) {
      if (found.muted) return { part, status: "fail", detail: found.detail, mend: found.mend };
      first ??= found;
    } else if (first && devices[0]!.usb) {
      return { part, status: "warn", detail: `${first.detail} ${name} stands in for it.`, mend: first.mend };
    } else return part === "speaker" ? { part, status: "ok", detail: `${name} opens.` } : judgeLevel(name, found.peak);
  }
  return { part, status: "fail", ...first! };
}

export function judgeLevel(device: string, peak: number): Finding {
  const part = "microphone";
  const peakDb = 20 * Math.log10(peak);
  const detail = `${device} hears the room, peaking at ${Math.round(peakDb)} dB of full scale.`;
  if (peakDb < FAINT_DB) return { part, status: "warn", detail, mend: "Raise its capture level in `alsamixer`." };
  if (peakDb > CLIPPING_DB) return { part, status: "warn", detail, mend: "Lower its capture level in `alsamixer`." };
  return { part, status: "ok", detail };
}
