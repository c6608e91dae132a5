import { describe, expect, test } from "vitest";
import { understand } from "../../src/assistant/understand.ts";
import { defineAction, done } from "../../src/core/action.ts";
import { signaturesOf } from "../../src/core/skill.ts";
import { optional } from "../../src/core/slots.ts";
import { createLanguage } from "../../src/language/language.ts";
import { createMatcher } from "../../src/language/learned/matcher.ts";
import { skills } from "../../src/skills/index.ts";
import { classifierFor } from "../../src/wiring/matcher.ts";
import { embedHere } from "../../src/wiring/meaning.ts";
import { kitchen } from "../support/kitchen.ts";
import { commands } from "./commands.ts";

const { household, clock } = kitchen();
const { pack } = household.language();
const usual = { language: household.language(), matcher: household.matcher, embed: embedHere };

async function callsOf(text, interpreter = usual) {
  const situation = { ...interpreter, conversation: {}, nowMs: clock.wallMs(), timeZone: "Europe/Rome" };
  const understood = await understand({ text }, situation);
  return understood.calls ?? (understood.guess ? [] : (understood.question?.calls ?? []));
}

/** The interpreter of a speaker with other skills, and the same weights. */
function withSkills(others, texts) {
  const language = createLanguage({ ...pack, skills: texts }, signaturesOf(others), ["jarvis"]);
  const actions = others.flatMap((skill) => skill.actions);
  const matcher = createMatcher(language, actions, classifierFor(pack));
  return { language, matcher: () => matcher, embed: embedHere };
}

test.each(commands)("%s", async (text, ...wanted) => {
  const slotsGiven = (slots = {}) => JSON.parse(JSON.stringify(slots));
  expect(await callsOf(text)).toMatchObject(wanted.map(([id, slots]) => ({ id, slots: slotsGiven(slots) })));
});

describe("words that no slot took", () => {
  test("a named timer is not mistaken for the only one", async () => {
    const { reply, exported } = kitchen();
    await reply("set a rice timer for ten minutes");
    expect(await reply("cancel the timer from Giovanni")).toBe("Did you mean: Cancel the timer?");
    expect(await reply("no")).toBe("Okay, I haven't changed anything.");
    expect(exported().timers).toHaveLength(1);
  });

  test("a yes carries the guess out", async () => {
    const { reply } = kitchen();
    await reply("set a rice timer for ten minutes");
    await reply("cancel the timer from Giovanni");
    expect(await reply("yes please")).toBe("Cancelled the rice timer.");
  });

  test.each([
    ["set an alarm an hour before my haircut", "For what time?"],
    ["get an alarm going at 8 am or maybe at 11 am", "For what time?"],
    ["set an alarm for 4 pm to 8 pm", "For what time?"],
    ["chuck a timer on for either five or ten minutes", "For how long?"],
  ])("%s asks again", async (text, question) => {
    expect(await kitchen().ask(text)).toMatchObject({ reply: question, actions: [] });
  });

  test.each([
    "turn the volume down at 10pm",
    "stop the music in 20 minutes",
    "in half an hour turn the volume down",
    "turn the volume down at 10",
    "mute at 10",
    "restart at 3 am",
    "at 7 am turn on the lights",
    "send the list to my phone at 5 pm",
  ])("%s is not done now, nor taken for an alarm", async (text) => {
    const reply = "I can only do that right away, so I haven't done it.";
    expect(await kitchen().ask(text)).toMatchObject({ reply, actions: [] });
  });

  test.each(["clear everything but the milk from the shopping list", "cancel all alarms except the 7 am one"])(
    "%s is neither done nor offered without them",
    async (text) => {
      expect(await kitchen().ask(text)).toMatchObject({ reply: expect.stringMatching(/^Sorry/), actions: [] });
    },
  );

  test.each([
    ["keep the volume at five", "volume.set", { level: 5 }],
    ["turn the heating up by two", "home.set", { step: 1, temperature: 2 }],
    ["add dentist appointment at 5", "calendar.add", { title: "dentist appointment" }],
  ])("%s is not for later", async (text, id, slots) => {
    expect(await callsOf(text)).toMatchObject([{ id, slots }]);
  });
});

describe("a learned match asks before it", () => {
  test.each([
    ["deletes every timer", ["timer 5 minutes", "timer 6 minutes"], "do away with all of those timers", "timers"],
    ["deletes every alarm", ["alarm at 7 am", "alarm at 8 am"], "I want all my alarms gone", "alarms"],
    [
      "deletes every note",
      ["note that the tap drips", "note that the bulb is gone"],
      "I want all my notes wiped",
      "notes",
    ],
    ["clears a list", ["add milk and eggs"], "I'd like the shopping list completely emptied", "lists"],
  ])("%s", async (_, before, text, kind) => {
    const { ask, reply, exported } = kitchen();
    for (const each of before) await reply(each);
    const kept = exported()[kind];
    expect(usual.language.match(text)).toBeUndefined();
    expect(await ask(text)).toMatchObject({ reply: expect.stringContaining("?"), actions: [] });
    expect(exported()[kind]).toEqual(kept);
    // A guess is followed by the action's own question.
    if ((await reply("yes")).includes("?")) await reply("yes");
    expect(exported()[kind]).not.toEqual(kept);
  });

  test("unlocks", async () => {
    const answer = await kitchen().ask("my hands are full so unlock the front door");
    expect(answer).toMatchObject({ reply: expect.stringMatching(/unlock the front door\?$/i), actions: [] });
  });
});

