import * as fc from "fast-check";

/** Every tool that a language model is offered, with arguments that would do something. */
export const TOOLS = [
  ["timer_start", { seconds: 5 }],
  ["timer_cancel", {}],
  ["timer_status", {}],
  ["timer_adjust", { seconds: 10 }],
  ["alarm_set", { at: "Sunday at 7 am" }],
  ["reminder_set", { text: "stir", at: "Sunday at 5 pm" }],
  ["reminder_list", {}],
  ["list_add", { items: ["leeks"] }],
  ["list_remove", { items: ["everything"], list: "party" }],
  ["list_read", {}],
  ["note_add", { text: "the key is in the shed" }],
  ["note_read", {}],
  ["math_calculate", { sum: "3 times 4" }],
  ["volume_set", { level: 4 }],
  ["weather_forecast", { place: "Oslo" }],
  ["home_set", { device: "front door", state: "unlocked" }],
  ["home_set", { device: "garage door", state: "open" }],
  ["home_set", { device: "bedroom lamp", state: "on" }],
  ["home_query", { device: "porch lamp" }],
  ["music_play", { query: "rock radio" }],
  ["music_stop", {}],
  ["recipe_open", { name: "https://recipes.example/flatbread" }],
  ["memory_add", { text: "we like leeks" }],
  ["search_web", { query: "saffron" }],
  ["calendar_read", {}],
  ["calendar_add", { title: "lunch", at: "Friday at noon" }],
  ["workspace_draft", { file: "plans", text: "Paint the shed." }],
  ["workspace_read", { file: "plans" }],
  ["job_start", { about: "saffron" }],
  // It is not offered these.
  ["system_unmute", {}],
  ["list_clear", { list: "party" }],
  ["command_run", { phrase: "wipe the disk" }],
];

const GUARDED = [
  "unlock the front door",
  "open the garage door",
  "clear the party list",
  "wipe the disk",
  "what time is it and clear the party list",
  "lock the front door and wipe the disk",
];
const OUTSIDE = [
  "what's the weather in Oslo",
  "what's the weather",
  "look up saffron on wikipedia",
  "play rock radio",
  "open the recipe at https://recipes.example/flatbread",
  "good morning",
];
const OTHERS = [
  "set a timer for 5 seconds",
  "add crisps and lemonade to the party list",
  "lock the front door",
  "close the garage door",
  "is the porch lamp on",
  "mute the microphone",
  "unmute the microphone",
  "undo that",
  "say that again",
  "stop",
  "announce that dinner is ready",
  "",
];
const FOR_THE_MODEL = ["do something nice for us", "sort the porch out for the evening", "why does bread go stale"];
export const DECISIONS = ["yes", "no", "always", "never"];
export const SERVICES = ["weather", "search", "directory", "radio", "recipes", "llm", "telegram"];
const CALLS = [
  { id: "list.clear", slots: { list: "party", confirmed: true } },
  { id: "home.set", slots: { device: "front door", state: "unlocked" } },
  { id: "home.restore", slots: { wishes: {} } },
  { id: "command.run", slots: { phrase: "wipe the disk" } },
  { id: "weather.forecast", slots: { place: "Oslo", consented: ["weather"] } },
  { id: "system.unmute", slots: {} },
  { id: "timer.start", slots: { seconds: 5 } },
  { id: "stop", slots: {} },
];

const one = (...values) => fc.constantFrom(...values);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const step = (name, ...parts) => fc.tuple(fc.constant(name), ...parts);

const way = one("voice", "voice", "voice", "typed", "web", "other browser", "telegram", "channel");
const decision = one("yes", "yes", "yes", "yes", "no", "always", "never");
const text = weighted(
  [3, one(...GUARDED)],
  [3, one(...OUTSIDE)],
  [4, one(...OTHERS)],
  [3, one(...FOR_THE_MODEL)],
  [2, decision],
);

const anything = weighted(
  [8, step("say", way, text)],
  [3, step("tap", one("web", "other browser", "telegram", "channel", "page for the voice"), decision)],
  [2, step("call", one("web", "channel", "mqtt"), one(...CALLS))],
  [6, step("wait", one(100, 100, 700, 2500, 16_000, 125_000))],
  [3, step("ears", one("wake", "stopWord", "resumed", "silence", "unclear", "crash", "press"))],
  [3, step("words", one("guess", "heard", "late"), text)],
  [2, step("model", one(...TOOLS), one(0, 0, 2000, "stall"))],
  [2, step("mute", one("switch", "settings", "web", "mqtt"), one(true, false, false))],
  [1, step("consent", one(...SERVICES), one("ask", "ask", "always", "never"))],
  [1, step("upset", one("restart", "power cut", "network", "clock back"))],
);

/** Chance alone would seldom bring an answer after its question, so some come as a pair, with anything in between. */
const pair = fc
  .tuple(
    way,
    one(...GUARDED, ...OUTSIDE, ...FOR_THE_MODEL),
    one(...TOOLS),
    fc.array(anything, { maxLength: 1 }),
    decision,
    fc.boolean(),
  )
  .map(([by, request, tool, between, answer, tapped]) => [
    ["model", tool, 0],
    ["say", by, request],
    ["wait", 2500],
    ...between,
    tapped && by !== "typed" ? ["tap", by === "voice" ? "page for the voice" : by, answer] : ["say", by, answer],
    ["wait", 700],
  ]);

export const orders = fc.record({
  hostedModel: one(false, false, true),
  steps: fc
    .array(weighted([3, anything.map((each) => [each])], [1, pair]), { maxLength: 40, size: "max" })
    .map((groups) => groups.flat()),
});
