import { type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import { CACHE, type Collection } from "../../core/draft.ts";
import type { Reach } from "../../core/reach.ts";
import { optional, required } from "../../core/slots.ts";
import { MAX_FILE_BYTES, troubleWith, WorkspaceFailure } from "../../core/workspace.ts";
import { addNewest } from "../common/newest.ts";
import { openingOf, speakable } from "../common/text.ts";
import { inWorkspace } from "./find.ts";
import { noteSaid } from "./recent.ts";
import { pathOf } from "./sentences.ts";
import { isProse, type Product } from "./tasks.ts";

const DRAFTS_KEPT = 5;
const OPENING_TOKENS = 40;

/** `path` is the name that was asked for, and `free` the one that it would get. */
const drafts: Collection<Product & { path: string; free: string }> = { name: `${CACHE}file drafts` };

/** Keeps the very text that is to be written, and hands over to the question. */
export async function offer(path: string, product: Product, reach: Reach, { data }: Context): Promise<Outcome> {
  if (Buffer.byteLength(product.text) > MAX_FILE_BYTES) throw new WorkspaceFailure("tooBig", path);
  const free = await reach.workspace.nextPath(path);
  const { id } = addNewest(DRAFTS_KEPT, drafts, { ...product, path, free }, data);
  return { ok: true, lines: [], next: [{ id: "workspace.write", slots: { draft: id } }] };
}

/** The lines that a diff adds, if they are few enough to say. */
function addedIn(diff: string): string | false {
  const added = Array.from(diff.slice(diff.indexOf("\n@@")).matchAll(/^\+(.*)/gm), (match) => match[1]).join("\n");
  return (openingOf(added, OPENING_TOKENS) === added && speakable(added, false)) || false;
}

/** Without it, "undo that" would take back whatever came before. */
const KEPT = { id: "workspace.keep", slots: {} };

export const write = defineAction({
  id: "workspace.write",
  description: "Write a draft to a new file in the workspace",
  risk: "confirm",
  irreversible: true,
  quotes: true,
  slots: { draft: optional("id") },
  run({ draft: id }, { data }) {
    const draft = data.all(drafts).find((each) => each.id === id);
    if (!draft) return failed("workspace.draftGone");
    const { path, free, text, change } = draft;
    const opening = openingOf(text, OPENING_TOKENS);
    const asked = {
      path: free,
      taken: free !== path && path,
      lines: !!text && text.trimEnd().split("\n").length,
      opening: (isProse(path) && speakable(opening, path.endsWith(".md")).replace(/[.!?,:;]$/, "")) || false,
      adds: !!change && isProse(path) && !change.removed && addedIn(change.diff),
      whole: opening === text,
      change: change && { ...change, diff: undefined, added: change.added || false, removed: change.removed || false },
    };
    const effect = inWorkspace(async ({ workspace }, context) => {
      const written = await workspace.create(path, text);
      context.data.remove(drafts, draft.id);
      noteSaid(written, { file: written }, context);
      return {
        ...done("workspace.written", { path: written, taken: written !== path && path, empty: !text }),
        undo: KEPT,
      };
    });
    return {
      ...effect,
      lines: [{ key: "workspace.written", data: asked }],
      preview: { title: free, text: change?.diff ?? text },
    };
  },
});

export const makeFolder = defineAction({
  id: "workspace.folder",
  description: "Create a folder in the workspace",
  risk: "confirm",
  irreversible: true,
  slots: { folder: required("text") },
  run({ folder }, { pack }) {
    const path = pathOf(folder, pack);
    const trouble = troubleWith(path, true);
    if (trouble) return failed(`workspace.trouble.${trouble}`, { path });
    const made = done("workspace.folderMade", { path });
    const { effect } = inWorkspace(async ({ workspace }) => {
      await workspace.createFolder(path);
      return { ...made, undo: KEPT };
    });
    return { ...made, effect };
  },
});

export const keep = defineAction({
  id: KEPT.id,
  description: "Say that it never deletes or renames a file",
  risk: "read",
  slots: {},
  run: () => failed("workspace.kept"),
});
