import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { mainThreadMs, spread } from "./figures.ts";
import { SKILLET } from "./live-room.ts";

// Times a real speaker from gpiomon's report of an edge until its capture program is gone. Both programs are scripts.
const ROUNDS = 30;
const folder = mkdtempSync(join(tmpdir(), "skillet-mute-"));
const SCRIPTS = {
  gpioget: "echo 0",
  gpiomon: `echo Monitoring; exec cat ${folder}/edges`,
  arecord: `echo $$ >${folder}/pid; while :; do printf '\\1\\0\\2\\0%.0s' {1..256}; sleep 0.03; done`,
};
for (const [name, body] of Object.entries(SCRIPTS))
  writeFileSync(join(folder, name), `#!/bin/bash\n${body}\n`, { mode: 0o755 });
execFileSync("mkfifo", [join(folder, "edges"), join(folder, "speaker")]);
const edges = openSync(join(folder, "edges"), "r+");

const settings = ["hardware.muteSwitch=GPIO22", "audio.microphone=script", "web.port=0"];
const options = ["--state", join(folder, "state"), "--speaker", join(folder, "speaker")];
const speaker = spawn(SKILLET, ["run", "--json", ...options, ...settings.flatMap((each) => ["--set", each])], {
  env: { ...process.env, PATH: `${folder}:${process.env.PATH}` },
  stdio: ["ignore", "pipe", "ignore"],
});
for await (const line of createInterface({ input: speaker.stdout })) if (JSON.parse(line).event === "ready") break;
speaker.stdout.resume();

const times: Record<string, number[]> = { "wall time": [], "CPU time of the main thread": [] };
for (let round = 0; round < ROUNDS; round++) {
  await sleep(700);
  const capturing = `/proc/${readFileSync(join(folder, "pid"), "utf8").trim()}/fd/1`;
  if (!existsSync(capturing)) throw new Error("Nothing was capturing.");
  const [beganMs, cpuBeforeMs] = [performance.now(), mainThreadMs(speaker.pid!)];
  writeSync(edges, "rising\n");
  while (existsSync(capturing)) await sleep(1);
  times["wall time"]!.push(performance.now() - beganMs);
  await sleep(20);
  times["CPU time of the main thread"]!.push(mainThreadMs(speaker.pid!) - cpuBeforeMs);
  writeSync(edges, "falling\n");
}
for (const [name, all] of Object.entries(times))
  console.log(`${name}: ${spread(all)}, longest ${Math.max(...all).toFixed(0)} ms`);
speaker.kill();
await once(speaker, "close");
rmSync(folder, { recursive: true });
