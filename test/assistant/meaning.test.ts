import { expect, test } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";
import { dot } from "../../src/core/meaning.ts";
import { inputsOf, probabilities, readClassifier } from "../../src/language/learned/classifier.ts";
import { embedHere, startMeaning } from "../../src/wiring/meaning.ts";
import { fit } from "../../train/matcher-fit.ts";
import { lessonsOf } from "../../train/matcher-lessons.ts";
import { stored } from "../../train/matcher-store.ts";
import { kitchen, memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";

test("texts that mean the same lie close together, whatever their length", async () => {
  const [key, same, other, ...odd] = await embedHere([
    "where is the spare key",
    "the extra key is under the pot",
    "boil the pasta",
    "",
    "word ".repeat(50_000),
  ]);
  expect(dot(key, same)).toBeGreaterThan(dot(key, other) + 0.3);
  for (const vector of odd) expect(dot(vector, vector)).toBeCloseTo(1);
});

test("the worker gives the same vectors, in order, and refuses once it is closed", async () => {
  const meaning = startMeaning(systemClock, memoryLog());
  await meaning.ready;
  const texts = Array.from({ length: 20 }, (_, n) => `note number ${n}`);
  expect(await meaning.embed(texts)).toEqual(await embedHere(texts));
  await meaning.close();
  await expect(meaning.embed(texts)).rejects.toThrow("not running");
});

test.each([
  ["its download fails", () => Promise.reject(new Error("offline")), "offline"],
  ["its files are broken", async () => import.meta.dirname, "cannot be loaded"],
])("the speaker is ready though %s", async (_, fetchModel, cause) => {
  const log = memoryLog();
  const meaning = startMeaning(manualClock(), log, fetchModel);
  await meaning.ready;
  await expect(meaning.embed(["hello"])).rejects.toThrow("not running");
  expect(log.lines.join()).toContain(cause);
  await meaning.close();
});

test("the speaker is ready though the download never ends", async () => {
  const clock = manualClock();
  const meaning = startMeaning(clock, memoryLog(), () => new Promise(() => {}));
  await clock.advance(15_000);
  await expect(meaning.ready).resolves.toBeUndefined();
  await meaning.close();
});

test("training is repeatable, and its stored weights know the lessons", async () => {
  const language = kitchen().household.language();
  const rows = ["rice", "beans", "soup", "tea"].flatMap((food) => [
    { text: `put ${food} on the list`, expect: ["list.add", "list.remove"] },
    { text: `take ${food} off the list`, expect: ["list.add", "list.remove"] },
    { text: `where does ${food} come from`, expect: [] },
  ]);
  const lessons = await lessonsOf(rows, language, embedHere);
  const weights = stored(fit(lessons), language.pack);
  expect(stored(fit(lessons), language.pack)).toEqual(weights);
  const classifier = readClassifier(weights);
  const likeliest = lessons.slice(0, 3).map((lesson) => {
    const chances = probabilities(inputsOf(lesson, classifier), classifier);
    return classifier.ids[chances.indexOf(Math.max(...chances))];
  });
  expect(likeliest).toEqual(["list.add", "list.remove", ""]);
});
