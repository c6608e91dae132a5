import { execFileSync } from "node:child_process";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { pcmDecoder } from "../../src/adapters/audio/pcm.ts";
import { openSoundCard } from "../../src/adapters/audio/sound-card.ts";
import { findArrays } from "../../src/adapters/hardware/arrays.ts";
import { checkPower } from "../../src/adapters/hardware/power.ts";
import { openSystemd } from "../../src/adapters/systemd.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { checkArrays, checkWired } from "../../src/wiring/hardware-doctor.ts";
import { walk } from "../../src/wiring/hardware-walk.ts";
import { openMusic } from "../../src/wiring/music.ts";
import { fakeAlsa } from "../support/fake-alsa.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { eventually, fakeBoard, fakeUsb } from "./board.ts";

it("takes one channel of several, wherever the stream is cut", () => {
  const bytes = Buffer.from(Int16Array.of(1, 8192, 3, 4, 5, 6, 1, -16384, 3, 4, 5, 6).buffer);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const decode = pcmDecoder({ channels: 6, speech: 1 });
    expect([...decode(bytes.subarray(0, cut)), ...decode(bytes.subarray(cut))]).toEqual([0.25, -0.5]);
  }
});

it.each([
  ["2886:001a", 6, [{ model: "XVF3800", channels: 6, speech: 1 }]],
  ["2886:0018", 6, [{ model: "Mic Array v2", speech: 0 }]],
  ["2886:0019", 2, [{ model: "Lite", speech: 0 }]],
  ["046d:0825", 1, []],
])("recognises %s", async (usbId, channels, found) => {
  fakeBoard().plugArray({ usbId, channels });
  expect(await findArrays()).toMatchObject(found);
});

it("a timer that is overdue and silent fails the watchdog's check, and one that rings does not", async () => {
  const { speaker, clock, ask } = fakeSpeaker();
  await ask("set a timer for one minute");
  clock.skip(70_000);
  expect(speaker.checkRinger).toThrow(/overdue/);
  speaker.start();
  await clock.advance(700_000);
  expect(speaker.checkRinger).not.toThrow();
});

