import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { parseSetting } from "../../src/core/settings.ts";
import { appliance } from "./appliance.ts";
import { eventually, fakeBoard, fakeUsb } from "./board.ts";

const capturing = (home, wanted) => home.until(() => expect(home.hardware.mayCapture()).toBe(wanted));

describe.runIf(process.platform === "linux")("mute", () => {
  it("a switch that is closed at the start never lets it capture", async () => {
    const board = fakeBoard("GPIO22");
    board.set("GPIO22", true);
    const home = appliance({ "hardware.muteSwitch": "GPIO22" });
    const seen = new Set();
    await eventually(() => {
      seen.add(home.hardware.mayCapture());
      expect(home.hub.status()).toMatchObject({ muted: true, mutedAtSpeaker: true });
    });
    expect([...seen]).toEqual([false]);
  });

  it("stays muted while its switch cannot be read, and picks the line up when it comes", async () => {
    const board = fakeBoard();
    const home = appliance({ "hardware.muteSwitch": "GPIO22" });
    await eventually(() => expect(home.hardware.mutedBecause()).toMatch(/no line GPIO22/));
    expect(home.hardware.findings()).toMatchObject([{ part: "mute switch", status: "fail" }]);
    board.add("GPIO22");
    await capturing(home, true);
  });

  it("finds a switch that was moved while its watcher was dead", async () => {
    const board = fakeBoard("GPIO22");
    const home = appliance({ "hardware.muteSwitch": "GPIO22" });
    await capturing(home, true);
    process.kill(await board.watched("GPIO22"), "SIGKILL");
    await eventually(() => expect(home.hardware.mayCapture()).toBe(false));
    board.set("GPIO22", true);
    await home.until(() => expect(home.hardware.mutedBecause()).toMatch(/muted with the switch/));
  });

  it("a button's mute outlasts a restart and other settings, until that button is pressed", async () => {
    const board = fakeBoard("GPIO27", "GPIO5");
    const first = appliance({ "hardware.muteButton": "GPIO27" });
    await board.watched("GPIO27");
    board.set("GPIO27", true);
    await capturing(first, false);
    board.set("GPIO27", false);
    await first.hardware.close();

    const home = appliance(
      { "hardware.muteSwitch": "GPIO27", "hardware.muteButton": "GPIO5" },
      { folder: first.folder },
    );
    expect(home.hardware.mayCapture()).toBe(false);
    await Promise.all([board.watched("GPIO27"), board.watched("GPIO5")]);
    expect(await home.reply("turn the microphone on")).toMatch(/only its own switch or button/);
    home.set("hardware.muteSwitch", "none");
    expect(home.hardware.mayCapture()).toBe(false);
    board.set("GPIO27", true);
    await capturing(home, true);
    expect(readdirSync(home.folder)).toEqual([]);
  });

  it("the button undoes a spoken mute, as the reply says, and timers ring meanwhile", async () => {
    const board = fakeBoard("GPIO27");
    const home = appliance({ "hardware.muteButton": "GPIO27" });
    await home.turn("set a timer for one minute");
    expect(await home.turn("mute the microphone")).toMatch(/press the mute button/);
    expect(home.hub.status()).toEqual({ phase: "idle", ringing: false, muted: true });
    await home.clock.advance(60_000);
    expect(home.mixer.state.ringing).toBe(true);
    await board.watched("GPIO27");
    board.set("GPIO27", true);
    await capturing(home, true);
  });

  it("follows the array's own button, and mutes the array again when it has lost power", async () => {
    const [board, usb] = [fakeBoard(), fakeUsb()];
    const home = appliance({}, { usb });
    await home.clock.advance(5000);
    board.plugArray();
    await home.until(() => expect(usb.polls).toBeGreaterThan(0), 500);
    usb.muted = true;
    await home.clock.advance(50);
    expect(home.hub.status().mutedAtSpeaker).toBe(true);

    usb.plugged = false;
    await home.clock.advance(1000);
    Object.assign(usb, { plugged: true, muted: false });
    await home.until(() => expect(usb.muted).toBe(true), 500);
    expect(home.hardware.mayCapture()).toBe(false);
    usb.muted = false;
    await capturing(home, true);
    expect(usb.writes.filter(([resource, command]) => resource === 20 && command === 1)).toEqual([[20, 1, 30, 1]]);
  });
});

