import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import type { Block } from "../../core/recipes.ts";
import { textsIn, textsOf, wordsOf } from "../words.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type Part = keyof RecipeWords["headings"];
export type Facts = Partial<Record<keyof RecipeWords["labels"], string>>;

/** Below every heading that Markdown can mark. */
const PLAIN_LEVEL = 8;
const LONGEST_HEADING_WORDS = 6;

export const withoutColon = (text: string): string => text.replace(/\s?:$/, "");

/** The part that a heading begins, and the rest of it, as the "for the sauce" of "Ingredients for the sauce". */
export function partOf(heading: string, { headings, words }: Vocabulary): { part: Part; rest: string } | undefined {
  const all = wordsOf(heading).filter(({ text }, n) => n || /^\p{L}/u.test(text));
  const texts = textsIn(all);
  const at = [0, 1].find(
    (n) =>
      headings.at(texts, n) &&
      (!n || words.titlePadding.includes(texts[0]!) || headings.at(texts, n)!.next === texts.length),
  );
  const found = at === undefined ? undefined : headings.at(texts, at)!;
  if (!found) return undefined;
  const rest = [...all.slice(0, at), ...all.slice(found.next)].filter(
    ({ text }, n) => n >= at! || !words.titlePadding.includes(text),
  );
  return {
    part: found.meaning,
    rest: withoutColon(
      rest
        .map(({ raw }) => raw)
        .join("")
        .trim(),
    ),
  };
}

/** The facts of a line such as "Serves 4 | Prep time: 10 minutes". Undefined if it is any other line. */
export function factsIn(line: string, { labels, words: { portions } }: Vocabulary): Facts | undefined {
  const facts: Facts = {};
  for (const piece of line.replace(/^\(|\)$/g, "").split(/[|·•;]|[,.] (?=\p{L})/u)) {
    const words = wordsOf(piece);
    const label = labels.at(textsIn(words), 0);
    const value = words
      .slice(label?.next)
      .map(({ raw }) => raw)
      .join("")
      .trim()
      .replace(/\.$/, "");
    const isFact =
      label &&
      (words[label.next - 1]!.raw.includes(":") ||
        (label.meaning === "yield" && words.length <= LONGEST_HEADING_WORDS + 2));
    if (isFact) facts[label.meaning] ??= value;
    else if (/^\d/.test(value) && words.length <= 4 && portions.includes(words.at(-1)!.text)) facts.yield ??= value;
    else if (!Object.keys(facts).length) return undefined;
  }
  return facts;
}

/** Cuts paragraphs and items at lines that are headings in all but markup, and takes out those that are facts. */
export function structured(blocks: Block[], facts: Facts, vocabulary: Vocabulary): Block[] {
  const learn = (line: string): boolean => {
    const found = factsIn(line, vocabulary);
    Object.assign(facts, { ...found, ...facts });
    return !!found;
  };
  return blocks.flatMap((block): Block[] => {
    if (block.kind === "heading") return partOf(block.text, vocabulary) || !learn(block.text) ? [block] : [];
    if (block.kind === "table") return [{ ...block, rows: block.rows.filter((row) => !learn(row.join(": "))) }];
    const cut: Block[] = [];
    for (const [n, line] of block.lines.entries()) {
      const last = cut.at(-1);
      const isNumbered = block.kind === "item" && block.ordered && !n;
      const [label, inline] = line.split(/:\s+(.*)/);
      const isShort = textsOf(line).length <= LONGEST_HEADING_WORDS;
      if (!isNumbered && learn(line)) continue;
      if (!isNumbered && isShort && (line.endsWith(":") || partOf(line, vocabulary)?.rest === ""))
        cut.push({ kind: "heading", level: PLAIN_LEVEL, text: line });
      else if (block.kind === "paragraph" && inline && partOf(label!, vocabulary)?.rest === "") {
        const isList = partOf(label!, vocabulary)!.part === "ingredients";
        cut.push(
          { kind: "heading", level: PLAIN_LEVEL, text: label! },
          { kind: "paragraph", lines: isList ? inline.split(/[,;] /) : [inline] },
        );
      } else if (last && "lines" in last) last.lines.push(line);
      else cut.push(last ? { kind: "paragraph", lines: [line] } : { ...block, lines: [line] });
    }
    return cut;
  });
}
