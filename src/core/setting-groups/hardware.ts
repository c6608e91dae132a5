import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { z } from "zod";
import { flag, number, oneOf, setting, text, typedAs } from "./kinds.ts";
import { onRaspberryPi } from "./workspace.ts";

/** Elsewhere, the pins may belong to a HAT or to another program. */
const ownsHeader = (): boolean =>
  Boolean(process.env.SKILLET_APPLIANCE) && onRaspberryPi() && !existsSync("/proc/device-tree/hat");

function line(what: string, onAppliance?: string) {
  const name = z
    .string()
    .regex(/^[a-z][\w.-]{0,30}$/i, "must be none, or a line's name such as GPIO17 (`gpioinfo` lists them)");
  const unset = onAppliance ? `. Unless set, ${onAppliance} on the SD image with no HAT` : "";
  return setting(
    `${what}, or none${unset}`,
    typedAs(
      (value) => value.replace(/^(gpio ?)?(?=\d+$)/i, "GPIO").replace(/^(none)?$/i, "none"),
      name.default(() => (onAppliance && ownsHeader() ? onAppliance : "none")),
    ),
  );
}

export const hardwareSettings = {
  "hardware.muteSwitch": line("The GPIO line of a latching switch that mutes while closed to ground"),
  "hardware.muteButton": line("The GPIO line of a button to ground that mutes and unmutes", "GPIO27"),
  "hardware.actionButton": line("The GPIO line of a button to ground that talks, or stops a ring", "GPIO17"),
  "lights.ring": setting(
    "A ring of LEDs on SPI: none, apa102 or ws2812. A microphone array's own ring needs no setting",
    oneOf("none", "apa102", "ws2812"),
  ),
  "lights.count": setting("How many LEDs that ring has", number(1, 144, true).default(12)),
  "lights.device": setting(
    "Its SPI device",
    text
      .refine((path) => isAbsolute(path) && /\/spidev\d+\.\d+$/.test(path), "must be a path like /dev/spidev0.0")
      .default("/dev/spidev0.0"),
  ),
  "lights.muteLed": line("The GPIO line of a plain LED that is lit while muted"),
  "lights.statusLed": line("The GPIO line of a plain LED for everything else"),
  "lights.brightness": setting("From 0 to 10. Mute shows even at 0", number(0, 10, true).default(5)),
  "music.sticks": setting(
    "Play music from USB drives mounted under /media. Unless set, only on a Raspberry Pi",
    flag.default(onRaspberryPi),
  ),
};
