import type { KnowledgeWords } from "../../core/pack-words/knowledge.ts";
import { list } from "../writing.ts";

export const knowledge: KnowledgeWords = {
  empty: list(`a, an, the, my, our, your, his, her, their, its, this, that, these, those, it, them, me, us, you, i, we,
    he, she, they, im, ive, weve, all, any, some, and, or, but, then, if, to, for, of, on, in, at, by, from, with, up,
    out, off, about, as, so, am, is, are, was, were, be, been, do, does, did, have, has, had, can, could, would, will,
    should, what, whats, which, who, whos, why, how, hows, when, whens, where, wheres, much, many, often, long, there,
    theres, here, please, hey, okay, ok, again, now, just, tell, know, remember, remind, say, says, said, get, gets, got,
    go, goes, put, keep, kept, find, need, needs, use, called, kind, sort, something, anything, everything, note, notes`),
  asking: list(`what, whats, which, who, whos, how, hows, when, whens, where, wheres, is, are, was, were, do, does, did,
    can, could, has, have, tell, remind`),
  leadIns: list("please, so, and, oh, well, now, um, uh, er, sorry"),
  defining: list("what is, whats, what are, who is, who was, who were"),
  general: list(`a, an, why, explain, define, mean, means, meaning, people, your, typical, average, usually, best,
    how do you, how can you, long do you, much do you, many do you, when do you, where do you, should you`),
  household: list(
    "my, our, we, did i, where the, when the, where is the, where are the, wheres the, when is the, when are the, whens the",
  ),
  measuring: list(
    "how long, how much, how many, how hot, how cold, how big, how tall, how wide, how far, how old, what temperature",
  ),
  diet: list(`allergic, allergy, intolerant, intolerance, anaphylaxis, epipen, reacts, reaction, sensitive, coeliac,
    celiac, gluten, lactose, dairy, nut, peanut, shellfish, vegan, vegetarian, veggie, pescatarian, halal, kosher,
    diabetic, diabetes, pregnant, diet, keto, fodmap, sodium, teetotal, alcohol, eat, eating, drink, avoid, cant, cannot,
    mustnt`),
  forgetting: list("forget"),
  searching: list("look up, search for, google"),
};
