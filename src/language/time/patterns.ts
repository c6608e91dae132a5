import { LRUCache } from "lru-cache";
import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import { parseTemplate, type Template } from "../template.ts";
import type { Word } from "../words.ts";
import { pieceOf } from "./pieces.ts";
import { createReaders } from "./readers.ts";

/** What the patterns make of exactly some words. */
interface Span {
  pieces: When[];
  /** The patterns that could go on after them. */
  hungry: Template[];
}

export interface Patterns {
  vocabulary: string[];
  spanOf(words: readonly Word[], loose: boolean): Span;
}

type Then = (at: number, fields: Data) => void;

export function createPatterns(pack: Pack): Patterns {
  const { readers, vocabulary } = createReaders(pack);
  const rules = new Map(Object.entries(pack.time.rules).map(([name, source]) => [name, parseTemplate(source)]));
  const strict = pack.time.patterns.map(parseTemplate);
  const all = [...strict, ...pack.time.loosePatterns.map(parseTemplate)];
  const cache = new LRUCache<string, Span>({ max: 4000 });

  function tryPatterns(patterns: Template[], words: readonly Word[]): Span {
    let hungry = false;

    function walk(template: Template, at: number, fields: Data, then: Then): void {
      if (template.kind === "word") {
        if (at === words.length) hungry = true;
        else if (words[at]!.text === template.text) then(at + 1, fields);
      } else if (template.kind === "choice") for (const option of template.options) walk(option, at, fields, then);
      else if (template.kind === "rule") walk(rules.get(template.name)!, at, fields, then);
      else if (template.kind === "constant") then(at, added(fields, { [template.name]: template.value }));
      else if (template.kind === "sequence") walkParts(template.parts, 0, at, fields, then);
      else {
        const reader = readers[template.parser ?? template.name]!;
        for (let end = at; end - at < reader.maxWords; end++) {
          hungry ||= end === words.length;
          if (end === words.length || !reader.takes(words[end]!.text)) break;
          const read = reader.read(words.slice(at, end + 1), template.name);
          if (read) then(end + 1, added(fields, read));
        }
      }
    }

    function walkParts(parts: Template[], n: number, at: number, fields: Data, then: Then): void {
      if (n === parts.length) then(at, fields);
      else if (n === parts.length - 1) walk(parts[n]!, at, fields, then);
      else walk(parts[n]!, at, fields, (next, more) => walkParts(parts, n + 1, next, more, then));
    }

    const span: Span = { pieces: [], hungry: [] };
    for (const pattern of patterns) {
      hungry = false;
      walk(pattern, 0, {}, (next, fields) => {
        const piece = next === words.length ? pieceOf(fields) : undefined;
        if (piece) span.pieces.push(piece);
      });
      if (hungry) span.hungry.push(pattern);
    }
    return span;
  }

  /** Words arrive one at a time, and few patterns outlive the first, so each span builds on the one before. */
  function spanOf(words: readonly Word[], loose: boolean): Span {
    if (!words.length) return { pieces: [], hungry: loose ? all : strict };
    const key = keyOf(words, loose);
    if (!cache.has(key)) cache.set(key, tryPatterns(spanOf(words.slice(0, -1), loose).hungry, words));
    return cache.get(key)!;
  }

  return { vocabulary: [...vocabulary, ...[...all, ...rules.values()].flatMap(wordsIn)], spanOf };
}

export const keyOf = (words: readonly Word[], loose: boolean): string =>
  words.reduce((key, { text }) => `${key} ${text}`, String(loose));

/** Weekdays add up. */
function added(fields: Data, more: Data): Data {
  const weekdays = more.weekdays ? { weekdays: [fields.weekdays ?? [], more.weekdays].flat() } : {};
  return { ...fields, ...more, ...weekdays };
}

function wordsIn(template: Template): string[] {
  if (template.kind === "sequence") return template.parts.flatMap(wordsIn);
  if (template.kind === "choice") return template.options.flatMap(wordsIn);
  return template.kind === "word" ? [template.text] : [];
}
