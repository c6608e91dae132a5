import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { powerOf } from "../src/speech/hearing/take.ts";
import { cpuShare, pssMb } from "./footprint.ts";
import { openRoom, pidsOf } from "./live-room.ts";
import { seeded } from "./scenes.ts";
import { hiss } from "./synthetic.ts";

const STARTS = 3;
/** About 60 dB below full scale. */
const QUIET_RMS = 0.001;
const SETTLING_MS = 10_000;

/** Starts a speaker in a quiet room, a few times. The arguments are settings, such as `language=it`. */
const settings = process.argv.slice(2);
const loud = hiss(10, seeded(1));
const rms = Math.sqrt(powerOf(loud));
const noise = loud.map((sample) => (sample * QUIET_RMS) / rms);
const state = mkdtempSync(join(tmpdir(), "skillet-bench-"));
for (let n = 0; n < STARTS; n++) {
  const room = openRoom({ state, noise, settings });
  const ready = await room.wait("ready", 0, 600);
  if (!ready) throw new Error(`The speaker did not start:\n${room.log()}`);
  await sleep(SETTLING_MS);
  const share = await cpuShare(room, () => sleep(30_000));
  console.log(`ready after ${ready.atS.toFixed(1)} s; ${share} of a core; ${pssMb(pidsOf(room)).toFixed(0)} MB`);
  await room.close();
}
rmSync(state, { recursive: true });
