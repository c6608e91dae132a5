/** `npm run docs`: rewrites the parts of the manual that come from the source. */
import { readFileSync, writeFileSync } from "node:fs";
import manifest from "../package.json" with { type: "json" };
import { skills } from "../src/skills/index.ts";
import { openApiOf } from "../src/surfaces/web/openapi.ts";
import { actionTable, thingsToSay } from "./generate/actions.ts";
import { dependencyTable, modelTable } from "./generate/licences.ts";
import { settingSections } from "./generate/settings.ts";

const GENERATED = /(?<=<!-- written by `npm run docs` -->\n).*?(?=<!-- end -->)/gs;

/** For each page, what goes between its pairs of marks, in order. */
const PAGES: Record<string, (() => string | Promise<string>)[]> = {
  "things-to-say.md": [thingsToSay],
  "settings.md": [settingSections],
  "integrations/actions.md": [actionTable],
  "licences.md": [modelTable, dependencyTable],
};

export async function generatedPages(): Promise<{ file: URL; text: string }[]> {
  return Promise.all(
    Object.entries(PAGES).map(async ([path, writers]) => {
      const file = new URL(path, import.meta.url);
      const page = readFileSync(file, "utf8");
      if (page.match(GENERATED)?.length !== writers.length) throw new Error(`docs/${path} has lost a pair of marks`);
      const parts = await Promise.all(writers.map((write) => write()));
      return { file, text: page.replace(GENERATED, () => `\n${parts.shift()}\n\n`) };
    }),
  );
}

export const openApiFile = new URL("openapi.json", import.meta.url);
export const openApi = (): string => `${JSON.stringify(openApiOf(skills, manifest.version), null, 2)}\n`;

if (import.meta.main) {
  for (const { file, text } of await generatedPages()) writeFileSync(file, text);
  writeFileSync(openApiFile, openApi());
}
