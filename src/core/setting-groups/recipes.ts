export const recipesSettings = {};
