import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lookOf } from "../../src/turn/light.ts";
import { appliance } from "./appliance.ts";
import { fakeBoard, fakeUsb } from "./board.ts";

const scenes = fc.record({
  phase: fc.constantFrom("idle", "listening", "thinking", "speaking"),
  ...Object.fromEntries(["ringing", "muted", "warning", "setup", "fault", "quiet"].map((key) => [key, fc.boolean()])),
  timerLeft: fc.option(fc.double({ min: 0, max: 3, noNaN: true }), { nil: undefined }),
  brightness: fc.integer({ min: 0, max: 10 }),
});

it("is a steady red ring exactly when muted, and never brighter in quiet hours", async () => {
  await fc.assert(
    fc.property(scenes, (scene) => {
      const { colour, motion, share } = lookOf(scene);
      expect(colour[0] >= 15 && !colour[1] && !colour[2] && motion === "steady" && share === 1).toBe(scene.muted);
      expect(Math.max(...lookOf({ ...scene, quiet: true }).colour)).toBeLessThanOrEqual(Math.max(...colour));
      expect(share > 0 && share <= 1).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each([
  [{}, "idle"],
  [{ timerLeft: 0.5 }, "timer"],
  [{ timerLeft: 0.5, fault: true }, "fault"],
  [{ fault: true, setup: true }, "setup"],
  [{ setup: true, phase: "speaking" }, "speaking"],
  [{ ringing: true, phase: "speaking" }, "ringing"],
  [{ ringing: true, phase: "listening" }, "listening"],
  [{ phase: "thinking" }, "thinking"],
])("shows %j as %s", (scene, sign) => {
  expect(lookOf({ phase: "idle", brightness: 5, ...scene }).sign).toBe(sign);
});

describe.runIf(process.platform === "linux")("lamps", () => {
  const ring = (board, kind, count) => ({
    "lights.ring": kind,
    "lights.count": count,
    "lights.device": board.at("spidev0.0"),
    "lights.brightness": 10,
  });
  const tail = (board, bytes) => readFileSync(board.at("spidev0.0")).subarray(-bytes).toString("hex");

  it("an APA102 ring that comes late counts a timer down, and is dark when the speaker stops", async () => {
    const board = fakeBoard();
    const home = appliance(ring(board, "apa102", 2));
    await home.until(() =>
      expect(home.hardware.findings()).toMatchObject([{ status: "fail", detail: expect.stringMatching(/dtparam/) }]),
    );
    board.write("spidev0.0", "");
    const shows = (leds) => () => expect(tail(board, 17)).toBe(`00000000${leds}0000000000`);
    await home.until(shows("ff000000ff000000"), 1000);
    expect(board.read("spi-config.log")).toMatch(/--speed=2400000/);
    await home.ask("set a timer for ten minutes");
    await home.until(shows("ff00ff00ff00ff00"), 1);
    await home.clock.advance(301_000);
    await home.until(shows("ff00ff00ff000000"), 1);
    await home.hardware.close();
    shows("ff000000ff000000")();
  });

  it("a WS2812 ring gets green, red and blue, at three bits a bit", async () => {
    const board = fakeBoard();
    board.write("spidev0.0", "");
    const home = appliance({ ...ring(board, "ws2812", 1), muted: true });
    await home.until(() => expect(tail(board, 99)).toBe(`924924db6db6924924${"00".repeat(90)}`));
  });

  it("plain LEDs are held by gpioset, which blinks them itself", async () => {
    const board = fakeBoard("GPIO23", "GPIO24");
    const home = appliance({ "lights.muteLed": "GPIO23", "lights.statusLed": "GPIO24" });
    await home.ask("set a timer for an hour");
    await home.until(() => expect(board.read("GPIO24.set")).toMatch(/--toggle=60ms,2940ms GPIO24=1$/));
    home.set("muted", true);
    await home.until(() => expect(board.read("GPIO23.set") + board.read("GPIO24.set")).toMatch(/GPIO23=1.*GPIO24=0$/));
  });

  it("the XVF3800 is written to only on a change, is rebooted when dead, and is never told to save", async () => {
    const [board, usb] = [fakeBoard(), fakeUsb()];
    board.plugArray();
    const home = appliance({ "lights.brightness": 10 }, { usb });
    await home.until(() => expect(usb.last(20, 12)).toEqual([0]));
    await home.clock.advance(10_000);
    expect(usb.writes).toHaveLength(1);
    await home.wake();
    await home.clock.advance(0);
    expect([usb.last(20, 16), usb.last(20, 12)]).toEqual([[255, 64, 0, 0], [3]]);

    const reboots = () => usb.writes.filter(([resource]) => resource === 48);
    home.hardware.onDeadArray();
    await home.clock.advance(2000);
    expect(reboots()).toEqual([]);
    for (let times = 0; times < 10; times++) {
      home.hardware.onDeadArray();
      await home.until(() => expect(reboots()).toEqual([[48, 7, 1]]), 2000);
    }
  });

  it("the Mic Array v2 gets a colour for each LED", async () => {
    const [board, usb] = [fakeBoard(), fakeUsb()];
    board.plugArray({ usbId: "2886:0018" });
    const home = appliance({ "lights.brightness": 10, muted: true }, { usb });
    await home.until(() => expect(usb.last(0x1c, 6)).toEqual(Array(12).fill([255, 0, 0, 0]).flat()));
  });
});
