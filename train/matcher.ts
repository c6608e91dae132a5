import { writeFile } from "node:fs/promises";
import { defaultSettings } from "../src/core/settings.ts";
import { languageFor, loadPack } from "../src/wiring/household.ts";
import { classifierFile } from "../src/wiring/matcher.ts";
import { embedHere } from "../src/wiring/meaning.ts";
import { fit } from "./matcher-fit.ts";
import { isHeldOut, type Labelled, lessonsOf, ownRows, readRows } from "./matcher-lessons.ts";
import { stored } from "./matcher-store.ts";

const [data] = process.argv.slice(2);
if (!data) {
  console.error("Usage: npm run train:matcher -- DATA_FOLDER");
  process.exit(2);
}

const settings = defaultSettings();
const language = languageFor(await loadPack(settings.language), settings);
const requests = (await readRows<Labelled>(data, "text/requests")).filter((row) => !isHeldOut(row));
const lessons = await lessonsOf([...requests, ...(await ownRows(data, language))], language, embedHere);
const file = classifierFile(language.pack);
await writeFile(file, `${JSON.stringify(stored(fit(lessons), language.pack), null, 2)}\n`);
console.log(
  `Trained on ${requests.length} requests and ${lessons.length - requests.length} other sentences: ${file.pathname}`,
);
