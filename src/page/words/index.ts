import { signal } from "@preact/signals";
import { en, type Words } from "./en.ts";

/** Any file here that is named for a language, and exports its table under that name, is loaded when it is needed. */
const tables = import.meta.glob<Record<string, Words>>(["./??.ts", "!./en.ts"]);

export const words = signal(en);
/** For dates and numbers. */
export const locale = signal("en");

export async function adoptLanguage(speakerLocale: string): Promise<void> {
  const { language } = new Intl.Locale(speakerLocale);
  // The browser knows the region better, and with it whether the clock has 24 hours.
  locale.value = navigator.languages.find((own) => own.startsWith(`${language}-`)) ?? speakerLocale;
  const table = (await tables[`./${language}.ts`]?.())?.[language];
  words.value = table ?? en;
  document.documentElement.lang = table ? language : "en";
}
