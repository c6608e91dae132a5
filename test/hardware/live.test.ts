import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { openRoom, SKILLET } from "../../bench/live-room.ts";
import { skillet } from "../support/cli.ts";
import { fakeAlsa } from "../support/fake-alsa.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quietly, speech } from "../support/speech.ts";
import { eventually, fakeBoard } from "./board.ts";

const linux = it.runIf(process.platform === "linux");

linux("R30: forgets the request that a mute cuts off, hears nothing while muted, and wakes after", async () => {
  const board = fakeBoard("GPIO22");
  const settings = ["hardware.muteSwitch=GPIO22", "followUp=false"];
  const room = openRoom({ state: scratchFolder(), noise: await quietly("tap", 20), echo: true, settings });
  onTestFinished(() => room.close("SIGKILL"));
  expect(await room.wait("ready"), room.log()).toBeDefined();
  const request = await speech(0.5, "real-jarvis", 0.2, "real-what-time");

  const { startS } = await room.say(await speech(0.5, "real-jarvis"));
  await room.wait("wake", startS);
  board.set("GPIO22", true);
  expect(await room.wait("mute")).toMatchObject({ muted: true, atSpeaker: true });
  await room.say(request);
  board.set("GPIO22", false);
  await eventually(() => expect(room.events("mute")).toHaveLength(2));
  expect([room.events("wake").length, room.events("heard").length]).toEqual([1, 0]);

  const again = await room.say(request);
  expect(await room.wait("action", again.startS)).toMatchObject({ id: "clock.time" });
  expect(room.events("heard")).toHaveLength(1);
});

linux("under systemd: ends arecord, opens none before the switch is read, and lets nothing else unmute", async () => {
  const [board, alsa, state] = [fakeBoard("GPIO22"), fakeAlsa(), scratchFolder()];
  alsa.plug("Array");
  vi.stubEnv("NOTIFY_SOCKET", board.at("socket"));
  vi.stubEnv("WATCHDOG_USEC", "2000000");
  const told = () => board.read("notify.log").split("\n");
  await skillet(state, "config", "set", "hardware.muteSwitch", "22");
  board.write("stuck", "");
  const child = spawn(SKILLET, ["run", "--state", state, "--set", "web.port=0"], { stdio: "ignore" });
  onTestFinished(async () => void (child.kill("SIGKILL") && (await once(child, "close"))));

  // The one that runs is aplay.
  await eventually(() => expect([alsa.running(), told().length > 1]).toEqual([1, true]));
  board.remove("stuck");
  await vi.waitFor(() => expect(told()).toContain("READY=1 STATUS=Listening WATCHDOG=1"), 60_000);
  expect(alsa.running()).toBe(2);
  board.set("GPIO22", true);
  await eventually(() => expect(alsa.running()).toBe(1));

  await skillet(state, "config", "set", "hardware.muteSwitch", "none");
  expect(await skillet(state, "config", "set", "muted", "false")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/switch on the speaker/),
  });
  expect((await skillet(state, "ask", "unmute the microphone")).out).toMatch(/only its own switch or button/);
  await vi.waitFor(() => expect(told().at(-1)).toBe("READY=1 STATUS=Muted at the speaker WATCHDOG=1"), 60_000);
  expect(alsa.running()).toBe(1);
  board.set("GPIO22", false);
  await eventually(() => expect(alsa.running()).toBe(2));

  expect((await skillet(state, "ask", "stop listening")).out).toMatch(/use my web page/);
  await eventually(() => expect(alsa.running()).toBe(1));
  expect(JSON.parse(readFileSync(join(state, "settings.json"), "utf8")).muted).toBe(true);

  rmSync(join(state, "lock"));
  await sleep(600);
  const before = told().length;
  await sleep(1100);
  expect(told()).toHaveLength(before);
});
