import type { Signatures } from "../core/action.ts";
import type { Expectation } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import type { SlotParser } from "./slots/parser.ts";
import { ownLettersIn } from "./spelling.ts";
import { parseTemplate, type Template } from "./template.ts";
import { prefixesOf, type Word } from "./words.ts";

/** The id of the call that holds the answer to a question. */
export const ANSWER = "answer";
/** The slot that marks a call as being about the subject of the conversation. */
export const OF_SUBJECT = "ofSubject";

/** What passing along an edge adds to the meaning: the start of a call, or a slot of the latest one. */
export type Mark = { call: string } | { slot: string; value: unknown };

export interface SlotEdge {
  name: string;
  parser: SlotParser;
  to: GrammarNode;
}

interface WordEdge {
  text: string;
  /** In a language with letters of its own: what it costs to take the word for this one, if it can be. */
  costOf?: (word: Word) => number | undefined;
  to: GrammarNode;
}

export interface GrammarNode {
  words: WordEdge[];
  slots: SlotEdge[];
  /** Edges that take no word. A `pause` edge needs punctuation before it. */
  skips: { to: GrammarNode; mark?: Mark; pause?: true }[];
  final: boolean;
  /** Worked out on first use, without and with a pause before. */
  moves: [Moves?, Moves?];
}

/** All that can happen next at a node, with the skips followed. */
export interface Moves {
  words: Map<string, (Omit<WordEdge, "text"> & { marks: Mark[] })[]>;
  prefixes: Set<string>;
  slots: { edge: SlotEdge; marks: Mark[] }[];
  /** The marks on the way to the end, if the sentence can end here. */
  end: Mark[] | undefined;
}

export interface Grammar {
  start(expecting?: Expectation): GrammarNode;
  /** An automaton of its own for some templates of one action, with no frame around them. */
  pieces(action: string, templates: string[]): GrammarNode;
}

/** A word may have been typed without its accents, but one that is spelt so wins. */
const UNACCENTED_COST = 0.02;

function spellingCost(spelt: string | undefined, letters: string): WordEdge["costOf"] {
  const wanted = ownLettersIn(spelt, letters);
  return (word) => {
    const given = ownLettersIn(word.spelt, letters);
    return given === wanted ? 0 : given ? undefined : UNACCENTED_COST;
  };
}

const newNode = (): GrammarNode => ({ words: [], slots: [], skips: [], final: false, moves: [] });

/** Compiles a pack's sentences into one automaton over words. `addresses` are what the speaker may be called. */
export function compileGrammar(
  pack: Pack,
  signatures: Signatures,
  parsers: Record<string, SlotParser>,
  addresses: string[],
): Grammar {
  const sources: Record<string, string> = Object.assign(
    { address: addresses.join("|") },
    ...pack.skills.map((skill) => skill.rules),
  );
  const rules = new Map(Object.entries(sources).map(([name, source]) => [name, parseTemplate(source)]));
  const answers: Record<string, string[]> = Object.assign({}, ...pack.skills.map((skill) => skill.answers));

  /** Adds the template after `from` and returns the node where it ends. */
  function build(template: Template, from: GrammarNode, action: string): GrammarNode {
    if (template.kind === "sequence") return template.parts.reduce((node, part) => build(part, node, action), from);
    if (template.kind === "rule")
      return build(found(rules.get(template.name), `rule <${template.name}>`), from, action);
    const to = newNode();
    if (template.kind === "word") {
      const costOf = pack.ownLetters ? spellingCost(template.spelt, pack.ownLetters) : undefined;
      from.words.push({ text: template.text, costOf, to });
    } else if (template.kind === "constant")
      from.skips.push({ to, mark: { slot: template.name, value: template.value } });
    else if (template.kind === "choice")
      for (const way of template.options) build(way, from, action).skips.push({ to });
    else {
      const { type } = found(signatures[action]?.[template.name], `slot {${template.name}} in ${action}`);
      const parser = found(parsers[template.parser ?? type], `parser for {${template.name}} in ${action}`);
      from.slots.push({ name: template.name, parser, to });
    }
    return to;
  }

  const frame = (source: string, from: GrammarNode): GrammarNode => build(parseTemplate(source), from, "the frame");
  const start = newNode();
  const requestStart = frame(pack.frame.before, start);
  const requestEnd = newNode();
  const end = frame(pack.frame.after, requestEnd);
  end.final = true;
  frame(pack.frame.between, end).skips.push({ to: start });
  end.skips.push({ to: start, pause: true });

  function addSentences(from: GrammarNode, call: string, action: string, sentences: string[], to = requestEnd): void {
    const begun = newNode();
    from.skips.push({ to: begun, mark: { call } });
    for (const sentence of sentences) build(parseTemplate(sentence), begun, action).skips.push({ to });
  }

  for (const [id, sentences] of pack.skills.flatMap((skill) => Object.entries(skill.sentences))) {
    found(signatures[id], `action ${id}`);
    addSentences(requestStart, id, id, sentences);
  }

  const starts = new Map<string, GrammarNode>();
  return {
    pieces(action, templates) {
      const node = newNode();
      addSentences(node, action, action, templates, { ...newNode(), final: true });
      return node;
    },
    start({ question, subject } = {}) {
      const key = JSON.stringify([question, subject]);
      if (!starts.has(key)) {
        const node = newNode();
        const opening = frame(pack.frame.before, node);
        if (question) {
          const sentences = question.answers.flatMap((name) => answers[name] ?? []);
          addSentences(opening, ANSWER, question.action, sentences);
        }
        for (const [id, sentences] of pack.skills.flatMap((skill) =>
          Object.entries(skill.followOns?.[subject ?? ""] ?? {}),
        )) {
          addSentences(
            opening,
            id,
            id,
            sentences.map((sentence) => `(${sentence}) {${OF_SUBJECT}=true}`),
          );
        }
        opening.skips.push({ to: requestStart });
        starts.set(key, node);
      }
      return starts.get(key)!;
    },
  };
}

/** The words that an automaton spells out, and the parsers of its slots. */
export function contentsOf(start: GrammarNode): { literals: Set<string>; parsers: Set<SlotParser> } {
  const contents = { literals: new Set<string>(), parsers: new Set<SlotParser>() };
  const nodes = new Set([start]);
  for (const { words, slots, skips } of nodes) {
    for (const { text } of words) contents.literals.add(text);
    for (const { parser } of slots) contents.parsers.add(parser);
    for (const { to } of [...words, ...slots, ...skips]) nodes.add(to);
  }
  return contents;
}

function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The language pack names an unknown ${what}`);
  return value;
}

export function movesFrom(origin: GrammarNode, afterPause: boolean): Moves {
  const cached = origin.moves[Number(afterPause)];
  if (cached) return cached;
  const words: Moves["words"] = new Map();
  const slots: Moves["slots"] = [];
  let end: Moves["end"];
  const seen = new Set<GrammarNode>();
  (function visit(node: GrammarNode, marks: Mark[]): void {
    if (seen.has(node)) return;
    seen.add(node);
    if (node.final) end = marks;
    for (const { text, costOf, to } of node.words) words.set(text, [...(words.get(text) ?? []), { to, costOf, marks }]);
    for (const edge of node.slots) slots.push({ edge, marks });
    for (const { to, mark, pause } of node.skips) if (afterPause || !pause) visit(to, mark ? [...marks, mark] : marks);
  })(origin, []);
  const moves = { words, slots, end, prefixes: prefixesOf(words.keys()) };
  origin.moves[Number(afterPause)] = moves;
  return moves;
}
