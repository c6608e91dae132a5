// guide.test.ts runs this in a copy of the source that has the guide's skill.
import { expect, test } from "vitest";
import { loadPack } from "../../src/wiring/household.ts";
import { kitchen } from "../support/kitchen.ts";
import { scriptedLlm, tool } from "../support/scripted-llm.ts";
import { ANNA, telegramHome } from "../support/telegram.ts";
import { webSpeaker } from "../support/web.ts";

test("the API", async () => {
  const script = (await webSpeaker()).script();
  expect(await script.act("water.drink", { count: 2 })).toMatchObject({ ok: true, reply: "That makes 2 glasses." });
});

test("Telegram", async () => {
  const home = await telegramHome();
  expect((await home.chat(ANNA, "I had one glass of water")).text).toBe("That makes 1 glass.");
});

test("a language model, in a language that has no words for the skill", async () => {
  const llm = scriptedLlm(tool("water_drink", { count: 2 }));
  const home = kitchen({ pack: await loadPack("it"), settings: { language: "it" }, world: { llm } });
  expect(await home.reply("ho appena bevuto due bicchieri d'acqua")).toBe("That makes 2 glasses.");
  expect(await home.reply("timer di cinque minuti")).toBe("Timer di 5 minuti avviato.");
});
