import { readdir, readlink } from "node:fs/promises";
import type { Writable } from "node:stream";
import { pause } from "../../core/within.ts";
import { findArrays } from "../hardware/arrays.ts";
import type { Running } from "../hardware/program.ts";
import {
  ALSA_SPEAKER_RATE,
  type Device,
  explain,
  findDevices,
  onlyZeros,
  probe,
  stalled,
  startStream,
} from "./alsa-programs.ts";
import { CHECK_MS, every, type Part, type Samples, STALL_CHECKS, type Trouble, type Watch } from "./link.ts";
import { encodePcm, pcmDecoder } from "./pcm.ts";

/** The least time between two rounds of attempts. */
const RETRY_MS = 1500;

/** How often a better device is looked for, while the one in use is only a stand-in. */
const UPGRADE_MS = 2000;

/** A quarter of a second that `aplay` has not taken, over and above what the kernel holds for it. */
const STALL_BYTES = ALSA_SPEAKER_RATE / 2;

/** One run of `arecord` or `aplay`. Its signal aborts when the run is over. */
type Attend = (running: Running, device: Device, watch: Watch) => void;

/** Keeps the best device that works open, until the watch's signal aborts. */
async function keepOpen(part: Part, setting: string, watch: Watch, attend: Attend): Promise<void> {
  const { clock, signal } = watch;

  async function run(device: Device, standIn: boolean): Promise<{ worked: boolean; trouble?: Trouble }> {
    const over = new AbortController();
    const during = AbortSignal.any([signal, over.signal]);
    const running = startStream(part, device, during);
    const outcome: { worked: boolean; trouble?: Trouble } = { worked: false };
    attend(running, device, {
      clock,
      signal: during,
      working() {
        if (during.aborted) return;
        outcome.worked = true;
        watch.working(device.name, device.array);
      },
      failing(trouble) {
        outcome.trouble ??= trouble;
        over.abort();
      },
    });
    if (setting === "auto" && (standIn || !device.array)) {
      every(clock, UPGRADE_MS, during, async () => {
        const worthALook = standIn || (await findArrays()).length > 0;
        if (worthALook && (await betterWorks(part, device.name, during))) over.abort();
      });
    }
    const complaint = await running.ended;
    if (!during.aborted) outcome.trouble = explain(part, device.name, complaint);
    if (device.array && outcome.trouble?.dead && !signal.aborted) watch.onDeadArray?.();
    over.abort();
    return outcome;
  }

  /** Tries each device in turn until one works, and stays with it for as long as it does. */
  async function round(): Promise<Trouble | undefined> {
    const devices = await findDevices(part, setting, signal);
    if (!Array.isArray(devices)) return devices;
    let first: Trouble | undefined;
    for (const [rank, device] of devices.entries()) {
      if (signal.aborted) break;
      const { worked, trouble } = await run(device, rank > 0 || !device.usb);
      if (worked || trouble?.muted) return trouble;
      first ??= trouble;
    }
    return first;
  }

  while (!signal.aborted) {
    const rested = pause(clock, RETRY_MS, signal);
    const trouble = await round();
    if (trouble && !signal.aborted) watch.failing(trouble);
    await rested;
  }
}

async function betterWorks(part: Part, current: string, signal: AbortSignal): Promise<boolean> {
  const devices = await findDevices(part, "auto", signal);
  for (const device of Array.isArray(devices) ? devices : []) {
    if (device.name === current || !device.usb || signal.aborted) break;
    if ("peak" in (await probe(part, device, signal))) return true;
  }
  return false;
}

export function alsaMicrophone(setting: string, watch: Watch, onSamples: Samples): void {
  void keepOpen("microphone", setting, watch, ({ child }, { name: device, array }, run) => {
    const decode = pcmDecoder(array);
    let quietChecks = 0;
    let zeros = false;
    child.stdout.on("data", (bytes: Buffer) => {
      if (run.signal.aborted) return;
      const samples = decode(bytes);
      // A live microphone always has some noise, so exact zeros are a mute switch or a dead driver.
      zeros = samples.every((sample) => sample === 0);
      if (!zeros) {
        quietChecks = 0;
        run.working(device);
      }
      onSamples(samples);
    });
    every(run.clock, CHECK_MS, run.signal, () => {
      if (++quietChecks >= STALL_CHECKS) run.failing(zeros ? onlyZeros(device) : stalled("microphone", device));
    });
  });
}

export function alsaSpeaker(setting: string, watch: Watch): Samples {
  let input: Writable | undefined;
  void keepOpen("speaker", setting, watch, ({ child }, { name: device }, run) => {
    // aplay sets the device up, and says "Playing", only once it has read something.
    child.stdin.write(encodePcm(new Float32Array(ALSA_SPEAKER_RATE / 100)));
    let playing = false;
    let checks = 0;
    child.stderr.on("data", (text: string) => {
      playing ||= text.includes("Playing");
      // Sound given to it any sooner would pile up, and all that follows would be late.
      if (playing) input = child.stdin;
    });
    every(run.clock, CHECK_MS, run.signal, async () => {
      if (child.stdin.writableLength > STALL_BYTES || (!playing && ++checks >= STALL_CHECKS)) {
        run.failing(stalled("speaker", device));
      } else if (await holdsRemovedDevice(child.pid)) run.failing(explain("speaker", device, "No such device"));
      else if (playing) run.working(device);
    });
  });
  return (samples) => {
    if (input?.writable) input.write(encodePcm(samples));
  };
}

/** An idle `aplay` would not notice that its card was unplugged until the next reply, which would then be lost. */
async function holdsRemovedDevice(pid: number | undefined): Promise<boolean> {
  const folder = `/proc/${pid}/fd`;
  const files = await readdir(folder).catch(() => []);
  const targets = await Promise.all(files.map((file) => readlink(`${folder}/${file}`).catch(() => "")));
  return targets.some((target) => /\/snd\/pcm\w+ \(deleted\)$/.test(target));
}
