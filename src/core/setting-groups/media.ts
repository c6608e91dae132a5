import { z } from "zod";
import { fullPath, number, setting, text, typedAs } from "./kinds.ts";

export const MAX_STATIONS = 200;

export const streamAddress = z
  .url({ protocol: /^https?$/, error: "must be pairs like Jazz=http://radio.local/jazz" })
  .max(2000);

/** An address can hold commas and equals signs, so a new pair begins only where another address follows. */
const stations = typedAs(
  (value) =>
    Object.fromEntries(
      value
        .split(/,(?=[^,=]+=\s*https?:)/)
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/, 2).map((side) => side.trim())),
    ),
  z
    .record(text.max(200), streamAddress)
    .refine((all) => Object.keys(all).length <= MAX_STATIONS, `can have at most ${MAX_STATIONS} stations`),
);

const hours = typedAs(
  (value) => value.replace(/\s/g, "").replace(/(^|-)(\d:)/g, "$10$2") || undefined,
  z
    .string()
    .regex(/^(([01]\d|2[0-3]):[0-5]\d)-(?!\1)([01]\d|2[0-3]):[0-5]\d$/, "must be two different times like 22:00-07:00")
    .optional(),
);

export const mediaSettings = {
  "music.folder": setting(
    "Where the music is. Unless set, the folder named music inside the state folder",
    fullPath("/srv/music"),
  ),
  "radio.stations": setting("Stations besides those saved by voice, as name=address", stations.default({})),
  "quiet.hours": setting("When the voice and music are kept down, as 22:00-07:00. Rings stay audible", hours),
  "quiet.volume": setting("The highest volume during quiet hours", number(0, 10, true).default(3)),
};
