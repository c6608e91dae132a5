import { systemClock as clock } from "../adapters/clock.ts";
import { unreachable } from "../adapters/hardware/array-link.ts";
import { findArrays, type MicArray } from "../adapters/hardware/arrays.ts";
import { readLine } from "../adapters/hardware/gpio.ts";
import { readLatches } from "../adapters/hardware/latches.ts";
import { createLooks } from "../adapters/hardware/pixels.ts";
import { type OpenUsb, openUsb } from "../adapters/hardware/usb.ts";
import { atLeast, GOOD_FIRMWARE, openXvf3800 } from "../adapters/hardware/xvf3800.ts";
import { SAMPLE_RATE } from "../core/audio.ts";
import { messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { Job } from "./hardware-keepers.ts";
import { clash, lampJobs } from "./hardware-lights.ts";
import { howToUnmute, muteControls } from "./hardware-mute.ts";

const TRY_MS = 10_000;

async function checkFirmware(array: MicArray, usb: OpenUsb): Promise<Finding> {
  const part = "array firmware";
  try {
    const control = await usb(array.product);
    const { firmware } = await openXvf3800(control).finally(() => control.close());
    if (atLeast(firmware, GOOD_FIRMWARE)) return { part, status: "ok", detail: `Version ${firmware}.` };
    const detail = `Version ${firmware} can go deaf after a restart.`;
    return { part, status: "warn", detail, mend: `Install ${GOOD_FIRMWARE} or later: firmware/check-array says how.` };
  } catch (error) {
    return { part, status: "fail", detail: unreachable(array, error) };
  }
}

/** It opens no sound device, so it works beside a running speaker. */
export async function checkArrays(usb = openUsb): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const array of await findArrays()) {
    const { model, format, channels, rate, speech } = array;
    const detail = `A ReSpeaker ${model} with ${channels} channels of ${format} at ${rate} Hz. Channel ${speech} is heard.`;
    const mend = "Install its 16 kHz firmware. Until then, Skillet cancels the echo itself.";
    findings.push({ part: "array", detail, ...(rate === SAMPLE_RATE ? { status: "ok" } : { status: "warn", mend }) });
    if (model === "XVF3800") findings.push(await checkFirmware(array, usb));
  }
  return findings;
}

async function tryJob({ part, detail, run }: Job): Promise<Finding> {
  const tried = new AbortController();
  let outcome: Finding = { part, status: "fail", detail: "It did not answer." };
  function onTrouble(trouble?: string): void {
    if (!tried.signal.aborted) outcome = { part, status: trouble ? "fail" : "ok", detail: trouble ?? detail };
    tried.abort();
  }
  await run({ clock, signal: AbortSignal.any([tried.signal, AbortSignal.timeout(TRY_MS)]), onTrouble });
  return outcome;
}

/** The switch and the buttons that are set up. */
export function inputsOf(folder: string, settings: Settings): { part: string; line: string }[] {
  const mutes = muteControls(readLatches(folder), settings).map(({ by, line }) => ({ part: `mute ${by}`, line }));
  return [...mutes, { part: "action button", line: settings["hardware.actionButton"] }].filter(
    ({ line }) => line !== "none",
  );
}

/** With no speaker running, which would hold the lines. While it is `muted`, no check may open the microphone. */
export async function checkWired(folder: string, settings: Settings): Promise<{ findings: Finding[]; muted: boolean }> {
  const findings = readLatches(folder).map(
    (latch): Finding => ({ part: "mute", status: "warn", detail: howToUnmute(latch) }),
  );
  let muted = settings.muted || findings.length > 0;
  const taken: string[] = [];
  for (const { part, line } of inputsOf(folder, settings)) {
    const isSwitch = part === "mute switch";
    try {
      const closed = await readLine(line, AbortSignal.timeout(TRY_MS));
      const detail = `${line} is ${closed ? "closed" : "open"}.`;
      const mend = "Unless somebody is pressing it, it is stuck or wired wrongly.";
      if (taken.includes(line)) findings.push(await tryJob(clash(part, line)));
      else findings.push({ part, detail, ...(closed && !isSwitch ? { status: "warn", mend } : { status: "ok" }) });
      muted ||= isSwitch && closed;
    } catch (error) {
      findings.push({ part, status: "fail", detail: messageOf(error) });
      muted ||= isSwitch;
    }
    taken.push(line);
  }
  for (const job of lampJobs(settings, createLooks(), taken)) findings.push(await tryJob(job));
  return { findings, muted };
}
