import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openFolder } from "../../src/adapters/recipes/folder.ts";
import { scratchFolder } from "../support/scratch.ts";
import { cookbook, PANCAKES } from "./cookbook.ts";

const PLAIN = "# Soup\n\n## Ingredients\n- 2 leeks\n- 1 l stock\n\n## Method\n1. Chop.\n2. Boil.\n";

describe("a file is read the same when it has", () => {
  test.each(
    Object.entries({
      "a BOM and CRLF": `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`,
      "UTF-16": Buffer.from(`\uFEFF${PLAIN}`, "utf16le"),
      "underlined headings": "Soup\n====\nIngredients\n---\n* 2 leeks\n* 1 l stock\n\nDirections\n---\nChop.\n\nBoil.",
      "bold headings": "**Soup**\n\n**Ingredients:**\n2 leeks\n1 l stock\n\n**Steps**\n1) Chop.\n2) Boil.",
      "no markup": "INGREDIENTS\n• 2 leeks\n• 1 l stock\nMETHOD\nChop.\nBoil.",
      "no headings": "So good.\n\n- 2 leeks\n- 1 l stock\n\nChop.\n\nBoil.",
      "no heading for the method": "## You will need\n- 2 leeks\n- 1 l stock\n\n1. Chop.\n2. Boil.",
      "headings with no space": "#Soup\n##Ingredients\n-2 leeks\n-1 l stock\n##Method\n1.Chop.\n2.Boil.",
      "a table": "## Ingredients\n|Item|Qty|Unit|\n|-|-|-|\n|leeks|2||\n|stock|1|l|\n\n## Method\n- Chop.\n- Boil.",
      "steps as headings": "## Ingredients\n- 2 leeks\n- 1 l stock\n## Step 1\nChop.\n## Step 2\nBoil.",
      "steps with labels": "Ingredients: 2 leeks, 1 l stock\n\nStep 1: Chop.\nStep 2: Boil.",
      "all in front matter": "---\ningredients:\n  - 2 leeks\n  - 1 l stock\nsteps: [Chop., Boil.]\n---\n",
      "Obsidian's marks": `#dinner\n![[soup.jpg]]\n## 🛒 Ingredients\n- [ ] 2 [[Veg/Leek|leeks]] %%ask Sam%%\n- [x] ==1 l== [[stock]]
## Instructions\n1. **Chop.** #prep\n2. [Boil.](http://example.com)\n## Nutrition\n- 90 kcal\n## Notes\nFreezes.`,
    }),
  )("%s", async (_, contents) => {
    const home = cookbook({ "soup.md": contents });
    await home.ask("open the soup recipe");
    const { title, ingredients, steps } = home.open().recipe;
    expect([title.toLowerCase(), ingredients, steps]).toEqual([
      "soup",
      [{ text: "2 leeks" }, { text: "1 l stock" }],
      [{ text: "Chop." }, { text: "Boil." }],
    ]);
  });
});

test("front matter that is no valid YAML still gives its fields, and wrapped lines are one step", async () => {
  const method = "Put it all in the biggest pot that you have and simmer for\n45 minutes.";
  const home = cookbook({ "a.md": `---\ntitle: Soup: the best\nserves: 4-6\n---\n- 2 leeks\n\n${method}` });
  expect(await home.reply("open the soup recipe")).toMatch(
    /^Soup: the best\. It serves 4-6, with 1 ingredient and 1 step\./,
  );
});

test("parts with their own ingredients and method keep their names", async () => {
  const part = (name, thing) => `## ${name}\n### Ingredients\n- ${thing}\n### Method\n1. Mix.\n`;
  const home = cookbook({ "cake.md": `# Cake\n${part("Sponge", "2 eggs")}${part("Icing", "50 g sugar")}` });
  await home.ask("open the cake recipe");
  expect(await home.reply("what do I need for the icing")).toBe("Icing: 50 grams of sugar.");
  expect(await home.reply("step 2")).toBe("Step 2, the last. Icing: Mix.");
});

