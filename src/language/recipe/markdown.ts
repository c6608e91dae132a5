import type { Recipe, RecipeLine } from "../../core/recipes.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Whatever a page or a model wrote stays text. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~]|&(?=#?\w+;)|(?<==)=|(?<=%)%|^[-+](?= )|(?<=^\d+)[.)](?= )/g, "\\$&");

/** The recipe as a file that `recipeFrom` reads back the same. */
export function markdownOf(recipe: Recipe, source: string, { words, pack }: Vocabulary): string {
  const { headings, labels } = words;
  const minutes = new Intl.NumberFormat(pack.locale, { style: "unit", unit: "minute", unitDisplay: "long" });
  const time = typeof recipe.time === "number" ? minutes.format(Math.round(recipe.time / 60)) : recipe.time;
  const facts = { yield: recipe.yield, time, oven: recipe.oven, source };
  const fields = Object.entries(facts).flatMap(([fact, value]) =>
    value ? `${labels[fact as keyof typeof facts][0]}: ${JSON.stringify(value)}` : [],
  );
  const part = (heading: string, lines: RecipeLine[], mark: (n: number) => string): string[] =>
    lines.flatMap(({ text, section }, n) => [
      ...(n ? [] : ["", `## ${heading}`, ""]),
      ...(section && section !== lines[n - 1]?.section ? [...(n ? [""] : []), `### ${escaped(section)}`, ""] : []),
      `${mark(n)} ${escaped(text)}`,
    ]);
  const notes = recipe.notes.map((text) => ({ text }));
  return [
    ...["---", ...fields, "---", "", `# ${escaped(recipe.title)}`],
    ...part(headings.ingredients[0]!, recipe.ingredients, () => "-"),
    ...part(headings.steps[0]!, recipe.steps, (n) => `${n + 1}.`),
    ...part(headings.notes[0]!, notes, () => "-"),
    "",
  ].join("\n");
}
