import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { kitchen } from "../support/kitchen.ts";
import { scratchFolder } from "../support/scratch.ts";

export const PANCAKES = `---
title: Pancakes
servings: 4
total_time: 45 minutes
---
A family favourite.

## Ingredients
- 1½ cups all-purpose flour
- 2 tbsp. sugar
- 1 egg
- 300ml milk
- ¼ tsp salt
- 100 ml warm water
- 1 tsp za'atar

### For the topping
- 1 tbsp almond flour
- Juice of 1 lemon

## Method
1. Whisk the flour, 2 tbsp sugar and salt.
2. Beat in 1 egg and the milk. Rest the batter for 20-30 minutes.
3. Cook for 2 minutes, then flip and cook 1 minute more.
4. Keep warm in the oven at 100°C.
`;

/** A kitchen whose recipe folder holds these files. */
export function cookbook(files = { "pancakes.md": PANCAKES }, options = {}) {
  const folder = scratchFolder();
  const write = (name, contents) => {
    const path = join(folder, "recipes", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  };
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  const home = kitchen({ folder, ...options });
  return {
    ...home,
    write,
    call: (id, slots) => home.ask("", { calls: [{ id, slots }] }),
    ids: async (text) => (await home.ask(text)).actions.map(({ id }) => id),
    open: () => home.exported().openRecipe,
  };
}
