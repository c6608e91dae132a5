export type KitchenWords = Record<string, never>;
