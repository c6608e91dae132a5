import { z } from "zod";

const words = (most: number) => z.string().trim().min(1).max(most);

const percent = z.number().min(0).max(100);

export const wishSchema = z
  .strictObject({
    on: z.boolean(),
    brightness: percent,
    colour: z.object({ hue: z.number().min(0).max(360), saturation: percent }),
    kelvin: z.number().min(1000).max(20_000),
    speed: percent,
    open: z.boolean(),
    position: percent,
    locked: z.boolean(),
    /** Degrees, on the thermostat's own scale. */
    target: z.number(),
    playing: z.boolean(),
    volume: percent,
    /** Of a scene. */
    start: z.literal(true),
    /** Stops a cover where it is. */
    halt: z.literal(true),
    skip: z.enum(["next", "previous"]),
  })
  .partial();

export const mediaSlotTypes = {
  /** The name of a song, artist, album, genre or station, or several of them. */
  title: words(200),
  musicKind: z.enum(["song", "artist", "album", "genre", "playlist", "station"]),
  /** Where in the queue. */
  placing: z.enum(["next", "last"]),
  repeatMode: z.enum(["off", "song", "all"]),
  /** A town, perhaps with its region or country. */
  town: words(100),
  // biome-ignore format: tables read better in rows
  weatherTopic: z.enum([
    "rain", "snow", "storm", "fog", "frost", "sun", "cloud", "temperature", "high", "low", "clothes", "wind",
    "humidity", "uv", "sunrise", "sunset", "warnings",
  ]),
  weatherScale: z.enum(["celsius", "fahrenheit"]),
  /** What the household calls one thing in the home, such as "desk lamp". */
  device: words(100),
  room: words(100),
  scene: words(100),
  deviceKind: z.enum(["light", "switch", "plug", "fan", "cover", "thermostat", "lock", "sensor", "scene", "player"]),
  deviceState: z.enum(["on", "off", "toggle", "open", "closed", "locked", "unlocked", "stopped"]),
  colour: words(40),
  warmth: z.enum(["warm", "neutral", "cool", "warmer", "cooler"]),
  /** What a question asks about a device. */
  deviceReading: z.enum([
    "temperature",
    "humidity",
    "brightness",
    "position",
    "battery",
    "target",
    "colour",
    "power",
    "co2",
  ]),
  playback: z.enum(["pause", "resume", "next", "previous"]),
  /** How some devices should stand, by their ids. */
  deviceWishes: z.record(z.string(), wishSchema),
};
