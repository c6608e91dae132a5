import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { meaningOf } from "../../src/adapters/home/assistant-entities.ts";
import { Fault } from "../../src/core/fault.ts";
import { bareAddress, withoutLogins } from "../../src/core/logins.ts";
import { keywordLines } from "../../src/speech/sherpa/keyword-lines.ts";
import { readEntry } from "../../src/workers/library-tags.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clipPath } from "../support/speech.ts";
import { runs } from "./runs.ts";

const oneOf = (words) => fc.constantFrom(...words.split(/\s+/));
const madeOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((all) => all.join(""));

test("a Home Assistant entity with any attributes gives no value that is no number", () => {
  const domain = oneOf("light switch fan cover lock climate scene media_player sensor binary_sensor other");
  const name = oneOf(`supported_features supported_color_modes hs_color brightness color_temp_kelvin percentage
    percentage_step min_temp temperature volume_level current_position device_class`);
  const odd = fc.constantFrom(0, -1, 1e308, 5e-324, "", "NaN", "temperature", [{ toString: 1 }], [null, "x"]);
  const attributes = fc.dictionary(name, fc.oneof(odd, fc.jsonValue({ maxDepth: 1 })));
  const wishes = [{ brightness: 50 }, { speed: 50 }, { position: 50 }, { target: 20 }, { volume: 50 }];
  return fc.assert(
    fc.property(domain, oneOf("on off unknown 1e999 21.5"), attributes, (kind, state, given) => {
      const meaning = meaningOf({ entity_id: `${kind}.thing`, state, attributes: given });
      JSON.stringify([meaning, wishes.map((wish) => meaning?.calls(wish))], (_, value) => {
        if (typeof value === "number") expect(Number.isFinite(value)).toBe(true);
        return value;
      });
    }),
    runs(600),
  );
});

test("a song of any name, with any bytes changed, has a title or is passed over", async () => {
  const [folder, song] = [scratchFolder(), readFileSync(clipPath("tap"))];
  const name = madeOf("01", "1-", " - ", "_", " ", ".", "Abba", "é", " [abcdefghijk]", " - Copy");
  const changes = fc.array(fc.tuple(fc.nat(300), fc.nat(255)), { maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(name, oneOf("opus mp3 flac m4a"), changes, async (stem, ending, bytes) => {
      const [path, spoilt] = [join(folder, `${stem}.${ending}`), Buffer.from(song)];
      for (const [at, byte] of bytes) spoilt[at] = byte;
      writeFileSync(path, spoilt);
      // The index passes over a file that the tag reader throws at.
      const entry = await readEntry(path, folder).catch(() => undefined);
      if (entry || (ending === "opus" && !bytes.length)) expect(entry.title).not.toBe("");
    }),
    runs(60),
  );
});

test("any keyword files give lines that end in a phrase's number, or a fault", () => {
  const file = madeOf("▁", "HI", "▁HI", "H", "I", " ", "\n", "\r\n", " @hi", " :1.5", " #0.2", "@");
  return fc.assert(
    fc.property(file, file, (tokens, keywords) => {
      let lines = "";
      try {
        lines = keywordLines(["hi"], tokens, keywords);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Fault);
      }
      expect(lines).toMatch(/^([^\n]* @0\n)+$/);
    }),
    runs(300),
  );
});

test("no password is left in an address that is shown", () => {
  const around = madeOf("a", "@", ":", "%40", "#", "?", "é");
  return fc.assert(
    fc.property(around, madeOf("/", " ", "a"), (marks, slips) => {
      expect(withoutLogins(`No answer from mqtt://me:${marks}secret${marks}@box/a`)).not.toContain("secret");
      expect(bareAddress(`mqtt://me:${slips}secret${marks}@box/?key=secret`)).not.toContain("secret");
    }),
    runs(200),
  );
});
