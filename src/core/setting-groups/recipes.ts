import { isAbsolute } from "node:path";
import { consent, setting, text } from "./kinds.ts";

export const recipesSettings = {
  "recipes.folder": setting(
    "Where the Markdown recipes are. Unless set, the folder named recipes inside the state folder",
    text.refine(isAbsolute, "must be a full path such as /srv/recipes").optional(),
  ),
  "consent.recipes": consent("fetch a recipe's page from the internet"),
};
