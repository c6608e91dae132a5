import type { KitchenWords } from "../../core/pack-words/kitchen.ts";

export const kitchen: KitchenWords = {};
