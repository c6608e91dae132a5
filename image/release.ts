/** Run inside a copy of the tree. Gives it the models that a speaker needs, and strips the types from its code. */
import { cpSync, globSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { defaultShelf } from "../src/adapters/models/manifest.ts";
import { ensureModel } from "../src/adapters/models/models.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { EAR_MODELS } from "../src/wiring/ears.ts";
import { MEANING_MODEL } from "../src/wiring/meaning.ts";
import { voiceModel } from "../src/wiring/voice.ts";

const release = process.argv[2]!;
const shelf = { ...defaultShelf(), cache: join(release, "cache") };
// Archives keep whole seconds, and a model's stamp of verification names its time.
const seconds = Math.floor(Date.now() / 1000) - 1;

for (const name of [...Object.values(EAR_MODELS), MEANING_MODEL, voiceModel(defaultSettings())]) {
  const folder = join(shelf.cache, "models", name);
  cpSync(await ensureModel(name), folder, { recursive: true });
  for (const file of globSync("*", { cwd: folder })) utimesSync(join(folder, file), seconds, seconds);
  await ensureModel(name, { shelf, verify: true });
}

for (const file of globSync("src/**/*.ts", { cwd: release })) {
  const path = join(release, file);
  writeFileSync(path, stripTypeScriptTypes(readFileSync(path, "utf8")));
}
