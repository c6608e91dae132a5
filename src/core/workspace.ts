import { posix } from "node:path";

export const MAX_FILE_BYTES = 1_000_000;
export const MAX_ENTRIES = 2000;
/** How many parts a path may have. */
const MAX_DEPTH = 5;
const MAX_NAME_BYTES = 120;

/** Text and source code. Nothing that a shell, a desktop or systemd would start by its name is among them. */
export const EXTENSIONS: ReadonlySet<string> = new Set(
  `txt md rst log csv tsv json yaml yml toml ini xml html css sql tex
   py js mjs ts jsx tsx c h cpp hpp cs go rs java kt swift rb lua ino`.split(/\s+/),
);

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
  /** The path that `create` would give now. */
  nextPath(path: string): Promise<string>;
  /** Makes a new file and gives its path, which is the next version of the one asked for if that is taken. */
  create(path: string, text: string): Promise<string>;
  createFolder(path: string): Promise<void>;
  /** Whether a speaker is running, which works through the stored jobs. */
  readonly attended: boolean;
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

export const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();

const NAME = /^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N} _.,'’()+&-]*[\p{L}\p{M}\p{N}_)])?$/u;

/** Why a file or folder may not have this path, if it may not. */
export function troubleWith(path: string, folder: boolean): WorkspaceTrouble | undefined {
  const names = path.split("/");
  if (/^([/~]|\w:)|\\/.test(path) || names.includes("..")) return "outside";
  const fits = (name: string): boolean => Buffer.byteLength(name) <= MAX_NAME_BYTES && NAME.test(name);
  if (names.length > MAX_DEPTH || !names.every(fits)) return "badName";
  return folder || EXTENSIONS.has(extensionOf(path)) ? undefined : "badKind";
}

/** Reads "notes_v3.md" as the third version of "notes.md". */
export function versionOf(path: string): { first: string; version: number } {
  const [, stem, version, ending] = /^(.*[^/])_v([1-9]\d{0,5})(\.[^./]+)$/.exec(path) ?? [];
  return version ? { first: `${stem}${ending}`, version: Number(version) } : { first: path, version: 1 };
}

/** The highest version of a file among some paths, or else itself. */
export function newestOf(path: string, paths: string[]): string {
  const { first } = versionOf(path);
  const versions = paths.filter((other) => versionOf(other).first === first);
  return versions.reduce((best, other) => (versionOf(other).version > versionOf(best).version ? other : best), path);
}
