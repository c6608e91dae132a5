import { asking, defineAction, done, failed } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { MAX_ENTRIES, newestOf } from "../../core/workspace.ts";
import { pageOf } from "../common/choosing.ts";
import { excerptsOf } from "./excerpts.ts";
import { fileJustSaid, filesIn, findFile, inWorkspace } from "./find.ts";
import { readOut } from "./recent.ts";
import { pathOf } from "./sentences.ts";

const NAMES_AT_ONCE = 8;
const MATERIAL_TOKENS = 1600;

export const list = defineAction({
  id: "workspace.list",
  description: "Say what is in the workspace, newest first",
  risk: "read",
  quotes: true,
  slots: { folder: optional("text"), from: optional("number") },
  run: ({ folder: said, from = 0 }, { pack }) =>
    inWorkspace(async ({ workspace }) => {
      const all = await workspace.list();
      const wanted = said && pathOf(said, pack);
      const folder = all.find((entry) => entry.folder && entry.path.toLowerCase() === wanted?.toLowerCase())?.path;
      if (wanted && !folder) return failed("workspace.trouble.missing", { path: wanted });
      const prefix = folder ? `${folder}/` : "";
      const inside = all.filter(({ path }) => path.startsWith(prefix));
      const parents = new Set(inside.map(({ path }) => path.replace(/\/?[^/]+$/, "")));
      const shown = inside.filter(({ path }) => !parents.has(path));
      if (!shown.length) return done("workspace.empty", { folder });
      const { page, more, next } = pageOf(shown, NAMES_AT_ONCE, from);
      if (!page.length) return failed("workspace.noMore");
      const entries = page.map((entry) => ({ name: entry.path.slice(prefix.length), folder: entry.folder }));
      const outcome = done("workspace.listed", {
        first: !from,
        folder,
        entries,
        more,
        capped: all.length >= MAX_ENTRIES,
      });
      return more ? { ...outcome, subject: { kind: "filesBegun", slots: { folder, from: next } } } : outcome;
    }),
});

export const read = defineAction({
  id: "workspace.read",
  description: "Read out a workspace file, or answer a question from it",
  risk: "read",
  quotes: true,
  slots: {
    file: optional("text"),
    kind: optional("name"),
    question: optional("text"),
    summary: optional("flag"),
    that: optional("flag"),
    from: optional("number"),
  },
  tool: {
    description: "Read or summarise a workspace file",
    slots: { file: "none to list them", question: "", summary: "" },
  },
  run({ file: named, kind, question, summary, that, from = 0 }, context) {
    const file = named ?? (that ? fileJustSaid(context) : undefined);
    if (!file) return that ? asking("workspace.which", {}, "workspace.file") : list.run({}, context);
    if (summary) return { ok: true, lines: [], next: [{ id: "workspace.summarise", slots: { file } }] };
    return inWorkspace(async (reach, now) => {
      const path = await findFile(file, kind, reach, now);
      const text = await reach.workspace.read(path);
      if (!text.trim()) return done("workspace.blank", { path });
      const more = { kind: "fileBegun", slots: { file: path } };
      const outcome = readOut({ text, from, markdown: path.endsWith(".md") }, { file: path }, more, now);
      if (from) return outcome;
      const newest = newestOf(path, await filesIn(reach));
      const lines = [
        { key: "workspace.says", data: { ...outcome.lines[0]!.data, path, newest: newest !== path && newest } },
      ];
      if (!question) return { ...outcome, lines };
      const excerpts = (await excerptsOf(text, question, MATERIAL_TOKENS)).map((excerpt) => excerpt.text);
      return {
        ok: true,
        lines,
        material: { text: excerpts.join("\n…\n"), credit: [{ key: "workspace.credit", data: { path } }] },
      };
    });
  },
});
