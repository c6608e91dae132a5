import { lines } from "../src/packs/writing.ts";

const OPENINGS = lines(`
  can I get a
  can I have a
  I'd like a
  I want a
  may I have a
  give me a
  get me a
  make me a
  brew a
  a`);

/** The coffee orders of the data folder have slots and no transcripts, so this says one as a customer might. */
export function coffeeOrder(slots: Record<string, string>, n: number): string {
  const { size, roast, numberOfShots, coffeeDrink, milkAmount, sugarAmount } = slots;
  const extras = [milkAmount, sugarAmount].filter(Boolean).join(" and ");
  const parts = [OPENINGS[n % OPENINGS.length], size, roast, numberOfShots, coffeeDrink, extras && `with ${extras}`];
  return parts.filter(Boolean).join(" ");
}