describe("after a question", () => {
  test("an answer may be wrapped in other words", async () => {
    const { reply } = kitchen();
    expect(await reply("chuck an egg timer on")).toBe("For how long?");
    expect(await reply("oh I think six minutes maybe")).toBe("Egg timer set for 6 minutes.");
  });

  test("an unusable answer gets one more try", async () => {
    const { reply } = kitchen();
    await reply("set a timer");
    expect(await reply("purple monkey")).toBe("Sorry, I didn't get that. For how long?");
    expect(await reply("four minutes")).toBe("Timer set for 4 minutes.");
  });

  test("and no more", async () => {
    const { reply } = kitchen();
    await reply("set a timer");
    await reply("purple monkey");
    expect(await reply("purple monkey")).toBe("Sorry, I don't know how to help with that.");
    expect(await reply("four minutes")).toBe("Sorry, I don't know how to help with that.");
  });

  test("a yes among other words confirms nothing", async () => {
    const { ask, reply } = kitchen();
    await reply("add milk");
    await reply("clear the shopping list");
    expect((await ask("I'm not sure")).actions).toEqual([]);
    expect((await ask("well I guess okay maybe")).actions).toEqual([]);
  });

  test("no turns any question down", async () => {
    const { reply } = kitchen();
    await reply("set a timer");
    expect(await reply("no")).toBe("Okay, I haven't changed anything.");
  });

  test("another request is carried out", async () => {
    const { reply } = kitchen();
    await reply("set a timer");
    expect(await reply("hang on, any idea what the time is")).toBe("It's 3:00 PM.");
  });
});

test.each([
  ["please don't start a timer for five minutes", "Okay, I won't."],
  ["set a timer for five minutes, actually never mind", "Okay, I won't."],
  ["thank you", "You're welcome."],
])("%s does nothing, and is answered", async (text, reply) => {
  expect(await kitchen().ask(text)).toMatchObject({ reply, actions: [] });
});

test("a long slot is read as a short one is", async () => {
  const items = Array.from({ length: 60 }, (_, n) => `${n + 2} lemons`);
  expect(await callsOf(`add ${items.join(", ")} to the list and tell me the time`)).toMatchObject([
    { id: "list.add", slots: { items } },
    { id: "clock.time" },
  ]);
  const text = "the sauce was far too thin so next time ".repeat(6).trim();
  expect(await callsOf(`add ${text} to my notes`)).toEqual([{ id: "note.add", slots: { text } }]);
});

describe("other skills", () => {
  const feed = defineAction({
    id: "pet.feed",
    description: "Feed a pet",
    risk: "change",
    slots: { name: optional("name") },
    run: () => done("pet.fed"),
  });
  const text = {
    sentences: {},
    examples: {
      "pet.feed": ["give the cat her dinner", "dispense some dog food", "the rabbit is hungry", "run the pet feeder"],
    },
    fragments: { "pet.feed": ["the {name} (is|his|her)"] },
    replies: {},
  };

  test("a new skill's examples count with no training", async () => {
    const interpreter = withSkills([...skills, { name: "pet", actions: [feed] }], [...pack.skills, text]);
    expect(await callsOf("could you give the kitten her dinner", interpreter)).toEqual([
      { id: "pet.feed", slots: { name: "kitten" } },
    ]);
    expect(await callsOf("start the pet feeder", interpreter)).toMatchObject([{ id: "pet.feed" }]);
    expect(await callsOf("why do cats purr", interpreter)).toEqual([]);
    expect(await callsOf("chuck a timer on for six minutes", interpreter)).toMatchObject([{ id: "timer.start" }]);
  });

  test("an action that the weights know and the speaker lacks is never given", async () => {
    const at = skills.findIndex(({ name }) => name === "weather");
    const asked = "any chance of a downpour this afternoon";
    expect(await callsOf(asked)).toMatchObject([{ id: "weather.forecast" }]);
    expect(await callsOf(asked, withSkills(skills.toSpliced(at, 1), pack.skills.toSpliced(at, 1)))).toEqual([]);
  });
});

test("with the sentence model down, the grammar answers and the matcher declines", async () => {
  const { reply } = kitchen({ world: { embed: () => Promise.reject(new Error("down")) } });
  expect(await reply("chuck a timer on for six minutes")).toMatch(/^Sorry, I don't know how to help with that/);
  expect(await reply("set a timer for six minutes")).toBe("Timer set for 6 minutes.");
});

test("a sentence of the grammar, one word and a speech need no embedding", async () => {
  const embedded = [];
  const interpreter = { ...usual, embed: (texts) => (embedded.push(texts) ? embedHere(texts) : []) };
  for (const text of ["add milk and eggs to the list", "umbrella", "timer and ".repeat(150)])
    await callsOf(text, interpreter);
  expect(embedded).toEqual([]);
});
