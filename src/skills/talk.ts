import { defineAction, done, failed } from "../core/action.ts";
import { lastStep, revertStep } from "../core/history.ts";
import type { Skill } from "../core/skill.ts";
import { optional } from "../core/slots.ts";
import { stopPlaying, withMusic } from "./music/programme.ts";

/** After a day, nobody means an old change by "that". */
const UNDO_MS = 86_400_000;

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

const undo = defineAction({
  id: "undo",
  description: "Take back the last change",
  risk: "change",
  slots: { id: optional("id") },
  run({ id }, { data, nowMs }) {
    const step = lastStep(data);
    // A button means its own change, and never one that somebody has made since.
    if (id !== undefined && id !== step?.id) return failed("undo.tooLate");
    if (!step || nowMs - step.atMs > UNDO_MS) return failed("undo.nothing");
    if (!revertStep(data, step)) return failed("undo.tooLate");
    return { ok: true, lines: step.lines.length ? step.lines : [{ key: "undo.done", data: {} }], follow: step.undo };
  },
});

export const talk: Skill = { name: "talk", actions: [stop, repeat, help, undo] };
