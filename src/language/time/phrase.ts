import { LRUCache } from "lru-cache";
import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import { parseTemplate, type Template } from "../template.ts";
import { textsOf, type Word } from "../words.ts";
import { joined, pieceOf } from "./pieces.ts";
import { createReaders } from "./readers.ts";

export interface Phrase {
  /** One for each try at saying it, if the words are a whole moment. */
  parts: When[] | undefined;
  /** They are a moment, or the beginning of one. */
  viable: boolean;
}

export interface PhraseReader {
  vocabulary: string[];
  read(words: readonly Word[], loose: boolean): Phrase;
}

interface Piece {
  when: When;
  next: number;
}

/** Reads times, days and recurrences by the pack's patterns. */
export function createPhraseReader(pack: Pack): PhraseReader {
  const { readers, vocabulary } = createReaders(pack);
  const rules = new Map(Object.entries(pack.time.rules).map(([name, source]) => [name, parseTemplate(source)]));
  const strict = pack.time.patterns.map(parseTemplate);
  const all = [...strict, ...pack.time.loosePatterns.map(parseTemplate)];
  const corrections = pack.corrections.map(textsOf);
  // Every sentence with a moment in it asks about the same words, and so does every beam of the recogniser.
  const cache = new LRUCache<string, Phrase>({ max: 2000 });

  function readPhrase(words: readonly Word[], loose: boolean): Phrase {
    let hungry = false;
    const spans = new Map<string, { fields: Data; next: number }[]>();

    function readSlot(name: string, kind: string, at: number): { fields: Data; next: number }[] {
      const key = `${name} ${kind} ${at}`;
      let found = spans.get(key);
      if (found) return found;
      const reader = readers[kind]!;
      found = [];
      for (let end = at; end - at < reader.maxWords; end++) {
        hungry ||= end === words.length;
        if (end === words.length || !reader.takes(words[end]!.text)) break;
        const fields = reader.read(words.slice(at, end + 1), name);
        if (fields) found.push({ fields, next: end + 1 });
      }
      spans.set(key, found);
      return found;
    }

    function walk(template: Template, at: number, fields: Data, then: (at: number, fields: Data) => void): void {
      if (template.kind === "word") {
        if (at === words.length) hungry = true;
        else if (words[at]!.text === template.text) then(at + 1, fields);
      } else if (template.kind === "choice") for (const option of template.options) walk(option, at, fields, then);
      else if (template.kind === "rule") walk(rules.get(template.name)!, at, fields, then);
      else if (template.kind === "constant") then(at, added(fields, { [template.name]: template.value }));
      else if (template.kind === "sequence") walkParts(template.parts, 0, at, fields, then);
      else {
        for (const span of readSlot(template.name, template.parser ?? template.name, at)) {
          then(span.next, added(fields, span.fields));
        }
      }
    }

    function walkParts(parts: Template[], n: number, at: number, fields: Data, then: Parameters<typeof walk>[3]): void {
      if (n === parts.length) then(at, fields);
      else walk(parts[n]!, at, fields, (next, more) => walkParts(parts, n + 1, next, more, then));
    }

    const piecesFrom = new Map<number, Piece[]>();
    function piecesAt(at: number): Piece[] {
      if (!piecesFrom.has(at)) {
        const pieces: Piece[] = [];
        for (const pattern of loose || at > 0 ? all : strict) {
          walk(pattern, at, {}, (next, fields) => {
            const when = next > at ? pieceOf({ ...fields }) : undefined;
            if (when) pieces.push({ when, next });
          });
        }
        piecesFrom.set(
          at,
          pieces.sort((a, b) => b.next - a.next),
        );
      }
      return piecesFrom.get(at)!;
    }

    const deadEnds = new Set<string>();
    /** The first reading to the end, with the longest pieces tried first. */
    function readOn(at: number, current: When | undefined): When[] | undefined {
      if (at === words.length) {
        hungry = true;
        return current && [current];
      }
      const key = `${at} ${JSON.stringify(current)}`;
      if (deadEnds.has(key)) return undefined;
      for (const { when, next } of piecesAt(at)) {
        const both = current ? joined(current, when) : when;
        const parts = both && readOn(next, both);
        if (parts) return parts;
      }
      for (const correction of at > 0 ? corrections : []) {
        const said = words.slice(at, at + correction.length);
        const parts = said.every((word, n) => word.text === correction[n]) && readOn(at + said.length, undefined);
        if (parts) return current ? [current, ...parts] : parts;
      }
      deadEnds.add(key);
      return undefined;
    }

    const parts = readOn(0, undefined);
    return { parts, viable: hungry };
  }

  return {
    vocabulary: [...vocabulary, ...corrections.flat(), ...[...all, ...rules.values()].flatMap(wordsIn)],
    read(words, loose) {
      const key = `${loose} ${words.map((word) => word.text).join(" ")}`;
      if (!cache.has(key)) cache.set(key, readPhrase(words, loose));
      return cache.get(key)!;
    },
  };
}

/** Weekdays add up. */
function added(fields: Data, more: Data): Data {
  const weekdays = more.weekdays && { weekdays: [fields.weekdays ?? [], more.weekdays].flat() };
  return { ...fields, ...more, ...(weekdays as Data | undefined) };
}

function wordsIn(template: Template): string[] {
  if (template.kind === "sequence") return template.parts.flatMap(wordsIn);
  if (template.kind === "choice") return template.options.flatMap(wordsIn);
  return template.kind === "word" ? [template.text] : [];
}
