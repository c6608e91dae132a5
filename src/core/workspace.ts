export interface WorkspaceEntry {
  /** From the top of the workspace, with "/" between folders. */
  path: string;
  folder: boolean;
  bytes: number;
  modifiedMs: number;
}

/** The one folder whose files a request may read and write. Each call throws `WorkspaceFailure`. */
export interface Workspace {
  /** Every folder and every file that `read` would give, newest first. */
  list(): Promise<WorkspaceEntry[]>;
  /** The whole text of a file, with its byte order mark if it has one. */
  read(path: string): Promise<string>;
}

export type WorkspaceTrouble =
  "badName" | "badKind" | "outside" | "missing" | "tooBig" | "notText" | "taken" | "full" | "denied" | "broke";

/** The pack has a reply `workspace.trouble.REASON` for each, which takes the `path`. */
export class WorkspaceFailure extends Error {
  readonly reason: WorkspaceTrouble;
  readonly path: string;

  constructor(reason: WorkspaceTrouble, path: string, options?: ErrorOptions) {
    super(`The workspace refused: ${reason}`, options);
    this.reason = reason;
    this.path = path;
  }
}
