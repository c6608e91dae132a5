import { speaker } from "./live.ts";
import { locale } from "./words/index.ts";

const formats = new Map<string, unknown>();

/** Making a format takes far longer than using one. */
function kept<Options, Format>(
  Kind: new (locale: string, options: Options) => Format,
  options: NoInfer<Options>,
): Format {
  const key = JSON.stringify([locale.value, options]);
  if (!formats.has(key)) formats.set(key, new Kind(locale.value, options));
  return formats.get(key) as Format;
}

/** In the speaker's language and zone, wherever the browser is. */
export const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  kept(Intl.DateTimeFormat, { timeZone: speaker.peek()?.timeZone, ...options });

export const timeOf = (ms: number): string => dateFormat({ timeStyle: "short" }).format(ms);
export const dayOf = (ms: number): string => dateFormat({ dateStyle: "medium" }).format(ms);
export const momentOf = (ms: number): string => dateFormat({ dateStyle: "medium", timeStyle: "short" }).format(ms);

export const measured = (amount: number, unit: string): string =>
  kept(Intl.NumberFormat, { style: "unit", unit, maximumFractionDigits: 1 }).format(amount);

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

/** An address, a file or a setting at the start is left as it is written. */
export const capitalised = (text: string): string =>
  /^\S*[./]\w/.test(text) ? text : text.replace(/^./u, (first) => first.toLocaleUpperCase(locale.value));