describe.runIf(process.platform === "linux")("the action button", () => {
  async function withButton(settings = {}, options = {}) {
    const board = fakeBoard("GPIO17");
    const home = appliance({ "hardware.actionButton": "GPIO17", ...settings }, options);
    const pid = await board.watched("GPIO17");
    let timers = 0;
    const { after } = home.clock;
    home.clock.after = (ms, callback) => {
      if (ms === 6000) timers++;
      return after(ms, callback);
    };
    async function down() {
      const before = timers;
      board.set("GPIO17", true);
      await eventually(() => expect(timers).toBeGreaterThan(before));
    }
    async function hold(ms) {
      await down();
      await home.clock.advance(ms);
      board.set("GPIO17", false);
    }
    return { ...home, pid, down, hold };
  }

  it("listens without the wake phrase, and stops a ring even while muted", async () => {
    const home = await withButton();
    await home.hold(100);
    await eventually(() => expect(home.hub.status().phase).toBe("listening"));
    await home.hear("set a timer for one minute");
    home.set("muted", true);
    await home.clock.advance(65_000);
    expect(home.mixer.state.ringing).toBe(true);
    await home.hold(100);
    await eventually(() => expect(home.mixer.state.ringing).toBe(false));
    expect([home.exported().timers, home.listens().length]).toEqual([[], 1]);
  });

  it("starts setup after a long press, and spares whoever lets go after the warning", async () => {
    const home = await withButton({ volume: 0 });
    await home.hold(7000);
    await eventually(() => expect(home.calls).toEqual(["setup"]));
    await home.hold(34_000);
    await home.until(() => expect(home.said.at(-1).text).toBe("Nothing was erased."));
    expect(home.mixer.state.volume).toBe(5);
    await home.clock.advance(60_000);
    expect([home.calls, home.mixer.state.volume]).toEqual([["setup"], 0]);
  });

  it("resets only after the whole warning, which no request can hold back", async () => {
    const home = await withButton();
    await home.down();
    await home.clock.advance(14_000);
    await home.wake();
    await home.clock.advance(20_000);
    expect(home.said.at(-1)).toMatchObject({ text: expect.stringMatching(/erase all/), finished: true });
    expect(home.calls).toEqual([]);
    await home.clock.advance(1000);
    expect(home.calls).toEqual(["reset"]);
  });

  it("never resets on a press whose end it could have missed, nor on a line that is stuck", async () => {
    const home = await withButton();
    await home.down();
    process.kill(home.pid, "SIGKILL");
    await eventually(() => expect(home.hardware.findings()[0].status).toBe("fail"));
    await home.until(() => expect(home.hardware.findings()[0].status).toBe("ok"));
    await home.clock.advance(60_000);
    expect([home.calls, home.said]).toEqual([[], []]);
  });

  it("threatens nothing on a machine that cannot be reset", async () => {
    const home = await withButton({}, { resettable: false });
    await home.hold(60_000);
    await sleep(20);
    expect([home.calls, home.said]).toEqual([[], []]);
  });
});

it.each([
  ["17", "GPIO17"],
  ["gpio 17", "GPIO17"],
  ["", "none"],
  ["None", "none"],
  ["PIN_11", "PIN_11"],
])("takes the line %j as %s", (typed, line) => {
  expect(parseSetting("hardware.muteSwitch", typed)).toEqual({ "hardware.muteSwitch": line });
});

it.each([
  ["hardware.muteSwitch", "--chip=0"],
  ["hardware.muteSwitch", "a/b"],
  ["lights.device", "/var/lib/skillet/skillet.db"],
])("refuses %s=%s", (key, value) => {
  expect(() => parseSetting(key, value)).toThrow(/must be/);
});
