import { asking, type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import { tokensIn } from "../../core/llm.ts";
import type { Reach } from "../../core/reach.ts";
import { optional } from "../../core/slots.ts";
import { newestOf, WorkspaceFailure } from "../../core/workspace.ts";
import { speakable } from "../common/text.ts";
import { wholeAnswer } from "../common/whole-answer.ts";
import { setJob } from "../job/stored.ts";
import { fileJustSaid, filesIn, findFile, inWorkspace } from "./find.ts";
import type { Ask } from "./model.ts";
import { justSaid, noteSaid, type Source } from "./recent.ts";
import { filePathOf, pathOf } from "./sentences.ts";
import { changeOf, PIECE_TOKENS, type Product, produce, type Task } from "./tasks.ts";
import { offer } from "./write.ts";

/** Within a slow effect's minute, with time left to hand the work over. */
const PATIENCE_MS = 50_000;
/** A text of more pieces than this is not even begun while somebody waits. */
const PIECES_AT_ONCE = 3;
/** A reply this long is worth summarising, and so is what "this" means. */
const LONG_REPLY = 200;

/** Does it while the person waits, or else as a job. */
async function carryOut(task: Task, later: boolean | undefined, reach: Reach, context: Context): Promise<Outcome> {
  const { llm, workspace, consented } = reach;
  if (task.saveAs) await workspace.nextPath(task.saveAs);
  if (later) return setJob(task, reach, context, "job.set");
  const late = new AbortController();
  const cancel = context.clock.after(PATIENCE_MS, () => late.abort());
  const signal = AbortSignal.any([reach.signal, late.signal]);
  const ask: Ask = (prompt) => wholeAnswer(llm, { ...prompt, consented, signal });
  let product: Product;
  try {
    product = await produce(task, ask, workspace, context.pack).finally(cancel);
  } catch (error) {
    if (reach.signal.aborted) return failed("workspace.interrupted");
    if (late.signal.aborted) return setJob(task, reach, context, "job.handedOver");
    throw error;
  }
  if (task.saveAs) return offer(task.saveAs, product, reach, context);
  const text = speakable(product.text, true);
  noteSaid(text, product, context);
  return done("workspace.summary", { text, file: "file" in task && task.file });
}

const thatOf = (context: Context): Source | undefined =>
  justSaid(context) ?? (context.lastReply ? { text: `${context.lastReply}\n` } : undefined);

/** The newest version with a line added, or a new file of that line. */
async function appended(said: string, kind: string | undefined, text: string, reach: Reach, context: Context) {
  const found = await findFile(said, kind, reach, context).catch((error: unknown) => {
    if (!(error instanceof WorkspaceFailure) || error.reason !== "missing") throw error;
  });
  if (!found) return offer(filePathOf(said, kind, context.pack), { text }, reach, context);
  const path = newestOf(found, await filesIn(reach));
  const before = await reach.workspace.read(path);
  const added = `${/[^\n]$/.test(before) ? "\n" : ""}${text}`;
  const after = before + (before.includes("\r\n") ? added.replace(/\r?\n/g, "\r\n") : added);
  return offer(path, { text: after, change: await changeOf(path, before, after, false) }, reach, context);
}

export const draft = defineAction({
  id: "workspace.draft",
  description: "Draft a new workspace file, or a change to one, and offer to write it",
  risk: "change",
  quotes: true,
  slow: true,
  slots: {
    file: optional("text"),
    kind: optional("name"),
    folder: optional("text"),
    text: optional("text"),
    about: optional("text"),
    change: optional("flag"),
    append: optional("flag"),
    that: optional("flag"),
    later: optional("flag"),
  },
  tool: {
    description: "Create or change a workspace file",
    slots: { file: "like notes.md", text: "exact content", about: "or what to write or change", change: "" },
  },
  run({ file: named, kind, folder, text, about, change, append, that, later }, context) {
    const { pack } = context;
    const file = named ?? (change || append ? fileJustSaid(context) : undefined);
    if (!file) return asking(change || append ? "workspace.which" : "workspace.name", {}, "workspace.file");
    if (change && !about && !text) return asking("workspace.how", {}, "workspace.about");
    const source = that ? thatOf(context) : undefined;
    if (that && !source) return failed("repeat.nothing");
    const saveAs = `${folder ? `${pathOf(folder, pack)}/` : ""}${filePathOf(file, kind, pack)}`;

    return inWorkspace(async (reach, now) => {
      if (change && about) {
        const path = await findFile(file, kind, reach, now);
        return carryOut({ kind: "edit", file: path, about, saveAs: path }, later, reach, now);
      }
      if (about && !text) return carryOut({ kind: "compose", about, saveAs }, later, reach, now);
      const typed = { text: text ? `${text}\n` : "" };
      const product =
        source && "file" in source ? { text: await reach.workspace.read(source.file) } : (source ?? typed);
      return append ? appended(file, kind, product.text, reach, now) : offer(saveAs, product, reach, now);
    });
  },
});

export const summarise = defineAction({
  id: "workspace.summarise",
  description: "Summarise a text or a workspace file, aloud or into a new file",
  risk: "change",
  slow: true,
  quotes: true,
  slots: {
    file: optional("text"),
    kind: optional("name"),
    text: optional("text"),
    saveAs: optional("text"),
    that: optional("flag"),
    later: optional("flag"),
  },
  run({ file, kind, text, saveAs: target, that, later }, context) {
    const recent = that || (context.lastReply ?? "").length > LONG_REPLY ? thatOf(context) : justSaid(context);
    const source = file ? { file } : text ? { text } : recent;
    if (!source) return asking("workspace.what", {}, "workspace.passage");
    const saveAs = target && filePathOf(target, "md", context.pack);
    return inWorkspace(async (reach, now) => {
      if (!("file" in source)) return carryOut({ kind: "summary", text: source.text, saveAs }, later, reach, now);
      const path = await findFile(source.file, kind, reach, now);
      const task: Task = { kind: "summary", file: path, saveAs };
      const long = tokensIn(await reach.workspace.read(path)) > PIECES_AT_ONCE * PIECE_TOKENS;
      return carryOut(task, later || (long && reach.workspace.attended), reach, now);
    });
  },
});
