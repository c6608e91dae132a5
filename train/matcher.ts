import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { defaultSettings } from "../src/core/settings.ts";
import { embedFor, languageFor, loadPack, loadPractice } from "../src/wiring/household.ts";
import { classifierFile } from "../src/wiring/matcher.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { fit } from "./matcher-fit.ts";
import { isHeldOut, type Labelled, lessonsOf, ownRows, packRows, readRows } from "./matcher-lessons.ts";
import { stored } from "./matcher-store.ts";

const { values, positionals } = parseArgs({
  options: { language: { type: "string", default: "en" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!!data !== (values.language === "en")) {
  console.error("Usage: npm run train:matcher -- DATA_FOLDER, for English, or -- --language LANGUAGE");
  process.exit(2);
}

const language = languageFor(await loadPack(values.language), defaultSettings());
const requests = data ? (await readRows<Labelled>(data, "text/requests")).filter((row) => !isHeldOut(row)) : [];
const own = data ? await ownRows(data, language) : packRows(language, await loadPractice(values.language));
const lessons = await lessonsOf([...requests, ...own], language, embedFor(language.pack, embedHere));
const file = classifierFile(language.pack);
await writeFile(file, `${JSON.stringify(stored(fit(lessons), language.pack), null, 2)}\n`);
console.log(`Trained on ${requests.length} requests and ${own.length} other sentences: ${file.pathname}`);
