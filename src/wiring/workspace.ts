import { join } from "node:path";
import { workspaceFolder } from "../adapters/workspace/folder.ts";
import { type Workspace, WorkspaceFailure } from "../core/workspace.ts";
import { attendJobs } from "./jobs.ts";
import type { Part, PartOptions } from "./part.ts";

export function openWorkspace({ folder, settings, running, log }: PartOptions): Part<Workspace> {
  const root = (): string => settings()["workspace.folder"] ?? join(folder, "workspace");
  const port = { ...workspaceFolder(root, folder), attended: running };
  let stopJobs: (() => void) | undefined;
  return {
    port,
    attend(hub) {
      stopJobs = attendJobs(hub, log);
    },
    async examine() {
      if (!settings()["workspace.folder"]) return [];
      try {
        return [
          {
            part: "workspace",
            status: "ok",
            detail: `${root()}, with ${(await port.list()).length} files and folders`,
          },
        ];
      } catch (error) {
        if (!(error instanceof WorkspaceFailure)) throw error;
        const mend = "Set workspace.folder to a folder that the speaker may use, other than the state folder.";
        return [{ part: "workspace", status: "fail", detail: `${root()} cannot be opened`, mend }];
      }
    },
    close: () => stopJobs?.(),
  };
}
