import { stripVTControlCharacters } from "node:util";
import { defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { ProgramEnd } from "../core/programs.ts";
import type { OwnerCommand } from "../core/setting-groups/workspace.ts";
import type { Skill } from "../core/skill.ts";
import { optional } from "../core/slots.ts";
import { commandFor, phraseIn, phraseLike } from "./command/phrases.ts";
import { restart, shutdown } from "./command/power.ts";
import { pageOf } from "./common/choosing.ts";
import { openingOf, speakable } from "./common/text.ts";
import { lasting } from "./talk/undo.ts";

const OUTPUT_TOKENS = 150;
const NAMES_AT_ONCE = 10;

function outcomeOf(ended: ProgramEnd, { phrases: [phrase], reply }: OwnerCommand): Outcome {
  if (ended.end !== "exit") return failed(`command.${ended.end}`, { phrase });
  const output = speakable(openingOf(stripVTControlCharacters(ended.output), OUTPUT_TOKENS), false) || false;
  return ended.code
    ? failed("command.failed", { phrase, code: ended.code, output })
    : done("command.done", { phrase, reply, output });
}

const run = defineAction({
  id: "command.run",
  description: "Run one of the owner's commands, named by its phrase",
  risk: "change",
  irreversible: true,
  slow: true,
  quotes: true,
  slots: { phrase: optional("text") },
  run({ phrase: said = "" }, context) {
    // The words only choose a command. All that is run comes from the settings.
    const command = commandFor(said, context);
    if (!command) return failed("command.unknown");
    const [phrase] = command.phrases;
    const outcome = reaching(
      async ({ programs }) => {
        const ended = await programs.run(command, (last) => outcomeOf(last, command).lines);
        if (ended === "already") return failed("command.already", { phrase });
        const result = ended === "running" ? done("command.running", { phrase }) : outcomeOf(ended, command);
        return lasting(result);
      },
      done("command.done", { phrase, reply: command.reply }).lines,
    );
    return { ...outcome, confirm: command.confirm };
  },
});

const list = defineAction({
  id: "command.list",
  description: "Say the owner's commands",
  risk: "read",
  slots: {},
  run(_, { settings: { commands } }) {
    const { page, more } = pageOf(commands, NAMES_AT_ONCE);
    return page.length
      ? done("command.listed", { phrases: page.map(({ phrases }) => phrases[0]), more })
      : done("command.none");
  },
});

const callOf = (phrase: string) => ({ id: run.id, slots: { phrase } });

export const command: Skill = {
  name: "command",
  actions: [run, list, restart, shutdown],
  names: ({ settings }) => settings.commands.flatMap(({ phrases }) => phrases),
  owns(text, context) {
    const phrase = phraseIn(text, context);
    return phrase === undefined ? undefined : callOf(phrase);
  },
  async rescue(text, _, context) {
    const phrase = phraseLike(text, context);
    return phrase === undefined ? undefined : { call: callOf(phrase), sure: false };
  },
};
