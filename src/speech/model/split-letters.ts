/** A token can hold part of a letter. Until the rest follows, each such byte is written as one of these. */
const FIRST_STAND_IN = 0xf700;
const STAND_INS = /[\uf780-\uf7ff]+/g;
const LETTER_BYTES = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

export function textOfBytes(bytes: number[]): string {
  return String.fromCharCode(...bytes).replace(LETTER_BYTES, (run) =>
    run.length > 1 ? Buffer.from(run, "latin1").toString() : String.fromCharCode(FIRST_STAND_IN + run.charCodeAt(0)),
  );
}

/** Appends a token's text, and puts together any letter that it completes. */
export function appended(text: string, piece: string): string {
  if (!(piece.charCodeAt(0) >= FIRST_STAND_IN)) return text + piece;
  return (text + piece).replace(STAND_INS, (run) =>
    textOfBytes(Array.from(run, (standIn) => standIn.charCodeAt(0) - FIRST_STAND_IN)),
  );
}

export const wholeLetters = (text: string): string => text.replace(STAND_INS, "");
