import { existsSync } from "node:fs";
import { join } from "node:path";
import { MAX_FILES, openFolder } from "../adapters/recipes/folder.ts";
import type { Finding } from "../core/ports.ts";
import type { Recipes } from "../core/recipes.ts";
import { AFTER_START_MS } from "./ahead.ts";
import type { Part, PartOptions } from "./part.ts";

/** Only so that hearing knows new titles. A request for one that is not known looks at the folder itself. */
const LOOK_EVERY_MS = 300_000;

export function openRecipes({ folder, settings, network, clock, log }: PartOptions): Part<Recipes> {
  const root = (): string => settings()["recipes.folder"] ?? join(folder, "recipes");
  const opened = () => ({ path: root(), files: openFolder(root(), join(folder, "recipe-titles.json")) });
  let open = opened();
  let cancel: (() => void) | undefined;

  function files(): ReturnType<typeof openFolder> {
    if (open.path !== root()) open = opened();
    return open.files;
  }

  function look(): void {
    cancel?.();
    cancel = clock.after(LOOK_EVERY_MS, look);
    files()
      .list()
      .catch(() => log.debug("The recipe folder cannot be read"));
  }

  async function finding(): Promise<Omit<Finding, "part">> {
    const mend = "Check the folder and its permissions, or: skillet config set recipes.folder PATH";
    if (settings()["recipes.folder"] && !existsSync(root()))
      return { status: "warn", detail: `${root()} does not exist`, mend };
    try {
      const { length } = await files().list();
      if (length < MAX_FILES) return { status: "ok", detail: `${length} in ${root()}` };
      return { status: "warn", detail: `Only the first ${MAX_FILES} files in ${root()} are used`, mend };
    } catch {
      return { status: "fail", detail: `${root()} cannot be read`, mend };
    }
  }

  return {
    port: {
      known: () => files().known(),
      list: () => files().list(),
      read: (file) => files().read(file),
      add: (name, bytes) => files().add(name, bytes),
      remove: (file) => files().remove(file),
      fromPage: async (url, errand) => (await import("../adapters/recipes/page.ts")).recipeAt(url, errand, network),
    },
    attend() {
      cancel = clock.after(AFTER_START_MS, look);
    },
    adjust(key) {
      if (key === "recipes.folder" && cancel) look();
    },
    examine: async () => [{ part: "recipes", ...(await finding()) }],
    close: () => cancel?.(),
  };
}
