import { defineAction, done, reaching } from "../../core/action.ts";
import { CACHE, type Collection } from "../../core/draft.ts";
import { optional } from "../../core/slots.ts";
import { markdownOf } from "../../language/recipe/markdown.ts";
import { recipesCalled } from "../../language/recipe/search.ts";
import { vocabularyOf } from "../../language/recipe/vocabulary.ts";
import { addNewest } from "../common/newest.ts";
import { capitalised } from "../common/text.ts";
import { lasting } from "../talk/undo.ts";
import { withRecipe } from "./cooking.ts";
import { troubleOf } from "./open.ts";

const MOST_READ_OUT = 6;

/** The file that the open recipe was saved to. It is no step to undo, since the file stays. */
const saves: Collection<{ opened: number; file: string }> = { name: `${CACHE}savedRecipe` };

export const save = defineAction({
  id: "recipe.save",
  description: "Save the open recipe to the household's folder",
  risk: "change",
  irreversible: true,
  quotes: true,
  slots: { name: optional("title") },
  run: ({ name }, context) =>
    withRecipe(context, ({ id, recipe, file, url, vocabulary }) =>
      reaching(async ({ recipes }, { data }) => {
        const title = name ? capitalised(name) : recipe.title;
        const subject = { kind: "recipe", slots: {} };
        const saved = data.all(saves).find((each) => each.opened === id)?.file ?? file;
        try {
          const files = await recipes.list();
          const there = files.find((each) => each.file === saved);
          if (there && (!name || there.title === title))
            return { ...done("recipe.savedAlready", { title: there.title }), subject };
          const markdown = markdownOf({ ...recipe, title }, url ?? file ?? vocabulary.words.suggested, vocabulary);
          const added = await recipes.add(`${title}.md`, Buffer.from(markdown));
          addNewest(1, saves, { opened: id, file: added.file }, data);
          const twin = files.some((each) => context.keyOf(each.title) === context.keyOf(title));
          return lasting({ ...done("recipe.saved", { title, twin }), subject });
        } catch (error) {
          return troubleOf(error);
        }
      }),
    ),
});

export const list = defineAction({
  id: "recipe.list",
  description: "Say which recipes the household has",
  risk: "read",
  quotes: true,
  slots: { name: optional("title") },
  run: ({ name }) =>
    reaching(async ({ recipes }, context) => {
      try {
        const all = (await recipes.list()).toSorted((a, b) => b.changedMs - a.changedMs);
        const files = name ? (await recipesCalled(name, all, vocabularyOf(context))).files : all;
        if (!files.length) return all.length ? done("recipe.notFound", { name }) : done("recipe.noFiles");
        const titles = files.slice(0, MOST_READ_OUT).map(({ title }) => title);
        const outcome = done("recipe.listed", { count: files.length, titles, some: files.length > titles.length });
        return { ...outcome, subject: { kind: "recipeTitles", slots: {} } };
      } catch (error) {
        return troubleOf(error);
      }
    }),
});
