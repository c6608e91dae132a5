export type TimeWords = Record<string, never>;
