import { signal } from "@preact/signals";
import { words as english } from "./words.ts";

/** Any file there that is named for a language, and exports its table under that name, is found. */
const tables = import.meta.glob<Record<string, typeof english>>("./words/??.ts", { eager: true });

export const words = signal(english);

/** Every table is at hand, since the hotspot can go at any moment. */
export function adoptLanguage(locale: string): void {
  const { language } = new Intl.Locale(locale);
  const table = tables[`./words/${language}.ts`]?.[language];
  document.documentElement.lang = table ? language : "en";
  words.value = table ?? english;
  document.title = words.value.title;
}
