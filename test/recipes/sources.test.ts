import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LlmFailure } from "../../src/core/llm.ts";
import { fakeInternet } from "../support/internet.ts";
import { scriptedLlm, tool } from "../support/scripted-llm.ts";
import { cookbook } from "./cookbook.ts";

const ADDRESS = "https://www.food.example/pie";
const jsonLd = (data) => `<html><script type="application/ld+json">${JSON.stringify(data)}</script><body>Ads</body>`;
const PIE = {
  "@context": "https://schema.org",
  "@graph": [
    { "@type": "Recipe", name: "Another pie, only linked to" },
    {
      "@type": ["Recipe", "NewsArticle"],
      name: "Mac &amp;amp; cheese pie",
      recipeYield: ["8", "8 slices"],
      totalTime: "PT1H30M",
      recipeIngredient: ["1&frac12; cups <b>flour</b>", "For the top:", "2 eggs *or* [1] yolk_s"],
      recipeInstructions: [
        {
          "@type": "HowToSection",
          name: "Crust",
          itemListElement: [{ "@type": "HowToStep", name: "Mix", text: "Mix it." }],
        },
        {
          "@type": "HowToSection",
          name: "Baking",
          itemListElement: { "@type": "HowToStep", text: "<p>Bake at 350&#176;F.</p>" },
        },
      ],
    },
  ],
};

async function withPage(page, settings = { "consent.recipes": "always" }, names = {}) {
  const internet = await fakeInternet((_url, response) => response.end(page), names);
  return { ...cookbook({}, { wires: internet.wires, settings }), internet };
}

describe("a page", () => {
  test("is fetched only after a yes, and its JSON-LD is read", async () => {
    const home = await withPage(jsonLd(PIE), {});
    expect(await home.reply(`open the recipe at ${ADDRESS}`)).toMatch(/fetch a page from www\.food\.example/);
    expect(home.internet.sent).toEqual([]);
    expect(await home.reply("yes")).toMatch(/^Mac & cheese pie, from food\.example\. It makes 8 slices/);
    expect(home.open().recipe).toEqual({
      title: "Mac & cheese pie",
      yield: "8 slices",
      time: 5400,
      ingredients: [{ text: "1½ cups flour" }, { text: "2 eggs *or* [1] yolk_s", section: "For the top" }],
      steps: [
        { text: "Mix it.", section: "Crust" },
        { text: "Bake at 350°F.", section: "Baking" },
      ],
      notes: [],
    });
  });

  test("is saved once, and reads back the same", async () => {
    const home = await withPage(jsonLd(PIE));
    await home.ask(`cook this: ${ADDRESS}`);
    const { recipe } = home.open();
    expect(await home.reply("save this recipe")).toBe("I saved Mac & cheese pie to your recipes.");
    expect(await home.reply("save this recipe")).toMatch(/already/);
    await home.ask("open the mac and cheese pie recipe");
    expect(home.open()).toMatchObject({ file: "Mac & cheese pie.md", recipe: { ...recipe, time: "90 minutes" } });
    await home.ask(ADDRESS);
    expect(await home.reply("save it")).toMatch(/beside the one of that name/);
    expect(readdirSync(join(home.folder, "recipes"))).toEqual(["Mac & cheese pie.md", "Mac & cheese pie_v2.md"]);
  });

  test.each([
    `<script type="application/ld+json">{broken</script><div itemscope itemtype="http://schema.org/Recipe">
      <p itemprop="author" itemscope><span itemprop="name">A cook</span></p><h1 itemprop="name">Toast</h1>
      <ul><li itemprop="recipeIngredient">1 slice
      bread</ul><ol itemprop="recipeInstructions"><li>Toast it.<li>Eat it.</ol></div>`,
    jsonLd([
      {
        mainEntity: {
          "@type": "Recipe",
          name: "Toast",
          ingredients: "1 slice bread",
          recipeInstructions: "1. Toast it. 2. Eat it.",
        },
      },
    ]),
    `${"<p>filler</p>".repeat(100_000)}${jsonLd({ "@type": "Recipe", name: "Toast", recipeIngredient: ["1 slice bread"], recipeInstructions: ["Toast it.", "Eat it."] })}`,
  ])("in another shape gives the same recipe: %#", async (page) => {
    const home = await withPage(page);
    await home.call("recipe.open", { url: ADDRESS });
    expect(home.open().recipe).toMatchObject({
      title: "Toast",
      ingredients: [{ text: "1 slice bread" }],
      steps: [{ text: "Toast it." }, { text: "Eat it." }],
    });
  });

  test.each(["<p>Just a blog</p>", jsonLd({ "@type": "Recipe" }), "<div>".repeat(5000)])(
    "with no recipe says so: %#",
    async (page) => {
      const { reply } = await withPage(page);
      expect(await reply(`open the recipe at ${ADDRESS}`)).toBe("That page has no recipe that I can read.");
    },
  );

  test("in the home is fetched for a person, and not for a model", async () => {
    const home = await withPage(jsonLd(PIE), {}, { "nas.local": ["192.168.1.9"] });
    for (const slot of ["url", "name"])
      expect((await home.call("recipe.open", { [slot]: "http://nas.local/pie" })).reply).toMatch(/home network/);
    expect(home.internet.requests).toEqual([]);
    expect(await home.reply("open the recipe at http://nas.local/pie")).toMatch(/^Mac & cheese pie/);
  });
});

describe("the model", () => {
  const DAL = { title: "**Dal**", servings: 2, ingredients: ["- 200 g lentils"], steps: ["1. Boil for 20 minutes."] };

  test("suggests what the folder lacks, says so, and is not needed after that", async () => {
    const llm = scriptedLlm(tool("recipe_open", { name: "dal" }), JSON.stringify(DAL).match(/.{1,7}/g));
    const { reply } = cookbook(undefined, { world: { llm } });
    expect(await reply("what's a good recipe for dal?")).toMatch(/^Here's the language model's suggestion.*: Dal\./);
    expect(llm.chats.splice(0)[1].schema).toMatchObject({ type: "object" });
    expect(await reply("next step")).toBe("Step 1. Boil for 20 minutes.");
    expect(await reply("how many lentils")).toBe("200 grams of lentils.");
    expect(await reply("give me a recipe for pancakes")).toMatch(/^Pancakes\./);
    expect(llm.chats).toEqual([]);
  });

  test.each([
    ["Sure! Boil some lentils.", /no usable recipe/],
    [JSON.stringify({ ...DAL, steps: [] }), /no usable recipe/],
    [JSON.stringify({ ...DAL, ingredients: [{ name: "lentils" }] }), /no usable recipe/],
    [new LlmFailure("unreachable"), /can't reach/],
  ])("opens nothing when it fails: %#", async (answer, said) => {
    const home = cookbook({}, { world: { llm: scriptedLlm(answer) } });
    expect(await home.call("recipe.open", { name: "dal" })).toMatchObject({
      reply: expect.stringMatching(said),
      actions: [{ ok: false }],
    });
    expect(home.open()).toBeUndefined();
  });
});
