import { glob, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Finding } from "../../core/ports.ts";
import { systemPath } from "./program.ts";

/** The firmware's flags, for now and for any time since it started. */
const LOW_VOLTAGE = 0x1_0001;
const SLOWED = 0xe_000e;
const HOT_CELSIUS = 80;

const read = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");

/** Only a Raspberry Pi has these. Raspberry Pi OS gives the firmware's flags, and every kernel the voltage alarm. */
export async function checkPower(): Promise<Finding[]> {
  const flags = await read(systemPath("sys/devices/platform/soc/soc:firmware/get_throttled"));
  let alarm = "";
  for await (const name of glob(systemPath("sys/class/hwmon/*/name")))
    if ((await read(name)).trim() === "rpi_volt") alarm = await read(join(dirname(name), "in0_lcrit_alarm"));
  if (!flags && !alarm) return [];

  const part = "power";
  const bits = Number.parseInt(flags, 16) || 0;
  const celsius = Math.round(Number(await read(systemPath("sys/class/thermal/thermal_zone0/temp"))) / 1000);
  const heat = celsius ? ` It is at ${celsius} °C.` : "";
  if (bits & LOW_VOLTAGE || Number(alarm)) {
    const mend = "Use the board's own power supply: 27 W for a Pi 5, 15 W for a Pi 4.";
    return [{ part, status: "warn", detail: "The supply's voltage has been too low.", mend }];
  }
  if (bits & SLOWED || celsius >= HOT_CELSIUS) {
    const mend = "Give it a heat sink and some air, away from the stove.";
    return [{ part, status: "warn", detail: `The processor has been slowed to keep it cool.${heat}`, mend }];
  }
  return [{ part, status: "ok", detail: `No low voltage or throttling is reported.${heat}` }];
}
