import { z } from "zod";
import { asking, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Stored } from "../core/draft.ts";
import { exportedText, exportedTime, timeOf } from "../core/exported.ts";
import type { Skill } from "../core/skill.ts";
import { MAX_TEXT_LENGTH, optional, required } from "../core/slots.ts";
import { MAX_FILE_BYTES } from "../core/workspace.ts";
import { textsOf } from "../language/words.ts";
import { announcementOf } from "./job/announcement.ts";
import { dropOldResults, isOver, type Job, jobs, RESULTS_KEPT, setJob, titleOf } from "./job/stored.ts";
import { inWorkspace } from "./workspace/find.ts";
import { readOut } from "./workspace/recent.ts";
import { callFor, filePathOf } from "./workspace/sentences.ts";
import { offer } from "./workspace/write.ts";

/** Those that have the id, or all of the words that matter. */
function chosen(id: number | undefined, about: string | undefined, { data, pack, keyOf }: Context): Stored<Job>[] {
  const wanted = textsOf(about ?? "")
    .filter((word) => !pack.functionWords.includes(word))
    .map(keyOf);
  return data.all(jobs).filter((job) => {
    const { task } = job;
    const words = textsOf(
      ["about" in task && task.about, "file" in task && task.file, task.saveAs].filter(Boolean).join(" "),
    ).map(keyOf);
    return id === undefined ? wanted.every((word) => words.includes(word)) : job.id === id;
  });
}

const start = defineAction({
  id: "job.start",
  description: "Work something out in the background, and report back",
  risk: "change",
  slots: { about: required("text"), saveAs: optional("text") },
  tool: { description: "Start long thinking or writing that reports back later", slots: { about: "the whole task" } },
  run: ({ about, saveAs: said }, { pack }) =>
    inWorkspace(async (reach, context) => {
      const saveAs = said && filePathOf(said, "md", pack);
      if (saveAs) await reach.workspace.nextPath(saveAs);
      return setJob({ kind: "think", about, saveAs }, reach, context, "job.set");
    }),
});

const status = defineAction({
  id: "job.status",
  description: "Say how the background jobs stand",
  risk: "read",
  quotes: true,
  slots: {},
  run(_, { data }) {
    const all = data.all(jobs);
    const [first, ...rest] = all.filter((job) => !isOver(job));
    if (!first) return all.length ? { ok: true, lines: announcementOf(all.at(-1)!) } : done("job.none");
    return inWorkspace(async ({ workspace }) =>
      done(workspace.attended ? "job.working" : "job.stalled", { ...titleOf(first), more: rest.length || false }),
    );
  },
});

const cancel = defineAction({
  id: "job.cancel",
  description: "Cancel a background job or all of them, or drop a finished one by its id",
  risk: "change",
  slots: { about: optional("text"), all: optional("flag"), id: optional("id") },
  run({ about, all, id }, context) {
    const found = chosen(id, about, context).filter((job) => id !== undefined || !isOver(job));
    const going = all ? found : found.slice(-1);
    if (!going.length) return failed("job.noneGoing", { about });
    for (const job of going) context.data.remove(jobs, job.id);
    if (going.length > 1) return { ...done("job.cancelledAll", { count: going.length }), confirm: true };
    return done("job.cancelled", titleOf(going[0]!));
  },
});

const result = defineAction({
  id: "job.result",
  description: "Read out the result of a background job, or offer to save it",
  risk: "read",
  quotes: true,
  slots: {
    about: optional("text"),
    id: optional("id"),
    save: optional("flag"),
    file: optional("text"),
    from: optional("number"),
  },
  run({ about, id, save, file, from = 0 }, context) {
    const found = chosen(id, about, context);
    const job = found.findLast(isOver);
    if (!job) return found[0] ? failed("job.notYet", titleOf(found[0])) : failed("job.noResult", { about });
    const { product, task } = job;
    if (!product) return { ok: false, lines: announcementOf(job) };
    if (save || file || product.change) {
      const path = file ? filePathOf(file, "md", context.pack) : task.saveAs;
      if (!path) return asking("workspace.name", {}, "workspace.file");
      return inWorkspace((reach, now) => offer(path, product, reach, now));
    }
    const more = { kind: "resultBegun", slots: { id: job.id } };
    const page = (now: Context): Outcome => readOut({ text: product.text, from, markdown: true }, product, more, now);
    // Only an effect of a reading may note what was said.
    return reaching(async (_, now) => page(now), page(context).lines);
  },
});

const exported = z.object({
  jobs: z
    .array(
      z.object({
        about: exportedText(MAX_TEXT_LENGTH),
        setAt: exportedTime,
        result: z.string().max(MAX_FILE_BYTES).optional(),
      }),
    )
    .default([]),
});

const aboutOf = ({ task }: Job): string =>
  "about" in task ? task.about : "file" in task ? task.file : task.text.slice(0, 80);

export const job: Skill = {
  name: "job",
  actions: [start, status, cancel, result],
  owns(text, context) {
    const call = callFor("jobRequest", text, context);
    // "Read me the meal plan" is about a job only if there is one of that name.
    const about = call?.id === start.id ? undefined : (call?.slots.about as string | undefined);
    const named =
      about === undefined ||
      (textsOf(about).some((word) => !context.pack.functionWords.includes(word)) &&
        chosen(undefined, about, context).length);
    return named ? call : undefined;
  },
  export: ({ data }) => ({
    jobs: data.all(jobs).map((each) => ({
      id: each.id,
      about: aboutOf(each),
      setAt: timeOf(each.setMs),
      state: each.product ? "done" : each.failure ? "failed" : "waiting",
      result: each.product?.text,
    })),
  }),
  /** Only results are taken in. An import must not set the model to work. */
  import(given, { data }) {
    const present = new Set(data.all(jobs).map(({ product }) => product?.text));
    let count = 0;
    for (const { about, setAt, result: text } of exported.parse(given).jobs.slice(-RESULTS_KEPT)) {
      if (!text || present.has(text)) continue;
      present.add(text);
      data.add(jobs, { task: { kind: "think", about }, setMs: setAt, product: { text } });
      count++;
    }
    dropOldResults(data);
    return { jobs: count };
  },
};
