import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { remoteOwner } from "../../src/adapters/state/socket.ts";
import type { SpeakerEvent } from "../../src/core/events.ts";
import { clipPath } from "../../test/support/speech.ts";
import { descendantsOf, SKILLET } from "../live-room.ts";
import type { Random } from "../scenes.ts";
import { openDevices } from "./devices.ts";
import { startServers } from "./servers.ts";

/** Longer than the longest pause between two tries of anything, with room for a busy machine. */
export const PATIENCE_MS = 120_000;

/** Gives what `look` finds, or undefined if it finds nothing in time. */
export async function soon<Found>(look: () => Found, patienceMs = PATIENCE_MS): Promise<Awaited<Found> | undefined> {
  for (const endMs = performance.now() + patienceMs; performance.now() < endMs; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  return undefined;
}

/** Empty once the process has ended. */
export function commandOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
  } catch {
    return "";
  }
}

export function processesUnder(pid: number): number[] {
  try {
    return descendantsOf(pid);
  } catch {
    // One of them ended while they were being listed.
    return commandOf(pid) ? processesUnder(pid) : [];
  }
}

/** One run of the speaker's main process. */
export interface Life {
  child: ChildProcess;
  events: SpeakerEvent[];
  ended: Promise<unknown>;
}

export type House = Awaited<ReturnType<typeof openHouse>>;

/** A state folder with music and notes, a sound card, and every server that a speaker can have. */
export async function openHouse(random: Random) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-kills-"));
  const [state, notes, programs] = ["state", "notes", "bin"].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  mkdirSync(join(state, "music"), { recursive: true });
  mkdirSync(notes);
  copyFileSync(clipPath("dishes"), join(state, "music", "Washing Up.opus"));
  writeFileSync(join(notes, "Boiler.md"), "# Boiler\n\nThe boiler was serviced in March.\n");
  const devices = openDevices(programs, random);
  const servers = await startServers();
  const settings = { "audio.microphone": "fake", "audio.speaker": "fake", "notes.folder": notes, followUp: false };
  writeFileSync(join(state, "settings.json"), JSON.stringify({ ...servers.settings, ...settings, "web.port": 0 }));
  const lives: Life[] = [];
  const log: string[] = [];

  return {
    ...servers,
    state,
    devices,
    lives,
    log,
    owner: remoteOwner(state),
    life: (): Life => lives.at(-1)!,
    /** The ids of the running speaker's children that have this in their command. */
    children: (pattern = /./): number[] =>
      processesUnder(lives.at(-1)!.child.pid!).filter((pid) => pattern.test(commandOf(pid))),
    start(): void {
      const env = { ...process.env, PATH: `${programs}:${process.env.PATH}` };
      const child = spawn(SKILLET, ["run", "--json", "--state", state], { env });
      const events: SpeakerEvent[] = [];
      createInterface({ input: child.stdout }).on("line", (line) => events.push(JSON.parse(line)));
      createInterface({ input: child.stderr }).on("line", (line) => log.push(line));
      lives.push({ child, events, ended: once(child, "close") });
    },
    async close(): Promise<void> {
      lives.at(-1)?.child.kill();
      await lives.at(-1)?.ended;
      devices.close();
      await servers.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
