import { z } from "zod";
import { flag, orNone, setting } from "./kinds.ts";

const country = z
  .string()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/, "must be a country's two letters, such as GB");

export const setupSettings = {
  "system.portal": setting(
    "Whether it manages this machine's Wi-Fi and opens a hotspot for setup. Unless set, only on the SD card image",
    flag.default(() => process.env.SKILLET_APPLIANCE === "1"),
    true,
  ),
  "wifi.country": setting("The country whose radio rules the Wi-Fi follows, with system.portal", orNone(country)),
};