describe.runIf(process.platform === "linux")("on a board", () => {
  function open(options = {}) {
    const clock = manualClock();
    const inUse = {};
    const onStatus = ({ part, detail }) => (inUse[part] = detail);
    const card = openSoundCard({
      micDevice: "auto",
      speakerDevice: "auto",
      clock,
      log: memoryLog(),
      onStatus,
      ...options,
    });
    onTestFinished(card.close);
    const until = (check) => vi.waitFor(() => clock.advance(100).then(check), { timeout: 20_000, interval: 40 });
    return { card, inUse, until };
  }

  it("moves both ways to an array that is plugged in later, and only then leaves the echo to it", async () => {
    const [board, alsa] = [fakeBoard(), fakeAlsa()];
    alsa.plug("Aaa");
    const { card, inUse, until } = open();
    const both = (name) => ({ microphone: `plughw:CARD=${name},DEV=0`, speaker: `plughw:CARD=${name},DEV=0` });
    await until(() => expect(inUse).toEqual(both("Aaa")));
    expect(card.cancelsEcho()).toBe(false);
    alsa.plug("Array", { number: 2 });
    board.plugArray({ number: 2 });
    await until(() => expect([inUse, card.cancelsEcho()]).toEqual([both("Array"), true]));
  });

  it.each([
    ["the sound goes elsewhere", { speakerDevice: "plughw:CARD=Aaa,DEV=0" }, 16_000],
    ["the array runs at 48 kHz", {}, 48_000],
  ])("cancels the echo itself when %s", async (_, options, rate) => {
    const [board, alsa] = [fakeBoard(), fakeAlsa()];
    for (const name of ["Aaa", "Array"]) alsa.plug(name);
    board.plugArray({ rate });
    const { card, inUse, until } = open(options);
    await until(() =>
      expect(inUse).toMatchObject({
        microphone: expect.stringMatching(/Array/),
        speaker: expect.stringMatching(/^plughw/),
      }),
    );
    expect(card.cancelsEcho()).toBe(false);
  });

  it("tells of an array that gives no sound", async () => {
    const [board, alsa] = [fakeBoard(), fakeAlsa()];
    alsa.plug("Array", { behaviour: "zeros" });
    board.plugArray();
    const onDeadArray = vi.fn();
    await open({ onDeadArray }).until(() => expect(onDeadArray).toHaveBeenCalled());
  });

  it("plays from a USB stick for as long as it is mounted", async () => {
    const [board, clock] = [fakeBoard(), manualClock()];
    board.write("media/My Stick/notes.txt", "");
    const song = board.at("media/My Stick/Nina Simone - Sinnerman.wav");
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "sine=d=0.1", song]);
    const mount = (line) => board.write("proc/self/mounts", `/dev/sda2 / ext4 rw 0 0\n${line}`);
    mount("");
    const settings = () => ({ ...defaultSettings(), "music.sticks": true });
    const music = openMusic({ folder: scratchFolder(), settings, clock, log: memoryLog() }, { music() {} });
    const { library } = music.port;
    onTestFinished(music.close);
    music.adjust("music.sticks");
    mount("/dev/sdb1 /media/My\\040Stick vfat ro 0 0\n");
    await clock.advance(3000);
    await eventually(() => expect(library.names()).toEqual(["Nina Simone"]));
    mount("");
    await clock.advance(3000);
    expect(library.names()).toEqual([]);
  });

  it("feeds the watchdog only while the check passes, and stretches a slow start", async () => {
    const [board, clock] = [fakeBoard(), manualClock()];
    vi.stubEnv("NOTIFY_SOCKET", board.at("socket"));
    vi.stubEnv("WATCHDOG_USEC", "40000000");
    const checks = [
      async () => {},
      () => Promise.reject(new Error("stuck")),
      () => new Promise(() => {}),
      async () => {},
    ];
    const systemd = openSystemd({ clock, log: memoryLog(), check: () => checks.shift()() });
    const told = (count) =>
      eventually(() => expect(board.read("notify.log").split("\n").filter(Boolean)).toHaveLength(count));
    await clock.advance(20_000);
    await told(1);
    systemd.ready();
    await clock.advance(10_000);
    await told(3);
    expect(board.read("notify.log").split("\n")).toEqual([
      "STATUS=Starting WATCHDOG=1 EXTEND_TIMEOUT_USEC=40000000",
      "READY=1 STATUS=Starting",
      "READY=1 STATUS=Starting WATCHDOG=1",
    ]);
  });

  it("doctor finds old firmware, low voltage, a closed switch, a stuck button and no SPI", async () => {
    const board = fakeBoard("GPIO22", "GPIO17");
    board.plugArray();
    board.write("sys/class/hwmon/hwmon1/name", "rpi_volt\n");
    board.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n");
    for (const line of ["GPIO22", "GPIO17"]) board.set(line, true);
    const { findings, muted } = await checkWired(scratchFolder(), {
      ...defaultSettings(),
      "hardware.muteSwitch": "GPIO22",
      "hardware.actionButton": "GPIO17",
      "lights.ring": "apa102",
      "lights.device": board.at("spidev0.0"),
      "lights.muteLed": "GPIO22",
    });
    const all = [...(await checkArrays(fakeUsb([2, 0, 7]).open)), ...(await checkPower()), ...findings];
    expect(all.map(({ part, status }) => `${part} ${status}`).join(", ")).toBe(
      "array ok, array firmware warn, power warn, mute switch ok, action button warn, light ring fail, mute LED fail",
    );
    expect(muted).toBe(true);
  });

  it("walks through the checklist, and gives its advice for what went wrong", async () => {
    const [board, alsa] = [fakeBoard("GPIO17", "GPIO23"), fakeAlsa()];
    alsa.plug("Array");
    const [found, asked] = [[], []];
    let peak = 0;
    const overrides = { "hardware.actionButton": "GPIO17", "lights.muteLed": "GPIO23" };
    await walk(
      { folder: scratchFolder(), overrides },
      {},
      {
        found: (finding) => found.push(finding),
        level: (level) => (peak = level),
        tell(text) {
          if (text.startsWith("Press the action")) for (const closed of [true, false]) board.set("GPIO17", closed);
        },
        async confirm(question) {
          asked.push(question);
          if (question.includes("hear")) await eventually(() => expect(alsa.sounded("Array")).toBe(true));
          if (question.includes("bar")) await eventually(() => expect(peak).toBe(0.125));
          if (question.includes("red?")) await eventually(() => expect(board.read("GPIO23.set")).toMatch(/=1$/));
          return !question.includes("yellow");
        },
      },
    );
    expect(asked).toHaveLength(11);
    expect(found).toMatchObject([
      { part: "speaker", status: "ok" },
      { part: "microphone", status: "ok" },
      { part: "action button", status: "ok" },
      { part: "lights", status: "fail", detail: "Wrong: fault.", mend: expect.stringMatching(/^If a ring is dark/) },
    ]);
  });
});
