import type { Context } from "../../core/action.ts";
import type { Skill } from "../../core/skill.ts";
import { MAX_TEXT_LENGTH } from "../../core/slots.ts";
import { hasPhrase, isQuestion, termsOf, topicOf } from "../../language/topic.ts";
import { notes } from "./notes.ts";
import { retrieve } from "./retrieve.ts";

/** As in "what is water pressure", where "the", "our" or "Sam's" would have made it a particular thing. */
function asksForMeaning(text: string, { pack: { knowledge } }: Context): boolean {
  const said = termsOf(text).join(" ");
  const opening = knowledge.defining.find((phrase) => said.startsWith(`${phrase} `));
  if (!opening || /\s\p{L}+['’]/u.test(text)) return false;
  return !hasPhrase(said.slice(opening.length), knowledge.empty);
}

/** One word alone, as in "what is yeast", is too little to go by. */
function mayBeAboutHome(text: string, context: Context): boolean {
  const { general, household } = context.pack.knowledge;
  if (text.length > MAX_TEXT_LENGTH || !isQuestion(text, context) || hasPhrase(text, general)) return false;
  return !asksForMeaning(text, context) && topicOf(text, context).words.length >= (hasPhrase(text, household) ? 1 : 2);
}

function hasFigure(text: string, { pack: { numbers } }: Context): boolean {
  return /\p{N}/u.test(text) || hasPhrase(text, [...Object.keys(numbers.values), ...Object.keys(numbers.fractions)]);
}

/** Takes a question that a note clearly answers, and leaves every other to the language model. */
export const rescue: Skill["rescue"] = async (text, reach, context) => {
  if (!mayBeAboutHome(text, context)) return undefined;
  const [best] = (await retrieve(text, { among: context.data.all(notes), folder: true, quick: true }, reach, context))
    .hits;
  if (!best || (hasPhrase(text, context.pack.knowledge.measuring) && !hasFigure(best.excerpt, context)))
    return undefined;
  // Memories are listed, so that none of somebody's allergies is left out.
  return { call: { id: best.note?.remembered ? "memory.list" : "note.read", slots: { about: text } }, sure: true };
};