test("files are found as they are added, changed and moved", async () => {
  const home = cookbook({});
  expect(await home.reply("open the soup recipe")).toBe("I have no recipe for soup in your recipe folder.");
  home.write("Winter/one.md", PLAIN);
  home.write(".trash/two.md", PLAIN);
  expect(await home.reply("what recipes do we have")).toBe("You have 1 recipe: Soup.");
  home.write("Winter/one.md", `${PLAIN}3. Blend.`);
  expect(await home.reply("open the soup recipe")).toMatch(/3 steps/);
  renameSync(join(home.folder, "recipes/Winter"), join(home.folder, "recipes/Soups"));
  expect(await home.reply("open the soup recipe")).toMatch(/3 steps/);
  const elsewhere = scratchFolder();
  writeFileSync(join(elsewhere, "pancakes.md"), PANCAKES);
  home.household.outside.setSetting("recipes.folder", elsewhere);
  expect(await home.reply("what recipes do we have")).toBe("You have 1 recipe: Pancakes.");
});

test("the next process reads only the files that have changed, and all of them if its titles are damaged", async () => {
  const home = cookbook({ "one.md": PLAIN });
  const kept = join(home.folder, "recipe-titles.json");
  const titles = async () => (await openFolder(join(home.folder, "recipes"), kept).list()).map(({ title }) => title);
  await home.reply("what recipes do we have");
  writeFileSync(kept, readFileSync(kept, "utf8").replace('"Soup"', '"Not read again"'));
  expect(await titles()).toEqual(["Not read again"]);
  writeFileSync(kept, readFileSync(kept, "utf8").replace(/"changedMs":[\d.]+/, '"changedMs":1'));
  expect(await titles()).toEqual(["Soup"]);
  writeFileSync(kept, '{"entries":[null');
  expect(await titles()).toEqual(["Soup"]);
  await home.household.outside.recipes.remove("one.md");
  expect(readFileSync(kept, "utf8")).not.toContain("Soup");
});

test("a name may be part of a title or misspelt, and is asked about where several fit", async () => {
  const titled = (title) => [`${title}.md`, PLAIN.replace("Soup", title)];
  const { reply } = cookbook(Object.fromEntries(["Nonna's lasagne", "Carrot cake", "Lemon cake"].map(titled)));
  expect(await reply("open the lasagna recipe")).toMatch(/^Nonna's lasagne\./);
  expect(await reply("open the cake recipe")).toMatch(/^Which one: \w+ cake or \w+ cake\?$/);
  expect(await reply("the lemon one")).toMatch(/^Lemon cake\./);
});

test.each([
  "give me a recipe for pancakes",
  "I need a pancake recipe",
  "how do I make pancakes",
  "let's make pancakes",
])("with no model, %s", async (text) => {
  expect(await cookbook().ids(text)).toEqual(["recipe.open"]);
  expect(await cookbook({}).ids(text)).toEqual([]);
});

test.each([
  [Buffer.from("- 1½ cups", "latin1"), /UTF-8/],
  ["x".repeat(300_000), /too long/],
  [`## Ingredients\n${"- 1 egg\n".repeat(101)}`, /too long/],
  ["Ring the plumber.", /no ingredients or steps/],
])("a file that cannot be used says why, and the open recipe stays: %#", async (contents, said) => {
  const home = cookbook({ "pancakes.md": PANCAKES, "soup.md": contents });
  await home.ask("open the pancake recipe");
  expect(await home.reply("open the soup recipe")).toMatch(said);
  expect(home.open().recipe.title).toBe("Pancakes");
});

test("an uploaded file stays in the folder, and overwrites nothing", async () => {
  const { parts, folder, call } = cookbook();
  const { add, read } = parts.port.recipes;
  const bytes = Buffer.from(PLAIN);
  expect(await add("../pancakes.md", bytes)).toMatchObject({ file: "pancakes_v2.md", title: "Soup" });
  expect(readFileSync(join(folder, "recipes/pancakes.md"), "utf8")).toBe(PANCAKES);
  await expect(add("soup.sh", bytes)).rejects.toMatchObject({ reason: "badName" });
  await expect(add("soup.md", Buffer.from([0, 255]))).rejects.toMatchObject({ reason: "notText" });
  await expect(read("../recipes/pancakes.md")).rejects.toMatchObject({ reason: "unreadable" });
  expect(readdirSync(folder, { recursive: true })).toHaveLength(3);
  expect((await call("recipe.open", { file: "pancakes_v2.md" })).reply).toMatch(/^Soup\./);
});

test("doctor says when the folder is not there", async () => {
  const settings = { "recipes.folder": join(scratchFolder(), "gone") };
  expect(await cookbook({}, { settings }).parts.examine("recipes")).toMatchObject([{ status: "warn" }]);
  expect(await cookbook().parts.examine("recipes")).toMatchObject([{ status: "ok" }]);
});
