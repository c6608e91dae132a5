import { writeFile } from "node:fs/promises";
import { defaultSettings } from "../src/core/settings.ts";
import { practice } from "../src/packs/en/practice.ts";
import { grammarPairs } from "../src/speech/hearing/grammar-pairs.ts";
import { countPairs, pairsOf } from "../src/speech/hearing/word-odds.ts";
import { languageFor, loadPack } from "../src/wiring/household.ts";
import { wordPairsFile } from "../src/workers/load-listener.ts";
import { isHeldOut, type Labelled, readRows } from "./matcher-lessons.ts";

const [data] = process.argv.slice(2);
if (!data) {
  console.error("Usage: npm run train:word-pairs -- DATA_FOLDER");
  process.exit(2);
}

const pack = await loadPack(defaultSettings().language);
const language = languageFor(pack, defaultSettings());
const requests = (await readRows<Labelled>(data, "text/requests")).filter(
  (row) => row.expect.length && !isHeldOut(row),
);
// A pair that was seen once says little, and leaving those out keeps any one sentence from being read back.
const counts = countPairs(
  requests.map((row) => row.text),
  language,
);
for (const [before, after] of counts) {
  for (const [word, count] of after) if (count === 1) after.delete(word);
  if (!after.size) counts.delete(before);
}
const file = wordPairsFile(pack);
await writeFile(file, `${JSON.stringify(grammarPairs(language, practice, pairsOf(counts)))}\n`);
console.log(`Counted the pairs of words in ${requests.length} requests and in the grammar: ${file.pathname}`);
