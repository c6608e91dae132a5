import { expect, test } from "vitest";
import { signaturesOf } from "../../src/core/skill.ts";
import { stolenSentences } from "../../src/language/check/clashes.ts";
import { gapsIn, lacking, unplainIn } from "../../src/language/check/coverage.ts";
import { replyFaultsIn } from "../../src/language/check/replies.ts";
import { templateFaultsIn } from "../../src/language/check/templates.ts";
import { createLanguage } from "../../src/language/language.ts";
import { skills } from "../../src/skills/index.ts";
import { loadPack, loadPractice } from "../../src/wiring/household.ts";

const english = await loadPack("en");
const signatures = signaturesOf(skills);

/** The English pack, with its timer skill spoilt. */
function spoilt(spoil) {
  const pack = structuredClone(english);
  spoil(
    pack.skills.find((skill) => "timer.start" in skill.sentences),
    pack,
  );
  return pack;
}

test("it names what is missing", () => {
  const pack = spoilt((timer) => {
    delete timer.sentences["timer.pause"];
    delete timer.replies["timer.none"];
    delete timer.answers["timer.which"];
    timer.examples["timer.cancel"].length = 2;
  });
  expect(
    gapsIn(
      pack,
      english,
      skills.flatMap((skill) => skill.actions),
    ),
  ).toEqual([
    "sentences: timer.pause is missing",
    "examples: timer.cancel needs at least 5",
    "answers: timer.which is missing",
    "replies: timer.none is missing",
  ]);
  expect(lacking({ nav: { home: "Home", more: "More" } }, { nav: { home: "Casa" } })).toEqual(["nav.more"]);
});

test("it holds a reply's placeholders against what the reply is given", () => {
  const pack = spoilt(({ replies }) => {
    replies["timer.tooLong"] = "At most {massimo:durata}.";
    replies["timer.none"] = "No [timers.";
  });
  expect(replyFaultsIn(pack, english)).toEqual([
    "replies: timer.tooLong names the unknown reply or noun durata",
    "replies: timer.tooLong uses {massimo}, which it is not given",
    "replies: timer.tooLong leaves out {most}",
    "replies: timer.none has brackets that do not match, or that nest",
  ]);
});

test("it names every template that does not compile, and words that could never be found", () => {
  const pack = spoilt(({ sentences }, whole) => {
    sentences["timer.start"].push("(timer", "<nothing>", "timer {colour}");
    whole.numbers.values.två = 2;
  });
  expect(templateFaultsIn(pack, signatures)).toEqual(
    ["Brackets do not match", "rule <nothing>", "slot {colour}"].map((part) => expect.stringContaining(part)),
  );
  expect(unplainIn(pack)).toEqual(['numbers: "två" must be written "tva"']);
});

test("it finds a sentence that another action takes", async () => {
  const pack = spoilt(({ sentences }) => sentences["timer.pause"].push("shut up"));
  expect(stolenSentences(createLanguage(pack, signatures, []), await loadPractice("en"))).toEqual([
    'sentences: timer.pause loses "shut up" to stop',
  ]);
});
