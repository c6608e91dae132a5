import type { Practice } from "../../core/pack.ts";
import { list } from "../writing.ts";
import { strays } from "./strays.ts";

const FOODS = list(
  `pasta, rice, eggs, chicken, salmon, tea, bread, cake, soup, beans, carrots, pie, noodles, cookies, stew`,
);
const GOODS =
  list(`milk, lemons, coffee, flour, onions and garlic, butter, tin foil, bin bags, pears, ham, olives, cumin,
  toilet paper, orange juice, mushrooms, vinegar, cheddar, lentils, sponges, ginger, leeks, sugar`);
const TASKS = list(`call the bank, water the ferns, walk the dog, put the bins out, check the roast, ring Grandma,
  hang up the washing, take my pills, pay the gas bill, move the car, thaw the mince, pick up the parcel`);
const PLACES = list("Lisbon, Japan, Denver, Leeds, Nairobi, Toronto");
const TITLES = list("jazz, the Kinks, Radio Four, Dolly Parton, blues, Yellow Submarine, Mozart, reggae");

export const practice: Practice = {
  named: {
    name: FOODS,
    items: GOODS,
    text: TASKS,
    about: list("the boiler, the car, parking, the recipe"),
    list: list("camping, party, packing, gift"),
    place: PLACES,
    home: PLACES,
    query: TITLES,
  },
  others: list(`ten minutes, forty seconds, an hour, two minutes, half an hour, five, three, twenty, eighty, second,
  last, at seven, at six thirty, at half past two, at quarter to five, at quarter past ten, at twenty past three, tomorrow, on Friday, tonight, every morning, in an hour, at noon on Sunday, 8 am, two cups,
  a tablespoon, 200 grams, ounces, grams, celsius, 350 fahrenheit, millilitres, six times seven, ten percent of ninety,
  84 divided by 4, lights, kitchen light, lamp, fan, blinds, heating, front door, bedroom, hall, blue`),
  strays,
  courtesies: ["okay", "please"],
};
