/** Lets a long list of words be written as one string. */
export const list = (words: string): string[] => words.split(/,\s*/);
