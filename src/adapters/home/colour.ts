import convert from "color-convert";
import type { Colour, DeviceState } from "../../core/home.ts";
import { numberOf } from "./source.ts";

/** So dim that no channel clips, which would bend the hue. */
const DIM_LUMINANCE = 5;

export const rgbOf = ({ hue, saturation }: Colour): [number, number, number] =>
  convert.hsv.rgb(hue % 360, saturation, 100);

export function xyOf(colour: Colour): { x: number; y: number } {
  const [x, y, z] = convert.rgb.xyz.raw(...rgbOf(colour));
  return { x: Number((x / (x + y + z)).toFixed(4)), y: Number((y / (x + y + z)).toFixed(4)) };
}

export function fromRgb(channels: unknown[]): Colour | undefined {
  const [red, green, blue] = channels.map(numberOf);
  if (red === undefined || green === undefined || blue === undefined) return undefined;
  const [hue, saturation] = convert.rgb.hsv(red, green, blue);
  return fromHs([hue, saturation]);
}

export function fromHs(pair: unknown[]): Colour | undefined {
  const [hue = -1, saturation = -1] = pair.map(numberOf);
  return hue >= 0 && hue <= 360 && saturation >= 0 && saturation <= 100 ? { hue, saturation } : undefined;
}

export function fromXy(pair: unknown[]): Colour | undefined {
  const [x, y] = pair.map(numberOf);
  if (x === undefined || !y) return undefined;
  return fromRgb(convert.xyz.rgb((DIM_LUMINANCE * x) / y, DIM_LUMINANCE, (DIM_LUMINANCE * (1 - x - y)) / y));
}

/** A light shows a colour or a white, so a report of one wipes the other. */
export function shade(colour: Colour | undefined, kelvin: number | undefined, white = !colour): DeviceState {
  if (white) return kelvin ? { kelvin, colour: undefined } : {};
  return colour ? { colour, kelvin: undefined } : {};
}
