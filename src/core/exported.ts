import { stripVTControlCharacters } from "node:util";
import { z } from "zod";

const TIME = "must be a time like 2027-03-10T15:00:00Z";

/** A time in an export, as milliseconds. */
export const exportedTime = z
  .string(TIME)
  .transform((text) => text.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2"))
  .pipe(z.iso.datetime({ offset: true, error: TIME }))
  .transform(Date.parse);

export const timeOf = (ms: number): string => new Date(ms).toISOString();

/** Text on one line, as a reply can say it. */
export const exportedText = (most: number) =>
  z
    .string("must be text")
    .transform((text) =>
      stripVTControlCharacters(text)
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    )
    .pipe(z.string().min(1, "is empty").max(most, `is longer than ${most} characters`));
