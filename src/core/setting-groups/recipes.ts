import { consent, fullPath, setting } from "./kinds.ts";

export const recipesSettings = {
  "recipes.folder": setting(
    "Where the Markdown recipes are. Unless set, the folder named recipes inside the state folder",
    fullPath("/srv/recipes"),
  ),
  "consent.recipes": consent("fetch a recipe's page from the internet"),
};
