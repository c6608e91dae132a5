/** Lets sentences be written one to a line. */
export const lines = (sentences: string): string[] => sentences.trim().split(/\n\s*/);
