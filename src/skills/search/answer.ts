import type { Context, Outcome } from "../../core/action.ts";
import type { Line } from "../../core/line.ts";
import { oneLine } from "../../core/recipes.ts";
import { bestSentence, excerptAt, quoted, sentencesOf } from "../../language/excerpt.ts";
import { topicOf } from "../../language/topic.ts";
import type { Result } from "./engines.ts";

const MOST_RESULTS = 4;
const TEXT_LENGTH = 1200;
const TITLE_LENGTH = 100;
/** The engine's own order counts for this much of the question's words a place. */
const PLACE_WEIGHT = 0.15;
const BROKEN_WEIGHT = 0.3;

/** Without the date before a snippet, pronunciations and conversions in brackets, footnotes and addresses. */
const forTheEar = (text: string): string =>
  text
    .replace(/^.{0,20}\d.{0,12} [·—] /, "")
    .replace(/ ?(\((?:[^()]|\([^()]*\))*\)|\[\w{1,3}\]|https?:\/\/\S+)/g, "")
    .replace(/ ?(\.\.\.|…) ?/g, "…\n");

/** Undefined if no result has anything to say. */
export function answerFrom(
  query: string,
  engine: string,
  given: Result[],
  before: Line[],
  context: Context,
): Outcome | undefined {
  const topic = topicOf(query, context);
  const results = given
    .filter(({ text }) => text.trim())
    .slice(0, MOST_RESULTS)
    .map(({ title, text, site }) => ({
      title: oneLine(title.slice(0, TITLE_LENGTH)),
      text: oneLine(text.slice(0, TEXT_LENGTH)),
      site,
    }));
  const [best] = results
    .flatMap(({ title, text, site }, place) => {
      const all = sentencesOf(forTheEar(text)).filter((each) => /[\p{L}\p{N}]/u.test(each.text));
      const whole = all.filter((each) => !each.text.endsWith("…"));
      const sentences = whole.length ? whole : all;
      if (!sentences.length) return [];
      const excerpt = excerptAt(sentences, bestSentence(sentences, topic, site ? "" : title));
      const rank = topic.shareIn(excerpt) - PLACE_WEIGHT * place - (whole.length ? 0 : BROKEN_WEIGHT);
      return { title, site, excerpt, rank };
    })
    .sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const article = engine === "wikipedia" && best.title;
  const sites = [...new Set(results.flatMap(({ site }) => site ?? []))];
  return {
    ok: true,
    lines: [...before, { key: "search.found", data: { engine, article, site: best.site, ...quoted(best.excerpt) } }],
    material: {
      text: results
        .map(({ title, text, site }) => `[${[site, title].filter(Boolean).join(": ")}]\n${text}`)
        .join("\n\n"),
      credit: [...before, { key: "search.credit", data: { engine, article, site: sites.length === 1 && sites[0] } }],
    },
  };
}
