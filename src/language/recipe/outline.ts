import {
  type Block,
  type Outline,
  type Recipe,
  RecipeFailure,
  type RecipeFile,
  type RecipeLine,
} from "../../core/recipes.ts";
import { textsOf } from "../words.ts";
import { type Facts, factsIn, type Part, partOf, structured, withoutColon } from "./headings.ts";
import { lineWords, quantitiesIn } from "./quantities.ts";
import { tableLines } from "./table.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Heading = Block & { kind: "heading" };
type Item = Block & { kind: "item" };

/** A line in bold, or with a colon, does not end the part that it stands in. */
const LOWEST_TRUE_HEADING = 6;
/** An editor breaks a line no sooner than this. */
const WRAPPED_LENGTH = 60;
/** Room for the longest recipe, its notes and a story. */
const MOST_LINES = 1000;
const LONGEST_INGREDIENT_WORDS = 12;

/** With no heading to say so, ingredients are short lines, most of which have amounts. */
function looksLikeIngredients(lines: string[], vocabulary: Vocabulary): boolean {
  const likely = lines.map(lineWords).filter((words) => {
    const [first] = words.length > LONGEST_INGREDIENT_WORDS ? [] : quantitiesIn(words, vocabulary);
    const hasAmount =
      first &&
      /^\d/.test(words[first.start]!.text) &&
      (first.start === 0 || (first.next === words.length && words.length < 6));
    return hasAmount && (first.kind === "measure" || first.kind === "count");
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
  const size = given.flatMap((block): unknown =>
    "lines" in block ? block.lines : "rows" in block ? block.rows : block,
  );
  if (size.length > MOST_LINES) throw new RecipeFailure("tooBig");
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
  /** A heading such as "Icing", which has ingredients and a method under it. */
  let outer: Heading | undefined;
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
      // The rest of "Ingredients for 4" or "How to make pancakes" names no group.
      const namesGroup = rest && !/\d/.test(rest) && !vocabulary.keyOf(title).includes(vocabulary.keyOf(rest));
      const isNested = outer && outer.level < heading.level && heading.level >= (under?.level ?? 0);
      section = namesGroup ? rest : isNested ? withoutColon(outer!.text) : undefined;
      under = { ...heading, part };
    } else {
      if (under && heading.level <= under.level && heading.level <= LOWEST_TRUE_HEADING) under = undefined;
      if (!under) outer = heading;
      section = withoutColon(heading.text);
    }
  }

  /** For a paragraph, or a whole list. What no heading says is told by its looks and by what came before. */
  function partFor(lines: string[], form: "paragraph" | "bullets" | "numbers"): Part {
    const isList = looksLikeIngredients(lines, vocabulary);
    const method = headed.has("steps") ? "notes" : "steps";
    if (under?.part === "ingredients" && parts.ingredients.length && !isList) {
      // A method often follows the ingredients with no heading of its own.
      if (form === "numbers" || (form === "paragraph" && /[.!]$/.test(lines.at(-1)!))) return method;
    }
    if (under) return under.part;
    if (isList) return "ingredients";
    if (form === "numbers") return "steps";
    if (parts.ingredients.length || listed.ingredients.length) return form === "paragraph" ? method : "steps";
    return form === "bullets" && !headed.has("ingredients") ? "ingredients" : "other";
  }

  function addText(first: Item | (Block & { kind: "paragraph" }), items: Item[]): void {
    const lines = first.kind === "item" ? items.map((item) => item.lines.join(" ")) : first.lines;
    const part = partFor(lines, first.kind === "paragraph" ? "paragraph" : first.ordered ? "numbers" : "bullets");
    if (under && part !== under.part) section = undefined;
    if (first.kind === "item") addItems(part, items);
    else add(part, part === "ingredients" ? lines : paragraphSteps(lines));
  }

  /** An item with others under it names a group of ingredients, or is one step with its details. */
  function addItems(part: Part, items: Item[]): void {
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

  for (let n = 0; n < blocks.length; n++) {
    const block = blocks[n]!;
    if (block.kind === "heading") enter(block);
    else if (block.kind === "table") {
      if (under?.part === "steps")
        add(
          "steps",
          block.rows.slice(1).map((row) => row.join(". ")),
        );
      else if (!gathering) add(under?.part ?? "ingredients", tableLines(block.rows, vocabulary));
    } else if (gathering) gathering.text = [gathering.text, ...block.lines].join(" ").trim();
    else {
      const goesOn = (next: Block | undefined): boolean =>
        block.kind === "item" && next?.kind === "item" && (next.depth > 0 || next.ordered === block.ordered);
      const start = n;
      while (goesOn(blocks[n + 1])) n++;
      addText(block, blocks.slice(start, n + 1) as Item[]);
    }
  }

  // Front matter often repeats the ingredients as bare tags.
  const either = (part: keyof typeof listed): RecipeLine[] => (parts[part].length ? parts[part] : listed[part]);
  const { yield: makes, time, oven } = facts;
  const notes = parts.notes.map(({ text }) => text);
  return { title, yield: makes, time, oven, ingredients: either("ingredients"), steps: either("steps"), notes };
}
