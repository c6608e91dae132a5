import { defineAction, done, failed } from "../core/action.ts";
import { damageDues } from "../core/damage.ts";
import type { Skill } from "../core/skill.ts";
import { stopPlaying, withMusic } from "./music/programme.ts";
import { undo } from "./talk/undo.ts";

const stop = defineAction({
  id: "stop",
  description: "Stop ringing or speaking, or else the music",
  risk: "read",
  slots: {},
  run(_, { sounding }) {
    const hushed = { ok: true, lines: [], hush: true };
    return sounding ? hushed : withMusic((deck) => stopPlaying(deck).then(() => hushed), hushed);
  },
});

const repeat = defineAction({
  id: "repeat",
  description: "Say the last reply again",
  risk: "read",
  slots: {},
  run: (_, { lastReply }) => (lastReply ? done("repeat", { text: lastReply }) : failed("repeat.nothing")),
});

const help = defineAction({
  id: "help",
  description: "Say what it can do",
  risk: "read",
  slots: {},
  run: () => done("help"),
});

export const talk: Skill = { name: "talk", actions: [stop, repeat, help, undo], dues: ({ data }) => damageDues(data) };
