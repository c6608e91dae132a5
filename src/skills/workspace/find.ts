import { posix } from "node:path";
import { type Context, type Outcome, reaching } from "../../core/action.ts";
import type { Reach } from "../../core/reach.ts";
import { extensionOf, newestOf, troubleWith, versionOf, WorkspaceFailure } from "../../core/workspace.ts";
import { bestNamed } from "../../language/media/likeness.ts";
import { troubleLine } from "./model.ts";
import { justSaid } from "./recent.ts";
import { pathOf } from "./sentences.ts";

/** An effect whose troubles with the folder or the model are its reply. */
export const inWorkspace = (effect: NonNullable<Outcome["effect"]>): Outcome =>
  reaching((reach, context) =>
    effect(reach, context).catch((error: unknown) => {
      const line = troubleLine(error);
      if (!line) throw error;
      return { ok: false, lines: [line] };
    }),
  );

export async function filesIn({ workspace }: Reach): Promise<string[]> {
  return (await workspace.list()).flatMap(({ path, folder }) => (folder ? [] : path));
}

export function fileJustSaid(context: Context): string | undefined {
  const source = justSaid(context);
  return source && "file" in source ? source.file : undefined;
}

/**
 * The file that is meant, whatever its case, folder or spacing. A spoken name need only sound like it, and means its
 * newest version.
 */
export async function findFile(
  said: string,
  kind: string | undefined,
  reach: Reach,
  { pack }: Context,
): Promise<string> {
  const path = pathOf(said, pack);
  const trouble = troubleWith(path, !extensionOf(path));
  if (trouble) throw new WorkspaceFailure(trouble, path);
  const extension = extensionOf(path) || kind;
  const files = (await filesIn(reach)).filter((file) => !extension || extensionOf(file) === extension);
  const typed = said.includes(".") && extensionOf(path);
  if (typed && files.includes(path)) return path;

  const stemOf = (file: string): string => (path.includes("/") ? file : posix.basename(file)).replace(/\.\w+$/, "");
  const keyOf = (file: string): string =>
    stemOf(file)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}/]/gu, "");
  const named = typed ? [] : files.map((file) => ({ file, name: stemOf(file) }));
  const found = files.find((file) => keyOf(file) === keyOf(path)) ?? bestNamed(stemOf(path), named)?.file;
  if (found) return typed || versionOf(found).version > 1 ? found : newestOf(found, files);
  if (!extensionOf(path)) throw new WorkspaceFailure("missing", path);
  // It may be there but not listed, and reading it gives the reason.
  await reach.workspace.read(path);
  return path;
}
