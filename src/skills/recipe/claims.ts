import type { Action, Call, Context } from "../../core/action.ts";
import type { Pack } from "../../core/pack.ts";
import { type Skill, signaturesOf } from "../../core/skill.ts";
import { OF_SUBJECT } from "../../language/grammar.ts";
import { createLanguage, type Language } from "../../language/language.ts";
import { ingredientsCalled } from "../../language/recipe/search.ts";
import { cookingIn, isAtHand } from "./cooking.ts";
import { addressIn, lookFor } from "./open.ts";
import { hasTime } from "./steps.ts";

/**
 * Kinds of subject that no conversation ever has. The pack lists under them the sentences that are the recipe's while one
 * is `Open`, those that ask for one by name (`Wanted`), and those that only name a dish (`Hinted`).
 */
const KINDS = ["recipeOpen", "recipeWanted", "recipeHinted"] as const;
/** No sentence of those kinds is longer, so a long one is passed over at once. */
const LONGEST_SENTENCE = 200;

/** What makes a recipe answer to words that mean something else, or nothing, when there is none. */
export function claimsOf(actions: Action[]): Pick<Skill, "owns" | "rescue"> {
  const compiled = new WeakMap<Pack, Language>();

  function callIn(text: string, subject: (typeof KINDS)[number], { pack, settings }: Context): Call | undefined {
    if (text.length > LONGEST_SENTENCE) return undefined;
    if (!compiled.has(pack)) {
      const skills = pack.skills.map(({ rules, followOns }) => ({
        rules,
        sentences: {},
        replies: {},
        followOns: followOns?.[KINDS[0]] && followOns,
      }));
      const signatures = signaturesOf([{ name: "recipe", actions }]);
      compiled.set(pack, createLanguage({ ...pack, skills }, signatures, settings["wake.phrases"]));
    }
    const [call, another] = compiled.get(pack)!.match(text, { subject })?.calls ?? [];
    const { [OF_SUBJECT]: _, ...slots } = call?.slots ?? {};
    return call && !another ? { id: call.id, slots } : undefined;
  }

  return {
    owns(text, context, talk) {
      const cooking = cookingIn(context);
      const call = cooking && callIn(text, "recipeOpen", context);
      if (!call || talk.followsOn()) return undefined;
      const { ingredients, vocabulary } = cooking;
      if (call.id === "recipe.amount")
        return ingredientsCalled(String(call.slots.ingredient), ingredients(), vocabulary).length ? call : undefined;
      const isOthers =
        call.id === "recipe.step" ? talk.subject === "music" : call.id === "recipe.timer" && !hasTime(cooking);
      return isAtHand(cooking, context) && !isOthers ? call : undefined;
    },

    async rescue(text, reach, context) {
      const cooking = cookingIn(context);
      const asked = cooking && callIn(text, "recipeOpen", context);
      // A model can make more of "how many calories?" than that they are no ingredient.
      if (asked && (asked.id !== "recipe.amount" || !reach.llm.present())) return { call: asked, sure: true };

      const url = addressIn(text);
      if (url) {
        const rest = text.replace(url, " ").replace(/^\W+$/, "");
        const isWanted = rest ? callIn(rest, "recipeWanted", context) : !reach.llm.present();
        return isWanted ? { call: { id: "recipe.open", slots: { url, typed: true } }, sure: true } : undefined;
      }
      const wanted = callIn(text, "recipeWanted", context);
      const call = wanted ?? callIn(text, "recipeHinted", context);
      if (typeof call?.slots.name !== "string") return undefined;
      if (call.slots.suggest) return { call, sure: true };
      const { files, exact } = await lookFor(call.slots.name, reach, context);
      const sure = exact || !!wanted;
      return files.length && (sure || !reach.llm.present()) ? { call, sure } : undefined;
    },
  };
}
