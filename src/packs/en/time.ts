import type { TimeWords } from "../../core/pack-words/time.ts";

export const time: TimeWords = {};
