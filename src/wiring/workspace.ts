import type { Workspace } from "../core/workspace.ts";
import type { Part, PartOptions } from "./part.ts";

export function openWorkspace(_options: PartOptions): Part<Workspace> {
  return { port: {} as Workspace };
}
