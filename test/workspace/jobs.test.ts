import { expect, test } from "vitest";
import { importInto } from "../../src/assistant/import.ts";
import { LlmFailure } from "../../src/core/llm.ts";
import { desk, HANG, until } from "./desk.ts";

const PLAN = `# Plan\n${"- **Monday**: lentil soup with bread\n".repeat(40)}`;
const ASK = "in the background, work out a meal plan for the week";
const spoken = ({ said }) => said.map(({ text }) => text);

test("a job reports back, and its result can be heard and saved", async () => {
  const home = desk({ running: true, script: [HANG] });
  const { turn, llm, clock, reply, agree, file } = home;
  expect(await turn(ASK)).toBe('I\'ll work on "work out a meal plan for the week", and report back.');
  expect(await turn("set a timer for 5 minutes")).toMatch(/^Timer set/);
  expect(await turn("how is the background job going")).toMatch(/^I'm working on/);
  expect(llm.chats).toMatchObject([{ large: true, signal: { aborted: false } }]);
  llm.release(PLAN);
  await clock.advance(3000);
  expect(spoken(home).at(-1)).toMatch(/^I've finished .* say: read the result\.$/);
  await agree("save that as plan.md");
  expect(file("plan.md")).toBe(PLAN);
  expect(await reply("read me the meal plan")).toMatch(/^Plan\. Monday: lentil soup.* Say go on for more\.$/);
  expect(await reply("go on")).toMatch(/^Monday/);

  const other = desk();
  importInto(other.household, home.exported());
  importInto(other.household, home.exported());
  expect(other.exported().jobs).toMatchObject([{ result: PLAN }]);
});

test("jobs run one at a time, and a cancelled one stops without a word", async () => {
  const home = desk({ running: true, script: [HANG, "Twelve."] });
  await home.reply(ASK);
  expect(await home.reply("think hard about the seating and get back to me")).toMatch(/after the 1 other job/);
  expect(home.llm.chats).toHaveLength(1);
  expect(await home.reply("cancel the meal plan job")).toMatch(/^Cancelled "work out/);
  await home.clock.advance(10_000);
  expect(home.llm.chats[0].signal.aborted).toBe(true);
  expect(spoken(home)).toEqual(['I\'ve finished "the seating". Twelve.']);
});

test("a question that needs the model goes first, and the job starts again", async () => {
  const home = desk({ running: true, script: [HANG, HANG, "Soup."] });
  const { llm, clock } = home;
  await home.turn(ASK);
  await home.wake();
  await home.hear("summarise this: a cat sat");
  await clock.advance(5000);
  expect(llm.chats.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  llm.release("A cat.");
  await clock.advance(60_000);
  expect(spoken(home).slice(-2)).toEqual([
    "In short: A cat.",
    'I\'ve finished "work out a meal plan for the week". Soup.',
  ]);
});

test("a job set with no speaker says so, and outlasts restarts", async () => {
  const first = desk({ script: [HANG] });
  expect(await first.reply(ASK)).toMatch(/no speaker is running/);
  const second = desk({ running: true, script: [HANG], store: first.store });
  await second.clock.advance(0);
  await second.parts.close();
  const third = desk({ running: true, script: [new LlmFailure("unreachable"), "Soup."], store: first.store });
  await third.clock.advance(20_000);
  expect([first, second, third].map(spoken)).toEqual([[], [], [expect.stringMatching(/Soup\.$/)]]);
});

test.each([
  [new LlmFailure("unreachable"), /can't reach/],
  [[{ type: "text", text: "Mon" }, { type: "cut" }], /cut off/],
])("a failure is announced with its reason", async (answer, reason) => {
  const home = desk({ running: true, script: [answer] });
  await home.reply(ASK);
  await home.clock.advance(60_000);
  expect(spoken(home)).toEqual([expect.stringMatching(/^I couldn't finish/)]);
  expect(await home.reply("read the result")).toMatch(reason);
});

test("an announcement waits out quiet hours", async () => {
  const home = desk({ running: true, script: ["Soup."], settings: { "quiet.hours": "14:00-16:00" } });
  await home.reply(ASK);
  await home.clock.advance(59 * 60_000);
  expect(home.said).toEqual([]);
  await home.clock.advance(5 * 60_000);
  expect(home.said).toHaveLength(1);
});

test("a result waits for a full disk, and is not worked out twice", async () => {
  const home = desk({ running: true, script: [HANG] });
  await home.turn(ASK);
  home.store.full = true;
  home.llm.release("Soup.");
  await home.clock.advance(150_000);
  home.store.full = false;
  await home.clock.advance(60_000);
  expect(spoken(home).at(-1)).toMatch(/Soup/);
  expect(home.llm.chats).toHaveLength(1);
});

test("slow file work becomes a job, and is still written only after a yes", async () => {
  const home = desk({ running: true, script: [HANG, "x = 1"] });
  const asking = home.reply("write a parser to a.py");
  await until(() => home.llm.release);
  await home.clock.advance(50_000);
  expect(await asking).toMatch(/in the background/);
  await home.clock.advance(5000);
  expect(spoken(home)).toEqual(["I've finished the file a.py. To write it to a file, say: save the result."]);
  expect(home.names()).toEqual([]);
  expect(await home.agree("save the result")).toBe("Write 1 line to a.py? Saved as a.py.");
});

test("consent is asked when the job is set, and holds for that server alone", async () => {
  const wires = { lookup: async () => ["203.0.113.7"] };
  const settings = { "llm.url": "https://models.example.com" };
  const first = desk({ script: [HANG], settings, wires });
  expect((await first.ask(ASK)).decisions).toContain("always");
  expect(first.exported().jobs).toEqual([]);
  await first.reply("yes");
  for (const [url, consented] of [
    [settings["llm.url"], ["llm"]],
    ["https://other.example.com", []],
  ]) {
    const later = desk({ running: true, script: [HANG], store: first.store, settings: { "llm.url": url } });
    await later.clock.advance(0);
    expect(later.llm.chats[0].consented).toEqual(consented);
    await later.parts.close();
  }
});

test("with no model there is no job", async () => {
  const { reply, exported } = desk();
  expect(await reply(ASK)).toMatch(/language model/);
  expect(exported().jobs).toEqual([]);
});
