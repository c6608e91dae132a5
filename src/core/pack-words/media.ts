export type MediaWords = Record<string, never>;
