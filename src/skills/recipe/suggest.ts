import { z } from "zod";
import type { Context } from "../../core/action.ts";
import type { Reach } from "../../core/reach.ts";
import type { Recipe } from "../../core/recipes.ts";
import { Unusable, wholeAnswer } from "../common/whole-answer.ts";

/** Twice what a long recipe takes. */
const MAX_TOKENS = 1500;

// It has no limits on lengths, since servers that turn a schema into a grammar choke on them.
const suggestion = z.object({
  title: z.string(),
  servings: z.number(),
  ingredients: z.array(z.string()),
  steps: z.array(z.string()),
});

/** Models dress their text up even inside JSON. */
const plain = (text: string): string => text.replace(/[*_`#]|^\s*[-•]\s+|\p{Emoji_Presentation}/gu, "").trim();

function jsonIn(answer: string): unknown {
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** Undefined if the model's answer is no whole recipe. */
export async function suggest(
  dish: string,
  serves: number | undefined,
  reach: Reach,
  { pack, settings }: Context,
): Promise<Recipe | undefined> {
  const measures = settings["kitchen.measures"];
  const instructions = [
    `Write one reliable home recipe for the dish that the user names, as JSON, in the language of ${pack.locale}.`,
    "Each ingredient is one line that begins with its amount, in figures. Each step is one or two short sentences,",
    "with its time and temperature, and no number in front. If it is not food or drink, give empty lists.",
    measures === "auto" ? `Use the measures of the time zone ${settings.timeZone}.` : `Use ${measures} measures.`,
    serves ? `It must serve ${serves}.` : "",
  ];
  const answer = await wholeAnswer(reach.llm, {
    messages: [
      { role: "system", content: instructions.join(" ").trim() },
      { role: "user", content: dish },
    ],
    schema: z.toJSONSchema(suggestion),
    maxTokens: MAX_TOKENS,
    consented: reach.consented,
    signal: reach.signal,
  }).catch((error: unknown) => {
    if (!(error instanceof Unusable) && !reach.signal.aborted) throw error;
    return "";
  });
  const { data } = suggestion.safeParse(jsonIn(answer));
  const linesOf = (texts: string[]) => texts.map(plain).flatMap((text) => (text ? { text } : []));
  if (!data || !linesOf(data.ingredients).length || !linesOf(data.steps).length) return undefined;
  return {
    title: plain(data.title) || dish,
    yield: data.servings >= 1 && data.servings <= 1000 ? String(Math.round(data.servings)) : undefined,
    ingredients: linesOf(data.ingredients),
    steps: linesOf(data.steps),
    notes: [],
  };
}
