import { type Call, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import { MAX_ANNOUNCEMENT_LENGTH, type Reached } from "../core/neighbours.ts";
import type { Skill } from "../core/skill.ts";
import { required } from "../core/slots.ts";
import { textsOf, type Word, wordsOf, written } from "../language/words.ts";
import { choicesOf } from "./common/phrases.ts";
import { lasting } from "./talk/undo.ts";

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
      : reaching(async ({ neighbours, signal }) => {
          const outcome = outcomeOf(await neighbours.announce(text, signal));
          return outcome.ok ? lasting(outcome) : outcome;
        }),
});

/** What follows the pack's word for "broadcast", which is too common a beginning for the grammar to take alone. */
function broadcastIn(text: string, { pack }: Context): { call: Call; sure: boolean } | undefined {
  const isIn = (rule: string, word: Word): boolean => choicesOf(rule, pack).flatMap(textsOf).includes(word.text);
  const words = wordsOf(text);
  const [verb, ...message] = words.slice(words.findIndex((word) => !isIn("beforeBroadcast", word)));
  if (!verb || !message[0] || !isIn("broadcast", verb)) return undefined;
  const sure = !isIn("noMessage", message[0]) && !isIn("wholeHouse", message.at(-1)!);
  return { call: { id: send.id, slots: { text: written(message) } }, sure };
}

export const announce: Skill = {
  name: "announce",
  actions: [send],
  owns(text, context) {
    const { call, sure } = broadcastIn(text, context) ?? {};
    return sure ? call : undefined;
  },
  rescue: async (text, _, context) => broadcastIn(text, context),
};
