import type { Action } from "../../core/action.ts";
import type { Pack, SkillText } from "../../core/pack.ts";
import { plain } from "../words.ts";

const FEWEST_EXAMPLES = 5;

/** One of the skills' tables, with those of all skills together. */
export const tableOf = <Kind extends keyof SkillText>(pack: Pack, kind: Kind): NonNullable<SkillText[Kind]> =>
  Object.assign({}, ...pack.skills.map((skill) => skill[kind]));

/** The paths to what the model has and the copy lacks. */
export function lacking(model: object, copy: unknown, path = ""): string[] {
  return Object.entries(model).flatMap(([key, value]) => {
    const own = (copy as Record<string, unknown> | undefined)?.[key];
    if (own === undefined) return path + key;
    return typeof value === "object" && !Array.isArray(value) ? lacking(value, own, `${path}${key}.`) : [];
  });
}

/** What the actions need, and what the English pack has, that this one has not. */
export function gapsIn(pack: Pack, english: Pack, actions: Action[]): string[] {
  const [sentences, examples] = [tableOf(pack, "sentences"), tableOf(pack, "examples")];
  const required = actions.flatMap(({ id, slots }) =>
    Object.keys(slots).flatMap((name) => (slots[name]!.required ? `${id}.${name}` : [])),
  );
  const missing = (kind: "sentences" | "replies" | "answers" | "nouns" | "fragments", also: string[] = []) => {
    const own = tableOf(pack, kind);
    const wanted = new Set([...Object.keys(tableOf(english, kind)).filter((key) => !key.startsWith("nth.")), ...also]);
    return [...wanted].flatMap((key) => (key in own ? [] : `${kind}: ${key} is missing`));
  };
  const { pluralCategories } = new Intl.PluralRules(pack.locale, { type: "ordinal" }).resolvedOptions();
  const followOns = (of: Pack): string[] =>
    of.skills.flatMap((skill) =>
      Object.entries(skill.followOns ?? {}).flatMap(([subject, byId]) =>
        Object.keys(byId).map((id) => `${id} after ${subject}`),
      ),
    );
  return [
    ...missing("sentences"),
    ...Object.keys(sentences)
      .filter((id) => (examples[id]?.length ?? 0) < FEWEST_EXAMPLES)
      .map((id) => `examples: ${id} needs at least ${FEWEST_EXAMPLES}`),
    ...missing("fragments"),
    ...[...new Set(followOns(english)).difference(new Set(followOns(pack)))].map(
      (each) => `followOns: ${each} is missing`,
    ),
    ...missing("answers", required),
    ...missing("replies", [
      ...actions.map(({ id }) => `${id}.meant`),
      ...required,
      ...pluralCategories.map((category) => `nth.${category}`),
    ]),
    ...missing("nouns"),
    ...Object.entries(tableOf(pack, "nouns")).flatMap(([key, forms]) =>
      forms.other ? [] : `nouns: ${key} lacks the form "other"`,
    ),
  ];
}

/** Words that are compared as they stand, and so would never be found with a capital, an accent or an apostrophe. */
export function unplainIn(pack: Pack): string[] {
  const { numbers, durations, time, items, kitchen, media, cues, knowledge } = pack;
  const { aisles: _, others: __, containers: ___, ...itemWords } = items;
  const { notTitleStart, stationWords, townWords, minor } = media;
  const { recipes } = kitchen;
  const wordsIn = (value: unknown): string[] => {
    if (typeof value === "string") return [value];
    if (Array.isArray(value)) return value.flatMap(wordsIn);
    if (typeof value !== "object") return [];
    return Object.entries(value!).flatMap(([key, each]) => (typeof each === "number" ? key : wordsIn(each)));
  };
  const lists = {
    numbers,
    durations,
    time: [time.weekdays, time.pluralWeekdays, time.months, time.selves],
    items: itemWords,
    kitchen: [kitchen.negative, kitchen.padding, kitchen.powerWord, kitchen.neutral],
    recipes: [recipes.spoonfuls, recipes.vague, recipes.preparation, recipes.remarks, recipes.beforeAmount],
    media: [notTitleStart, stationWords, townWords, minor, media.home.minor],
    cues: [cues.pleasantries, cues.qualifiers],
    knowledge,
    pack: [pack.fillers, pack.negators, pack.stopWords, pack.greetings, pack.endings, pack.links, pack.joining],
  };
  return Object.entries(lists).flatMap(([name, words]) =>
    wordsIn(words)
      .filter((word) => /^\p{L}/u.test(word) && plain(word) !== word)
      .map((word) => `${name}: "${word}" must be written "${plain(word)}"`),
  );
}
