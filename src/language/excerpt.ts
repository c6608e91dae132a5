import type { Topic } from "./topic.ts";

/** About twenty seconds of speech. */
export const MOST_SAID = 300;
/** A sentence shorter than this is said with the next. */
const TERSE = 60;
/** How Markdown marks something that is still to be done. */
const OPEN_TASK = /^\[ \] /;

export interface Sentence {
  text: string;
  /** It is a task or a question, and so answers nothing. */
  open: boolean;
  /** The sentences of one line belong together, where those of two may not. */
  line: number;
}

let segmenter: Intl.Segmenter | undefined;

export function sentencesOf(text: string): Sentence[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "sentence" });
  const sentences: Sentence[] = [];
  for (const [line, whole] of text.split("\n").entries()) {
    const task = OPEN_TASK.test(whole);
    for (const { segment } of segmenter!.segment(whole.replace(OPEN_TASK, ""))) {
      const last = sentences.at(-1);
      // "Dr." ends no sentence, and a question or label goes with what answers it.
      const runsOn = last && (last.line === line ? /(?<!\p{L})\p{Lu}\p{Ll}?\.$|[?:]$/u : /[?:]$/).test(last.text);
      const joined = `${runsOn ? `${sentences.pop()!.text} ` : ""}${segment}`.trim();
      if (joined) sentences.push({ text: joined, open: task || joined.endsWith("?"), line });
    }
  }
  return sentences;
}

/** The place of the sentence with the most words of the topic, counting those that `heading` has. */
export function bestSentence(sentences: Sentence[], topic: Topic, heading = ""): number {
  const ranks = sentences.map(({ text, open }) => topic.shareIn(`${heading} ${text}`) - (open ? 0.01 : 0));
  return ranks.indexOf(Math.max(...ranks));
}

/** One sentence, and the next too if the first says little. */
export function excerptAt(sentences: Sentence[], at: number, acrossLines = false): string {
  const [first, next] = sentences.slice(at) as [Sentence, Sentence?];
  const goesOn = next && first.text.length < TERSE && (acrossLines || next.line === first.line);
  const both = goesOn ? `${/\p{P}$/u.test(first.text) ? first.text : `${first.text}.`} ${next.text}` : first.text;
  const text = both.length > MOST_SAID ? first.text : both;
  return text.length > MOST_SAID ? `${text.slice(0, MOST_SAID).replace(/\s+\S*$/, "")}…` : text;
}

/** For a reply that reads the text as a sentence, with one mark at its end. */
export const quoted = (text: string) => ({ text, ended: /[.!?…]$/.test(text) });
