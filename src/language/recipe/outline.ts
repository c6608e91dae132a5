import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import type { Block, Outline, Recipe, RecipeFile, RecipeLine } from "../../core/recipes.ts";
import { textsOf, wordsOf } from "../words.ts";
import { lineWords, quantitiesIn } from "./quantities.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Part = keyof RecipeWords["headings"];
type Facts = Partial<Record<keyof RecipeWords["labels"], string>>;
type Heading = Block & { kind: "heading" };

/** Below every heading that Markdown can mark. */
const PLAIN_LEVEL = 8;
/** An editor breaks a line no sooner than this. */
const WRAPPED_LENGTH = 60;
const LONGEST_HEADING_WORDS = 6;
const LONGEST_INGREDIENT_WORDS = 12;

const withoutColon = (text: string): string => text.replace(/\s?:$/, "");

/** The part that a heading begins, and the rest of it, as the "for the sauce" of "Ingredients for the sauce". */
function partOf(heading: string, { headings, words }: Vocabulary): { part: Part; rest: string } | undefined {
  const all = wordsOf(heading).filter(({ text }, n) => n || /^\p{L}/u.test(text));
  const texts = all.map(({ text }) => text);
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
function factsIn(line: string, { labels, words: { portions } }: Vocabulary): Facts | undefined {
  const facts: Facts = {};
  for (const piece of line.replace(/^\(|\)$/g, "").split(/[|·•;]|[,.] (?=\p{L})/u)) {
    const words = wordsOf(piece);
    const label = labels.at(
      words.map(({ text }) => text),
      0,
    );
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
function structured(blocks: Block[], facts: Facts, vocabulary: Vocabulary): Block[] {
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

/** Each row as a line that begins with its amount. */
function tableLines([head = [], ...body]: string[][], { words: { columns } }: Vocabulary): string[] {
  const columnOf = (names: string[]): number => head.findIndex((cell) => names.includes(textsOf(cell)[0] ?? ""));
  const [name, unit] = [columnOf(columns.name), columnOf(columns.unit)];
  const hasHead = !head.some((cell) => /\d/.test(cell));
  const rows = hasHead ? body : [head, ...body];
  const named = columnOf(columns.amount);
  const amount = named < 0 ? head.findIndex((_, n) => rows.some((row) => /^\p{N}/u.test(row[n] ?? ""))) : named;
  const thing = name < 0 ? head.findIndex((_, n) => n !== amount && n !== unit) : name;
  return rows.map((row) => {
    // "Weight (g)"
    const implied = /^[\d.,]+$/.test(row[amount] ?? "") ? /\((\p{L}+)\)/u.exec(head[amount]!)?.[1] : undefined;
    const notes = row.filter((cell, n) => ![amount, unit, thing].includes(n) && /\p{L}/u.test(cell));
    const measure = [row[amount], row[unit] ?? implied].filter((cell) => /[\p{L}\p{N}]/u.test(cell ?? "")).join(" ");
    const line = /^\p{N}/u.test(measure) ? [`${measure} ${row[thing] ?? ""}`.trim()] : [row[thing], measure];
    return [...line, ...notes].filter(Boolean).join(", ");
  });
}

/** With no heading to say so, ingredients are short lines, most of which have amounts. */
function looksLikeIngredients(lines: string[], vocabulary: Vocabulary): boolean {
  const likely = lines.map(lineWords).filter((words) => {
    const [first] = quantitiesIn(words, vocabulary);
    const hasAmount =
      first &&
      /^\d/.test(words[first.start]!.text) &&
      (first.start === 0 || (first.next === words.length && words.length < 6));
    return (
      words.length <= LONGEST_INGREDIENT_WORDS && hasAmount && (first.kind === "measure" || first.kind === "count")
    );
  });
  return likely.length > 0 && likely.length >= lines.length / 3;
}

/** Lines are steps of their own where each is a sentence, and otherwise only wrapped. */
const paragraphSteps = (lines: string[]): string[] =>
  lines
    .slice(1)
    .every(
      (line, n) => /^(\p{Lu}|\d+[.)] )/u.test(line) && (lines[n]!.length < WRAPPED_LENGTH || /[.!)]$/.test(lines[n]!)),
    )
    ? lines
    : [lines.join(" ")];

export function recipeFrom({ fields, blocks: given }: Outline, file: RecipeFile, vocabulary: Vocabulary): Recipe {
  const facts: Facts = {};
  const parts: Record<Part, RecipeLine[]> = { ingredients: [], steps: [], notes: [], other: [] };
  for (const [field, values] of fields) {
    const name = field.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ");
    const heading = partOf(name, vocabulary);
    if (values[0]) Object.assign(facts, factsIn(`${name}: ${values[0]}`, vocabulary));
    if (heading?.rest === "") parts[heading.part].push(...values.map((text) => ({ text })));
  }
  const title = partOf(file.title, vocabulary)?.rest === "" ? file.name : file.title;
  const blocks = structured(given, facts, vocabulary).filter(
    (block) => block.kind !== "heading" || block.text !== title,
  );
  const headed = new Set(
    blocks.flatMap((block) => (block.kind === "heading" && partOf(block.text, vocabulary)?.part) || []),
  );
  const listed = { ingredients: parts.ingredients.splice(0), steps: parts.steps.splice(0) };

  let under: (Heading & { part: Part }) | undefined;
  let section: string | undefined;
  /** Under a heading such as "Step 2", all up to the next heading is one step. */
  let gathering: RecipeLine | undefined;
  const add = (part: Part, texts: string[]): void =>
    void parts[part].push(...texts.filter(Boolean).map((text) => ({ text, section })));

  function enter(heading: Heading): void {
    const { part, rest } = partOf(heading.text, vocabulary) ?? {};
    const [first = ""] = textsOf(heading.text);
    const isStep = vocabulary.words.step.includes(first) || (under?.part === "steps" && /^\d+$/.test(first));
    gathering = isStep ? { text: "", section } : undefined;
    if (gathering) parts.steps.push(gathering);
    else if (part && !(under?.part === "steps" && part === "steps" && heading.level > under.level)) {
      const isOwn = under?.part === part || (under && heading.level < under.level);
      section =
        rest && !/\d/.test(rest) && !vocabulary.keyOf(title).includes(vocabulary.keyOf(rest))
          ? rest
          : isOwn || !outer || outer.level >= heading.level
            ? undefined
            : withoutColon(outer.text);
      under = { ...heading, part };
    } else {
      if (under && heading.level <= under.level && heading.level < PLAIN_LEVEL - 1) under = undefined;
      if (!under) outer = heading;
      section = withoutColon(heading.text);
    }
  }
  /** A heading such as "Icing", which has ingredients and a method under it. */
  let outer: Heading | undefined;

  for (let n = 0; n < blocks.length; n++) {
    const block = blocks[n]!;
    if (block.kind === "heading") enter(block);
    else if (gathering)
      gathering.text = [gathering.text, ...(block.kind === "table" ? [] : block.lines)].join(" ").trim();
    else if (block.kind === "table")
      add(
        under?.part ?? "ingredients",
        under?.part === "steps" ? block.rows.slice(1).map((row) => row.join(". ")) : tableLines(block.rows, vocabulary),
      );
    else {
      const run = [block];
      for (
        let next = blocks[n + 1];
        block.kind === "item" && next?.kind === "item" && (next.depth || next.ordered === block.ordered);
        next = blocks[++n + 1]
      )
        run.push(next);
      const lines = block.kind === "item" ? run.map((item) => item.lines.join(" ")) : block.lines;
      const isList = looksLikeIngredients(lines, vocabulary);
      const isProse = block.kind === "paragraph" ? /[.!]$/.test(lines.at(-1)!) : block.ordered;
      const guess = isList
        ? "ingredients"
        : parts.ingredients.length || listed.ingredients.length || (block.kind === "item" && block.ordered)
          ? "steps"
          : block.kind === "item" && !headed.has("ingredients")
            ? "ingredients"
            : "other";
      // A method often follows the ingredients with no heading of its own.
      const leaves = under?.part === "ingredients" && parts.ingredients.length && isProse && !isList;
      const part = leaves
        ? headed.has("steps")
          ? "notes"
          : "steps"
        : (under?.part ?? (guess === "steps" && headed.has("steps") && block.kind === "paragraph" ? "notes" : guess));
      if (leaves) section = undefined;
      if (block.kind === "paragraph") add(part, part === "ingredients" ? lines : paragraphSteps(lines));
      else addItems(part, run as (Block & { kind: "item" })[]);
    }
  }

  /** An item with others under it names a group of ingredients, or is one step with its details. */
  function addItems(part: Part, items: (Block & { kind: "item" })[]): void {
    const around = section;
    for (const [n, { depth, lines }] of items.entries()) {
      const text = lines.join(" ");
      const previous = parts[part].at(-1);
      if (!depth) section = around;
      if (part === "ingredients" && (items[n + 1]?.depth ?? 0) > depth && !/\p{N}/u.test(text))
        section = withoutColon(text);
      else if (part === "steps" && depth && n && previous)
        previous.text += `${/[.:!]$/.test(previous.text) ? "" : ","} ${text}`;
      else add(part, [text]);
    }
    section = around;
  }

  // Front matter often repeats the ingredients as bare tags.
  const either = (part: keyof typeof listed): RecipeLine[] => (parts[part].length ? parts[part] : listed[part]);
  const { yield: makes, time, oven } = facts;
  const notes = parts.notes.map(({ text }) => text);
  return { title, yield: makes, time, oven, ingredients: either("ingredients"), steps: either("steps"), notes };
}
