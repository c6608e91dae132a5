import type { Random } from "../bench/scenes.ts";
import type { Language } from "../src/language/language.ts";
import { matchOf } from "../src/language/progress.ts";
import { parseTemplate, type Template } from "../src/language/template.ts";
import { wordsOf } from "../src/language/words.ts";
import { list } from "../src/packs/en/list.ts";
import { WORDINGS } from "./matcher-wordings.ts";

const SAMPLES_PER_ACTION = 40;
const SAMPLES_PER_WORDING = 14;
const TRIES_PER_SAMPLE = 12;

export const pick = <Item>(random: Random, items: Item[]): Item => items[Math.floor(random() * items.length)]!;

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
/** What stands in a slot that takes any words, by the slot's name. */
const NAMED: Record<string, string[]> = {
  name: FOODS,
  items: GOODS,
  text: TASKS,
  about: list("the boiler, the car, parking, the recipe"),
  list: list("camping, party, packing, gift"),
  place: PLACES,
  home: PLACES,
  query: TITLES,
};
/** For the other slots: each takes those that its parser can read. */
const OTHERS =
  list(`ten minutes, forty seconds, an hour, two minutes, half an hour, five, three, twenty, eighty, second,
  last, at seven, at six thirty, tomorrow, on Friday, tonight, every morning, in an hour, at noon on Sunday, 8 am, two cups,
  a tablespoon, 200 grams, ounces, grams, celsius, 350 fahrenheit, millilitres, six times seven, ten percent of ninety,
  84 divided by 4, lights, kitchen light, lamp, fan, blinds, heating, front door, bedroom, hall, blue`);

/** Gives a sentence that one of an action's templates allows, at random. */
export function sentenceDrawer(language: Language, random: Random): (id: string, template: string) => string {
  const { skills } = language.pack;
  const rules = new Map(skills.flatMap((skill) => Object.entries(skill.rules ?? {})));
  const fitting = new Map<string, string[]>();

  function valuesFor(id: string, { name, parser }: Template & { kind: "slot" }): string[] {
    const slot = parser ? `{${name}:${parser}}` : `{${name}}`;
    if (!fitting.has(id + slot)) {
      const { start } = language.pieces(id, [slot]);
      const [named, others] = [NAMED[name] ?? FOODS, OTHERS].map((all) =>
        all.filter((value) => matchOf(start, wordsOf(value))),
      );
      fitting.set(id + slot, named!.length ? named! : others!);
    }
    return fitting.get(id + slot)!;
  }

  function say(template: Template, id: string): string {
    if (template.kind === "word") return template.text;
    if (template.kind === "sequence") return template.parts.flatMap((part) => say(part, id) || []).join(" ");
    if (template.kind === "choice") return say(pick(random, template.options), id);
    if (template.kind === "rule") return say(parseTemplate(rules.get(template.name)!), id);
    return template.kind === "slot" ? (pick(random, valuesFor(id, template)) ?? "") : "";
  }

  return (id, template) => say(parseTemplate(template), id);
}

/**
 * Sentences drawn from the grammar, so that the matcher knows its words when a request only just misses it, and from
 * the looser wordings.
 */
export function samplesOf(language: Language, random: Random): { text: string; expect: string[] }[] {
  const say = sentenceDrawer(language, random);

  function draw(id: string, templates: string[], count: number, isSound: (text: string) => unknown) {
    const found = new Set<string>();
    for (let tries = 0; tries < count * TRIES_PER_SAMPLE && found.size < count; tries++) {
      const text = say(id, pick(random, templates));
      if (isSound(text)) found.add(text);
    }
    return Array.from(found, (text) => ({ text, expect: [id] }));
  }

  return [
    ...language.pack.skills
      .flatMap((skill) => Object.entries(skill.sentences))
      .flatMap(([id, sentences]) =>
        draw(id, sentences, SAMPLES_PER_ACTION, (text) => language.match(text)?.calls[0]?.id === id),
      ),
    ...Object.entries(WORDINGS).flatMap(([id, templates]) =>
      draw(id, templates, SAMPLES_PER_WORDING * templates.length, Boolean),
    ),
  ];
}
