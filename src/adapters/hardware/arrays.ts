import { readdir, readFile } from "node:fs/promises";
import { SAMPLE_RATE } from "../../core/audio.ts";
import { systemPath } from "./program.ts";

export const SEEED = 0x2886;

/** `speech` is the channel that has been processed for recognition. The others are raw, or meant for calls. */
const MODELS = [
  { model: "XVF3800", product: 0x001a, speech: 1 },
  { model: "Mic Array v2", product: 0x0018, speech: 0 },
  { model: "Lite", product: 0x0019, speech: 0 },
] as const;

export interface MicArray {
  model: (typeof MODELS)[number]["model"];
  product: number;
  /** The name and the number by which ALSA knows it. */
  card: string;
  number: string;
  /** These depend on its firmware. */
  format: string;
  channels: number;
  rate: number;
  speech: number;
}

const hex = (id: number): string => id.toString(16).padStart(4, "0");

async function arrayAt(folder: string): Promise<MicArray[]> {
  const read = async (name: string): Promise<string> =>
    (await readFile(systemPath("proc/asound", folder, name), "utf8")).trim();
  const usbId = await read("usbid");
  const known = MODELS.find(({ product }) => usbId === `${hex(SEEED)}:${hex(product)}`);
  if (!known) return [];
  const capture = (await read("stream0")).split("Capture:")[1] ?? "";
  const field = (name: string): string => new RegExp(`^\\s*${name}: (.*)`, "m").exec(capture)?.[1] ?? "";
  const channels = Number(field("Channels"));
  if (!channels) return [];
  const rates = field("Rates").match(/\d+/g)?.map(Number) ?? [];
  const rate = rates.includes(SAMPLE_RATE) ? SAMPLE_RATE : (rates[0] ?? 0);
  const place = { card: await read("id"), number: folder.slice("card".length) };
  return [
    { ...known, ...place, format: field("Format"), channels, rate, speech: Math.min(known.speech, channels - 1) },
  ];
}

/** The ReSpeaker arrays that are plugged in, from what the kernel says of its sound cards. Nothing is opened. */
export async function findArrays(): Promise<MicArray[]> {
  const names = await readdir(systemPath("proc/asound")).catch(() => []);
  const cards = names.filter((name) => /^card\d+$/.test(name));
  // A card that is not on USB has no such files.
  return (await Promise.all(cards.map((name) => arrayAt(name).catch(() => [])))).flat();
}
