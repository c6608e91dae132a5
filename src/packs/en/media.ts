import type { MediaWords } from "../../core/pack-words/media.ts";

export const media: MediaWords = {};
