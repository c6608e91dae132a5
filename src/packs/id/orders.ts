import { lines } from "../writing.ts";

/**
 * Orders, one to a line. Each may close the "bisa … nggak" of a polite request. That word is not in the frame, where it
 * would make a yes of "ya nggak".
 */
export const orders = (sentences: string): string[] => lines(sentences).map((sentence) => `(${sentence}) [<orNot>]`);
