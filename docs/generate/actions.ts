import { skills } from "../../src/skills/index.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { code, familyOf, grouped, table } from "./table.ts";

const EXAMPLES_SHOWN = 2;
const QUESTION = /^(how|what|which|who|where|is|are|did|does|have|can|could)\b/;

/** The packs' examples are roundabout on purpose, so each topic opens with a few `plain` requests. */
export const TOPICS = [
  {
    title: "Timers",
    keys: ["timer"],
    page: "using/timers.md#timers",
    plain: ["Set a pasta timer for nine minutes", "How long is left?", "Cancel all timers except the rice"],
  },
  {
    title: "Lists",
    keys: ["list"],
    page: "using/lists.md#lists",
    plain: ["Add toast and butter", "Read the list", "Tick off milk", "Send the list to my phone"],
  },
  {
    title: "Conversions and sums",
    keys: ["kitchen", "math"],
    page: "using/cooking.md#conversions",
    plain: ["300 grams of sugar in cups", "What's gas mark 4?", "Double three quarters of a cup", "What's 15% of 80?"],
  },
  {
    title: "Recipes",
    keys: ["recipe"],
    page: "using/cooking.md#recipes",
    plain: ["Open the pancake recipe", "Next step", "Double the recipe"],
  },
  {
    title: "Alarms, reminders and the clock",
    keys: ["alarm", "reminder", "clock"],
    page: "using/timers.md#alarms-and-reminders",
    plain: ["Wake me at half six on weekdays", "Remind me to pay the rent on Friday at nine", "Skip my next alarm"],
  },
  {
    title: "Music, radio and volume",
    keys: ["music", "radio", "volume"],
    page: "using/music.md",
    plain: ["Play the Beatles", "Play the album Kind of Blue", "Tune in to KEXP", "Turn it down"],
  },
  {
    title: "The home",
    keys: ["home", "announce"],
    page: "integrations/home.md",
    plain: ["Turn on the lights", "Dim the desk lamp to 30 percent", "Set the heating to 21", "Which lights are on?"],
  },
  {
    title: "Notes and memory",
    keys: ["note", "memory"],
    page: "using/lists.md#notes-and-memories",
    plain: ["Make a note that the spare key is under the blue pot", "Remember that Sam is allergic to walnuts"],
  },
  {
    title: "Weather, calendar and search",
    keys: ["weather", "calendar", "briefing", "search"],
    page: "using/questions.md",
    plain: ["Will it rain tomorrow?", "What's on my calendar tomorrow?", "What's my day like?"],
  },
  {
    title: "Files, long jobs and sending to a phone",
    keys: ["workspace", "job", "telegram"],
    page: "using/files.md",
    plain: ["List my files", "In the background, work out a meal plan for the week"],
  },
  {
    title: "The speaker itself, and the rest",
    keys: [],
    page: "",
    plain: ["Stop", "Undo that", "Mute the microphone"],
  },
];

const actions = skills.flatMap((skill) => skill.actions);

/** The packs write their examples with no capital and no question mark. */
const quoted = (sentence: string): string =>
  `"${sentence[0]!.toUpperCase()}${sentence.slice(1)}${QUESTION.test(sentence) ? "?" : ""}"`;

export async function thingsToSay(): Promise<string> {
  const { skills: texts } = await loadPack("en");
  const examples: Record<string, string[]> = Object.assign({}, ...texts.map((text) => text.examples));
  const spoken = actions.filter(({ id }) => examples[id]?.length);
  return grouped(TOPICS, spoken, ({ id }) => familyOf(id))
    .flatMap(([{ title, page, plain }, members]) => [
      `## ${title}`,
      plain.map((sentence) => `- ${quoted(sentence)}`).join("\n"),
      table(
        ["To", "You can also say"],
        members.map(({ id, description }) => [
          description.split(". ")[0]!,
          examples[id]!.slice(0, EXAMPLES_SHOWN).map(quoted).join("<br>"),
        ]),
      ),
      ...(page ? [`[More about this](${page})`] : []),
    ])
    .join("\n\n");
}

export const actionTable = (): string =>
  table(
    ["Id", "What it does", "Risk", "Slots"],
    actions.map(({ id, description, risk, slots, tool }) => [
      code(id),
      description,
      tool ? `${risk}, tool` : risk,
      Object.entries(slots)
        .map(([name, slot]) => (slot.required ? `**${name}**` : name))
        .join(", "),
    ]),
  );
