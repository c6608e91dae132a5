import { SAMPLE_RATE } from "../../core/audio.ts";
import { findArrays, type MicArray } from "../hardware/arrays.ts";
import { NOT_INSTALLED, type Running, runProgram, startProgram, within } from "../hardware/program.ts";
import type { Part, Trouble } from "./link.ts";
import { pcmDecoder } from "./pcm.ts";

export const ALSA_SPEAKER_RATE = 48_000;

const PROGRAMS = { microphone: "arecord", speaker: "aplay" };

/** Short periods keep the delay low. The buffers only absorb stalls: `aplay` starts on its first period. */
const STREAM_OPTIONS = {
  microphone: [`--rate=${SAMPLE_RATE}`, "--period-time=16000", "--buffer-time=500000"],
  speaker: [`--rate=${ALSA_SPEAKER_RATE}`, "--period-time=10000", "--buffer-time=200000", "--start-delay=1"],
};

const LIST_LIMIT_MS = 2000;
const PROBE_LIMIT_MS = 1500;
const PROBE_SAMPLES = 4800;

export interface Device {
  /** As ALSA knows it. */
  name: string;
  usb: boolean;
  array?: MicArray;
}

export function startStream(part: Part, device: Device, signal: AbortSignal, ...options: string[]): Running {
  // Asked for fewer channels than an array has, ALSA would mix the raw ones in with the speech.
  const channels = (part === "microphone" && device.array?.channels) || 1;
  const format = ["--file-type=raw", "--format=S16_LE", `--channels=${channels}`];
  return startProgram(
    PROGRAMS[part],
    [`--device=${device.name}`, ...format, ...STREAM_OPTIONS[part], ...options],
    signal,
  );
}

/** The devices to try, best first. Cards go by name, because a card that is plugged in again may get another number. */
export async function findDevices(part: Part, setting: string, signal: AbortSignal): Promise<Device[] | Trouble> {
  const arrays = await findArrays();
  const arrayOf = (name: string): MicArray | undefined => {
    const id = /^(?:plug)?hw:(?:CARD=)?([^,]+)/.exec(name)?.[1];
    return arrays.find(({ card, number }) => id === card || id === number);
  };
  if (setting !== "auto") return [{ name: setting, usb: false, array: arrayOf(setting) }];
  const { output, complaint } = await runProgram(PROGRAMS[part], ["--list-devices"], within(LIST_LIMIT_MS, signal));
  if (NOT_INSTALLED.test(complaint)) return explain(part, setting, complaint);
  const cards = [...output.matchAll(/^card \d+: (\S+) .*, device (\d+): .*$/gm)].map(([line, card, number]) => {
    const name = `plughw:CARD=${card},DEV=${number}`;
    return { name, usb: line.includes("USB"), hdmi: /hdmi/i.test(line), array: arrayOf(name) };
  });
  // An array can cancel only the echo of what it plays itself, so it is the first choice as a speaker too.
  const plugged = cards.filter(({ usb }) => usb).sort((a, b) => Number(!a.array) - Number(!b.array));
  const others = cards.filter(({ usb }) => !usb).sort((a, b) => Number(a.hdmi) - Number(b.hdmi));
  // The default comes before built-in cards, since on a desktop it leads to the sound server that owns them.
  return [...plugged, { name: "default", usb: false }, ...others];
}

/** Opens the device for a moment, without a sound. Gives what is wrong, or else the highest sample that was heard. */
export async function probe(part: Part, device: Device, signal: AbortSignal): Promise<Trouble | { peak: number }> {
  const limit = within(PROBE_LIMIT_MS, signal);
  const { child, ended } = startStream(part, device, limit, `--samples=${PROBE_SAMPLES}`);
  const decode = pcmDecoder(device.array);
  let peak = 0;
  child.stdout.on("data", (bytes: Buffer) => {
    for (const sample of decode(bytes)) peak = Math.max(peak, Math.abs(sample));
  });
  child.stdin.end(Buffer.alloc(2 * PROBE_SAMPLES));
  const complaint = await ended;
  if (child.exitCode !== 0) return limit.aborted ? stalled(part, device.name) : explain(part, device.name, complaint);
  return part === "microphone" && peak === 0 ? onlyZeros(device.name) : { peak };
}

export function explain(part: Part, device: string, complaint: string): Trouble {
  const program = PROGRAMS[part];
  if (NOT_INSTALLED.test(complaint)) {
    return {
      detail: `There is no ${part}, because ${program} cannot be run.`,
      mend: "On Linux, install it with `sudo apt install alsa-utils util-linux`. Elsewhere, use --mic and --speaker.",
    };
  }
  if (/resource busy/.test(complaint)) {
    return {
      detail: `Another program is using the ${part} ${device}.`,
      mend: "Stop that program: `sudo fuser -v /dev/snd/*` names it.",
    };
  }
  if (/Permission denied/.test(complaint)) {
    return {
      detail: `This user may not use the ${part} ${device}.`,
      mend: "Run `sudo usermod -aG audio $USER`, and log in again.",
    };
  }
  if (/No such (device|file)|Unknown PCM|[Cc]annot (find card|get card index)/.test(complaint)) {
    return {
      detail: device === "default" ? `No ${part} was found.` : `The ${part} ${device} is not there.`,
      mend: `Plug one in. \`${program} -l\` lists those that this user can reach, which takes being in the group audio.`,
    };
  }
  const reason = complaint.split("\n").findLast((line) => line.startsWith(`${program}:`)) ?? `${program} ended`;
  return { detail: `The ${part} ${device} failed (${reason}).`, mend: REPLUG, dead: true };
}

const REPLUG = "Unplug it and plug it in again, and check its cable and power.";

export function stalled(part: Part, device: string): Trouble {
  return { detail: `The ${part} ${device} has stalled.`, mend: REPLUG, dead: true };
}

export function onlyZeros(device: string): Trouble {
  return {
    detail: `The microphone ${device} gives nothing but zeros.`,
    mend: "Check its mute switch, and raise its capture level in `alsamixer`.",
    muted: true,
    dead: true,
  };
}
