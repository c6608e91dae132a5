import type { Random } from "../bench/scenes.ts";
import type { Language } from "../src/language/language.ts";
import { matchOf } from "../src/language/progress.ts";
import { parseTemplate, type Template } from "../src/language/template.ts";
import { wordsOf } from "../src/language/words.ts";
import { lines } from "../src/packs/en/lines.ts";

const SAMPLES_PER_ACTION = 50;
const TRIES_PER_ACTION = 600;

const table = (rows: string): string[] => lines(rows).flatMap((line) => line.split(" | "));

/** Things that might stand in a slot. Those that the grammar refuses in that place are thrown out. */
const FIGURES = table(`
  ten minutes | forty seconds | an hour | two minutes | half an hour | five | three | twenty | eighty | second | last
  at seven | at six thirty | tomorrow | on Friday | tonight | every morning | in an hour | at noon on Sunday | 8 am
  two cups | a tablespoon | 200 grams | ounces | grams | celsius | 350 fahrenheit | a cup of sugar | millilitres
  six times seven | ten percent of ninety | 84 divided by 4`);
const NAMES = table(`
  pasta | rice | eggs | chicken | milk | lemons | coffee | flour | onions and garlic | bread | butter | camping | party
  call the bank | water the plants | the dentist | feed the cat | the gate code is written on the fridge | the boiler
  jazz | the Kinks | Radio Four | Lisbon | Japan
  lights | kitchen light | lamp | fan | blinds | heating | front door | bedroom | hall | blue`);

/** Sentences drawn from the grammar, so that the matcher knows its words when a request only just misses it. */
export function grammarSamples(language: Language, random: Random): { text: string; expect: string[] }[] {
  const { skills } = language.pack;
  const rules = new Map(skills.flatMap((skill) => Object.entries(skill.rules ?? {})));
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;

  return skills
    .flatMap((skill) => Object.entries(skill.sentences))
    .flatMap(([id, sentences]) => {
      const fitting = new Map<string, string[]>();
      function valuesFor(slot: string): string[] {
        if (!fitting.has(slot)) {
          const { start } = language.pieces(id, [slot]);
          const [names, figures] = [NAMES, FIGURES].map((values) =>
            values.filter((value) => matchOf(start, wordsOf(value))),
          );
          // A slot that takes any words would take "ten minutes" too, which nobody would say there.
          fitting.set(slot, names!.length > figures!.length ? names! : figures!);
        }
        return fitting.get(slot)!;
      }
      function say(template: Template): string {
        if (template.kind === "word") return template.text;
        if (template.kind === "sequence") return template.parts.map(say).filter(Boolean).join(" ");
        if (template.kind === "choice") return say(pick(template.options));
        if (template.kind === "rule") return say(parseTemplate(rules.get(template.name)!));
        if (template.kind === "constant") return "";
        return pick(valuesFor(`{${[template.name, template.parser].filter(Boolean).join(":")}}`)) ?? "";
      }
      const found = new Set<string>();
      for (let tries = 0; tries < TRIES_PER_ACTION && found.size < SAMPLES_PER_ACTION; tries++) {
        const text = say(parseTemplate(pick(sentences)));
        if (language.match(text)?.calls.every((call) => call.id === id)) found.add(text);
      }
      return Array.from(found, (text) => ({ text, expect: [id] }));
    });
}
