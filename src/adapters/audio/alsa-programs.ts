import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { SAMPLE_RATE } from "../../core/audio.ts";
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
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Once the process is gone, and has let go of its device: the end of what it wrote to standard error. */
  ended: Promise<string>;
}

function start(part: Part, options: string[], signal: AbortSignal): Running {
  // A stalled arecord never notices that its pipe has closed, so the kernel is asked to end it when this process dies.
  const child = spawn("setpriv", ["--pdeathsig", "KILL", PROGRAMS[part], ...options], {
    env: { ...process.env, LC_ALL: "C" },
    signal,
    killSignal: "SIGKILL",
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-1000);
  });
  child.on("error", (error: NodeJS.ErrnoException) => {
    if (!signal.aborted) complaint = error.code === "ENOENT" ? "failed to execute" : error.message;
  });
  // A write fails only when the process has gone, which `ended` reports.
  child.stdin.on("error", () => {});
  return { child, ended: new Promise((resolve) => child.once("close", () => resolve(complaint))) };
}

export function startStream(part: Part, device: string, signal: AbortSignal, ...options: string[]): Running {
  const format = ["--file-type=raw", "--format=S16_LE", "--channels=1"];
  return start(part, [`--device=${device}`, ...format, ...STREAM_OPTIONS[part], ...options], signal);
}

/** The devices to try, best first. Cards go by name, because a card that is plugged in again may get another number. */
export async function findDevices(part: Part, setting: string, signal: AbortSignal): Promise<Device[] | Trouble> {
  if (setting !== "auto") return [{ name: setting, usb: false }];
  const { child, ended } = start(part, ["--list-devices"], within(LIST_LIMIT_MS, signal));
  let listing = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    listing += text;
  });
  const complaint = await ended;
  if (NOT_INSTALLED.test(complaint)) return explain(part, setting, complaint);
  const cards = [...listing.matchAll(/^card \d+: (\S+) .*, device (\d+): .*$/gm)].map(([line, card, number]) => ({
    name: `plughw:CARD=${card},DEV=${number}`,
    usb: line.includes("USB"),
    hdmi: /hdmi/i.test(line),
  }));
  const others = cards.filter(({ usb }) => !usb).sort((a, b) => Number(a.hdmi) - Number(b.hdmi));
  // The default comes before built-in cards, since on a desktop it leads to the sound server that owns them.
  return [...cards.filter(({ usb }) => usb), { name: "default", usb: false }, ...others];
}

/** Opens the device for a moment, without a sound. Gives what is wrong, or else the highest sample that was heard. */
export async function probe(part: Part, device: string, signal: AbortSignal): Promise<Trouble | { peak: number }> {
  const limit = within(PROBE_LIMIT_MS, signal);
  const { child, ended } = startStream(part, device, limit, `--samples=${PROBE_SAMPLES}`);
  const decode = pcmDecoder();
  let peak = 0;
  child.stdout.on("data", (bytes: Buffer) => {
    for (const sample of decode(bytes)) peak = Math.max(peak, Math.abs(sample));
  });
  child.stdin.end(Buffer.alloc(2 * PROBE_SAMPLES));
  const complaint = await ended;
  if (child.exitCode !== 0) return limit.aborted ? stalled(part, device) : explain(part, device, complaint);
  return part === "microphone" && peak === 0 ? onlyZeros(device) : { peak };
}

function within(ms: number, signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(ms)]);
}

const NOT_INSTALLED = /failed to execute/;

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
  return { detail: `The ${part} ${device} failed (${reason}).`, mend: REPLUG };
}

const REPLUG = "Unplug it and plug it in again, and check its cable and power.";

export function stalled(part: Part, device: string): Trouble {
  return { detail: `The ${part} ${device} has stalled.`, mend: REPLUG };
}

export function onlyZeros(device: string): Trouble {
  return {
    detail: `The microphone ${device} gives nothing but zeros.`,
    mend: "Check its mute switch, and raise its capture level in `alsamixer`.",
    muted: true,
  };
}
