import { writeFile } from "node:fs/promises";
import { defaultSettings } from "../src/core/settings.ts";
import { countPairs } from "../src/speech/hearing/word-odds.ts";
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
const pairs = Array.from(
  countPairs(
    requests.map((row) => row.text),
    language,
  ),
  ([before, after]) => ({
    before,
    after: [...after].filter(([, count]) => count > 1),
  }),
).filter(({ after }) => after.length);
const file = wordPairsFile(pack);
await writeFile(
  file,
  `${JSON.stringify(Object.fromEntries(pairs.map(({ before, after }) => [before, Object.fromEntries(after)])))}\n`,
);
console.log(`Counted the pairs of words in ${requests.length} requests: ${file.pathname}`);
