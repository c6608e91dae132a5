import type { Pack } from "../../core/pack.ts";
import type { SlotParser } from "../slots/parser.ts";
import { type Word, written } from "../words.ts";
import { corrector } from "./corrections.ts";

const MAX_WORDS_IN_TASK = 16;

/** To-dos are cut only where a new one plainly begins: "call mum and book the dentist", but not "wash and dry the dishes". */
export function tasksParser(pack: Pack): SlotParser {
  const { joiners, taskVerbs, pronouns, notFirst, articles } = pack.items;
  const corrected = corrector(pack, true);
  const verbs = new Set(taskVerbs);

  function split(words: readonly Word[]): Word[][] {
    const pieces: { words: Word[]; joiner: Word[] }[] = [{ words: [], joiner: [] }];
    for (const word of words) {
      const last = pieces.at(-1)!;
      if (!joiners.includes(word.text)) last.words.push(word);
      else if (last.words.length) pieces.push({ words: [], joiner: [word] });
      else last.joiner.push(word);
      if (/[,;]/.test(word.raw) && word.pause && pieces.at(-1)!.words.length) pieces.push({ words: [], joiner: [] });
    }
    const filled = pieces.filter((piece) => piece.words.length);
    const allNouns = filled.every((piece) => piece.words.length === 1 && !verbs.has(piece.words[0]!.text));
    const tasks: Word[][] = [];
    for (const { words: piece, joiner } of filled) {
      const before = tasks.at(-1);
      const standsAlone =
        verbs.has(piece[0]!.text) && piece.length > 1 && !piece.some((word) => pronouns.includes(word.text));
      const ended = before && !before.every((word) => verbs.has(word.text) || joiners.includes(word.text));
      if (!before || allNouns || (standsAlone && ended)) tasks.push([...piece]);
      else before.push(...joiner, ...piece);
    }
    return tasks;
  }

  return {
    maxWords: 120,
    fit: () => "free",
    fitStart: () => "free",
    parse(words) {
      if (joiners.includes(words[0]!.text) || joiners.includes(words.at(-1)!.text)) return undefined;
      const tasks = corrected(words, split)?.map((task) =>
        task.slice(task.findIndex((word) => !articles.includes(word.text))),
      );
      const sound = tasks?.every(
        (task) =>
          task.length <= MAX_WORDS_IN_TASK &&
          !notFirst.includes(task[0]!.text) &&
          !task.some((word, n) => n && pack.items.listWords.includes(word.text)),
      );
      return sound ? tasks!.map(written) : undefined;
    },
    ending: () => "open",
  };
}
