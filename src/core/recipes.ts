export type Recipes = Record<never, never>;
