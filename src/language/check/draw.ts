import type { Practice } from "../../core/pack.ts";
import type { Language } from "../language.ts";
import { matchOf } from "../progress.ts";
import { parseTemplate, type Template } from "../template.ts";
import { wordsOf } from "../words.ts";

export type Random = () => number;

export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const pick = <Item>(random: Random, items: Item[]): Item => items[Math.floor(random() * items.length)]!;

/** Gives a sentence that one of an action's templates allows, at random. */
export function sentenceDrawer(
  language: Language,
  practice: Practice,
  random: Random,
): (id: string, template: string) => string {
  const { skills } = language.pack;
  const rules = new Map(skills.flatMap((skill) => Object.entries(skill.rules ?? {})));
  const fitting = new Map<string, string[]>();

  function valuesFor(id: string, { name, parser }: Template & { kind: "slot" }): string[] {
    const slot = parser ? `{${name}:${parser}}` : `{${name}}`;
    if (!fitting.has(id + slot)) {
      const { start } = language.pieces(id, [slot]);
      const [named, others] = [practice.named[name] ?? practice.named.name ?? [], practice.others].map((all) =>
        all.filter((value) => matchOf(start, wordsOf(value))),
      );
      fitting.set(id + slot, named!.length ? named! : others!);
    }
    return fitting.get(id + slot)!;
  }

  function say(template: Template, id: string): string {
    if (template.kind === "word") return template.spelt ?? template.text;
    if (template.kind === "sequence") return template.parts.flatMap((part) => say(part, id) || []).join(" ");
    if (template.kind === "choice") return say(pick(random, template.options), id);
    if (template.kind === "rule") return say(parseTemplate(rules.get(template.name)!), id);
    return template.kind === "slot" ? (pick(random, valuesFor(id, template)) ?? "") : "";
  }

  return (id, template) => say(parseTemplate(template), id);
}
