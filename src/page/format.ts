import { speaker } from "./live.ts";
import { locale } from "./words/index.ts";

const formats = new Map<string, Intl.DateTimeFormat>();

/** In the speaker's language and zone, wherever the browser is. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const all = { timeZone: speaker.peek()?.timeZone, ...options };
  const key = JSON.stringify([locale.value, all]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale.value, all));
  return formats.get(key)!;
}

export const timeOf = (ms: number): string => dateFormat({ timeStyle: "short" }).format(ms);
export const dayOf = (ms: number): string => dateFormat({ dateStyle: "medium" }).format(ms);
export const momentOf = (ms: number): string => dateFormat({ dateStyle: "medium", timeStyle: "short" }).format(ms);

export const measured = (amount: number, unit: string, unitDisplay: "short" | "long" | "narrow" = "short"): string =>
  amount.toLocaleString(locale.value, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });

const split = (seconds: number) => [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60] as const;

export function countdown(total: number): string {
  const [hours, minutes, seconds] = split(total);
  const padded = (figure: number): string => String(figure).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

export function lengthOf(seconds: number): string {
  return split(seconds)
    .flatMap((amount, n) => (amount ? measured(amount, ["hour", "minute", "second"][n]!) : []))
    .join(" ");
}

export const capitalised = (text: string): string =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(locale.value));
