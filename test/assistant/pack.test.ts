import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/settings.ts";
import { tableOf } from "../../src/language/check/coverage.ts";
import { examplesOf } from "../../src/language/learned/ranking.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { checkPack } from "../../src/wiring/pack-check.ts";
import { kitchen } from "../support/kitchen.ts";

const english = await loadPack("en");
const table = (kind) => tableOf(english, kind);

describe.each(LANGUAGES)("the pack %s", { timeout: 120_000 }, (language) => {
  test("lacks nothing, and no action steals another's words", async () => {
    expect((await checkPack(language)).problems).toEqual([]);
  });

  test("has a reply to every example, with and without things to act on", async () => {
    const pack = await loadPack(language);
    const open = () => kitchen({ pack, settings: { language } });
    const full = open();
    // These skills need the network or a player, and their own tests give them one.
    for (const { text } of examplesOf(pack).filter(({ id }) => !/^(weather|music|radio)\./.test(id))) {
      for (const { ask, log } of [open(), full]) {
        await ask(text);
        expect(log.lines, text).toEqual([]);
      }
    }
  });
});

// The other packs are held against this one.
describe("the English pack has", () => {
  const source = globSync("src/{skills,assistant}/**/*.ts")
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  /** Of the keys that are written out in the source. A part that is filled in may be anything. */
  const lacking = (pattern, kind) => {
    const keys = Array.from(source.matchAll(pattern), ([, key]) => key);
    expect(keys.length).toBeGreaterThan(5);
    const shape = (key) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, ".+")}$`);
    return keys.filter((key) => !Object.keys(table(kind)).some((each) => shape(key).test(each)));
  };

  test("every reply that the skills name", () => {
    expect(lacking(/(?:\b(?:done|failed|asking)\(\s*|\{ key: )["`]([^"`\s]+)["`]/g, "replies")).toEqual([]);
  });

  test("the answers to every question that they ask", () => {
    expect(lacking(/\basking\([^;]*?,\s*["`]([\w.${}]+)["`],?\s*\)/g, "answers")).toEqual([]);
  });
});
