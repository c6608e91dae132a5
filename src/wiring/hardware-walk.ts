import { readFile } from "node:fs/promises";
import { judgeLevel, MUTED } from "../adapters/audio/check-sound.ts";
import { openSoundCard } from "../adapters/audio/sound-card.ts";
import { systemClock as clock } from "../adapters/clock.ts";
import { keepArray } from "../adapters/hardware/array-link.ts";
import { findArrays } from "../adapters/hardware/arrays.ts";
import { watchLine } from "../adapters/hardware/gpio.ts";
import { createLooks } from "../adapters/hardware/pixels.ts";
import { checkPower } from "../adapters/hardware/power.ts";
import { openUsb } from "../adapters/hardware/usb.ts";
import { lockOrReach } from "../adapters/state/reach.ts";
import type { SoundStatus } from "../core/audio.ts";
import { Fault } from "../core/fault.ts";
import type { Guide, Sign } from "../core/hardware.ts";
import type { Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { createSound } from "../speech/sound/sound.ts";
import type { Invocation, Pipes } from "../surfaces/cli/services.ts";
import { lookFor } from "../turn/light.ts";
import { checkArrays, checkWired, inputsOf } from "./hardware-doctor.ts";
import { createKeepers } from "./hardware-keepers.ts";
import { lampJobs } from "./hardware-lights.ts";
import { devicesOf } from "./sound.ts";
import { briefLog, settingsOf } from "./state.ts";

const CHECKLIST = new URL("../../hardware/checklist.md", import.meta.url);
const PRESS_MS = 20_000;
const TONE_EVERY_MS = 1000;
const LIGHT_LEVEL = 0.3;

interface Walk {
  folder: string;
  settings: Settings;
  pipes: Pipes;
  guide: Guide;
}

/** `begin` gives the checklist's instruction. A step for hardware that is not set up finds nothing. */
type Step = (walk: Walk, item: { part: string; text: string; begin(): void }) => Promise<Finding[]>;

const quietLog = { ...briefLog, warn() {} };
const seen = (part: string, yes: boolean, what: string): Finding =>
  yes ? { part, status: "ok", detail: `You ${what}.` } : { part, status: "fail", detail: "You answered no." };

function openCard({ settings, pipes }: Walk, part: SoundStatus["part"]) {
  const { promise: status, resolve } = Promise.withResolvers<SoundStatus>();
  const onStatus = (told: SoundStatus): void => void (told.part === part && resolve(told));
  const card = openSoundCard({ ...devicesOf(settings, pipes), playOnly: true, clock, log: quietLog, onStatus });
  card.capture(part === "microphone");
  return { card, status };
}

const speaker: Step = async (walk, { part, begin }) => {
  const { card, status } = openCard(walk, "speaker");
  const { mixer, close } = createSound({ card, clock, onFrame() {} });
  const tones = setInterval(() => mixer.chime("wake"), TONE_EVERY_MS);
  try {
    const { working, detail } = await status;
    if (!working) return [{ part, status: "fail", detail }];
    begin();
    mixer.set({ volume: Math.max(5, walk.settings.volume), ringing: false, attending: false, held: false });
    return [seen(part, await walk.guide.confirm("Do you hear it?"), `heard ${detail}`)];
  } finally {
    clearInterval(tones);
    close();
  }
};

const microphone: Step = async (walk, { part, begin }) => {
  if ((await checkWired(walk.folder, walk.settings)).muted) return [MUTED];
  const { card, status } = openCard(walk, "microphone");
  try {
    const { working, detail } = await status;
    if (!working) return [{ part, status: "fail", detail }];
    begin();
    let highest = 0;
    card.listen((samples) => {
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      highest = Math.max(highest, peak);
      walk.guide.level(peak);
    });
    const moved = await walk.guide.confirm("Does the bar follow your voice?");
    return [moved ? judgeLevel(detail, highest) : seen(part, false, "")];
  } finally {
    card.close();
  }
};

const input: Step = async ({ folder, settings }, { part, begin }) => {
  const line = inputsOf(folder, settings).find((each) => each.part === part)?.line;
  if (!line) return [];
  const over = new AbortController();
  const edges = new Set<boolean>();
  let trouble = `${line} did not both close and open within ${PRESS_MS / 1000} seconds.`;
  function onTrouble(found?: string): void {
    trouble = found ?? trouble;
    if (found) over.abort();
    else begin();
  }
  const signal = AbortSignal.any([over.signal, AbortSignal.timeout(PRESS_MS)]);
  await watchLine(
    line,
    { clock, signal, onTrouble },
    (closed, edge) => edge && edges.add(closed).size === 2 && over.abort(),
  );
  return [
    edges.size === 2
      ? { part, status: "ok", detail: `${line} closed and opened.` }
      : { part, status: "fail", detail: trouble },
  ];
};

const lights: Step = async ({ folder, settings, guide }, { part, text, begin }) => {
  const looks = createLooks();
  const jobs = lampJobs(
    settings,
    looks,
    inputsOf(folder, settings).map(({ line }) => line),
  );
  const ignored = { wasMuted: () => false, onMute() {}, wantsReboot: () => false };
  if ((await findArrays()).some(({ model }) => model !== "Lite"))
    jobs.push({
      part: "array's ring",
      detail: "",
      run: (keeping) => keepArray({ ...keeping, ...ignored, looks, openUsb }),
    });
  if (!jobs.length) return [];
  begin();
  const keepers = createKeepers(clock, quietLog);
  keepers.keep(jobs);
  const wrong: string[] = [];
  for (const [, sign, shown] of text.matchAll(/^- `(\w+)`: (.*)$/gm)) {
    looks.show(lookFor(sign as Sign, LIGHT_LEVEL, sign === "timer" ? 0.5 : 1));
    if (!(await guide.confirm(`${sign}: ${shown}?`))) wrong.push(sign!);
  }
  const failures = keepers.findings().filter(({ status }) => status === "fail");
  looks.show(lookFor("idle", 0));
  await keepers.close();
  return [
    ...failures,
    wrong.length ? { part, status: "fail", detail: `Wrong: ${wrong.join(", ")}.` } : seen(part, true, "saw each sign"),
  ];
};

/** By the checklist's headings. */
const STEPS: Record<string, Step> = {
  power: checkPower,
  array: () => checkArrays(),
  speaker,
  microphone,
  "mute switch": input,
  "mute button": input,
  "action button": input,
  lights,
};

async function walkThrough(walk: Walk): Promise<void> {
  for (const section of (await readFile(CHECKLIST, "utf8")).split(/^## /m).slice(1)) {
    const [heading = "", instruction = "", ...rest] = section.trim().split("\n\n");
    const flat = (paragraph: string): string => paragraph.replaceAll("\n", " ");
    const part = heading.toLowerCase();
    const mend = flat(rest.at(-1)!);
    const begin = (): void => walk.guide.tell(flat(instruction));
    walk.guide.tell(`\n${heading}`);
    const findings = await STEPS[part]?.(walk, { part, text: section, begin });
    if (!findings) begin();
    else if (!findings.length) walk.guide.tell("Skipped, as there is none to check.");
    for (const finding of findings ?? []) walk.guide.found(finding.status === "fail" ? { mend, ...finding } : finding);
  }
}

/** Takes a person through hardware/checklist.md. */
export function walk(invocation: Invocation, pipes: Pipes, guide: Guide): Promise<void> {
  const { folder } = invocation;
  return lockOrReach(
    folder,
    (unlock) => walkThrough({ folder, settings: settingsOf(invocation), pipes, guide }).finally(unlock),
    async (owner) => {
      await owner.health();
      throw new Fault("The running speaker holds the hardware. Stop it first, as with `sudo systemctl stop skillet`.");
    },
  );
}
