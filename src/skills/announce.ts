import { defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import { MAX_ANNOUNCEMENT_LENGTH, type Reached } from "../core/neighbours.ts";
import type { Skill } from "../core/skill.ts";
import { required } from "../core/slots.ts";
import { wordsOf, written } from "../language/words.ts";

function outcomeOf({ here, broker, took, missed }: Reached): Outcome {
  const data = { here, took, missed: missed || false };
  if (took) return done("announce.sent", data);
  if (missed) return failed("announce.missed", data);
  if (broker === "down") return failed("announce.down", data);
  return (here ? done : failed)(broker === "unset" ? "announce.unset" : "announce.alone", data);
}

const send = defineAction({
  id: "announce.send",
  description: "Say something on every speaker",
  risk: "change",
  irreversible: true,
  slots: { text: required("text") },
  run: ({ text }) =>
    text.length > MAX_ANNOUNCEMENT_LENGTH
      ? failed("announce.tooLong", { most: MAX_ANNOUNCEMENT_LENGTH })
      : reaching(async ({ neighbours, signal }) => outcomeOf(await neighbours.announce(text, signal))),
});

export const announce: Skill = {
  name: "announce",
  actions: [send],
  async rescue(text, _, { pack }) {
    const [verb, ...message] = wordsOf(text);
    if (!message[0] || !pack.skills.some(({ rules }) => rules?.broadcast === verb?.text)) return undefined;
    // "A video" is a thing to show, and "dinner is ready" a thing to say.
    return {
      call: { id: send.id, slots: { text: written(message) } },
      sure: !pack.items.articles.includes(message[0].text),
    };
  },
};
