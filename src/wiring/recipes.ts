import type { Recipes } from "../core/recipes.ts";
import type { Part, PartOptions } from "./part.ts";

export function openRecipes(_options: PartOptions): Part<Recipes> {
  return { port: {} as Recipes };
}
