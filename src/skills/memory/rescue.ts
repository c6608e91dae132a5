import type { Call, Context } from "../../core/action.ts";
import type { Skill } from "../../core/skill.ts";
import { isQuestion, topicOf } from "../../language/topic.ts";
import { wordsOf, written } from "../../language/words.ts";
import { dietTest, memoriesIn, mentioning } from "./memories.ts";

/** "Forget" may come after "please" or "you can". */
const OPENING_WORDS = 3;

/** "Forget the walnuts" is too loose for the grammar, and is taken only if a memory has those words. */
function toForget(text: string, context: Context): Call | undefined {
  const words = wordsOf(text);
  const { forgetting, empty } = context.pack.knowledge;
  const at = words.slice(0, OPENING_WORDS).findIndex((word) => forgetting.includes(word.text));
  const isOrder =
    at >= 0 && !isQuestion(text, context) && words.slice(0, at).every((word) => empty.includes(word.text));
  const first = words.findIndex((word, n) => n > at && !empty.includes(word.text));
  const about = written(
    words.slice(first - Number(context.pack.items.articles.includes(words[first - 1]?.text ?? ""))),
  );
  const known = isOrder && topicOf(about, context).words.length && mentioning(about, context).length;
  return known ? { id: "memory.forget", slots: { about } } : undefined;
}

/** With no model to ask, "can Sam eat this?" gets what is remembered of Sam. */
function toWarn(text: string, context: Context): Call | undefined {
  const isDiet = dietTest(context);
  if (!isQuestion(text, context)) return undefined;
  const asked = topicOf(text, context).words;
  const isFood = (item: string): boolean => asked.includes(context.keyOf(item));
  const namesFood = (): boolean => Object.values(context.pack.items.aisles).flat().some(isFood);
  for (const memory of memoriesIn(context).filter(({ text }) => isDiet(text))) {
    const [who] = topicOf(memory.text, context).words;
    if (who && asked.includes(who) && !isDiet(who) && (isDiet(text) || namesFood()))
      return { id: "memory.list", slots: { about: who } };
  }
  return undefined;
}

export const rescue: Skill["rescue"] = async (text, { llm }, context) => {
  const forgetting = toForget(text, context);
  const call = forgetting ?? (llm.present() ? undefined : toWarn(text, context));
  return call && { call, sure: !forgetting };
};
