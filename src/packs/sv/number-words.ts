import { list } from "../writing.ts";

const SMALL =
  list(`noll, ett, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv, tretton, fjorton, femton, sexton,
  sjutton, arton, nitton`);
const TENS = list("tjugo, trettio, fyrtio, femtio, sextio, sjuttio, åttio, nittio");
const SMALL_ORDINALS =
  list(`nollte, första, andra, tredje, fjärde, femte, sjätte, sjunde, åttonde, nionde, tionde, elfte,
  tolfte, trettonde, fjortonde, femtonde, sextonde, sjuttonde, artonde, nittonde`);

/** Below a thousand, a number is one word. */
export function spelt(value: number): string {
  if (value < 20) return SMALL[value]!;
  const [size, head] =
    value < 100 ? [10, TENS[Math.floor(value / 10) - 2]] : [100, `${SMALL[Math.floor(value / 100)]}hundra`];
  return head + (value % size ? spelt(value % size) : "");
}

/** Below a hundred. */
export function speltOrdinal(value: number): string {
  if (value < 20) return SMALL_ORDINALS[value]!;
  return spelt(value - (value % 10)) + (value % 10 ? SMALL_ORDINALS[value % 10] : "nde");
}
