import type { Line } from "./line.ts";
import type { OwnerCommand } from "./setting-groups/workspace.ts";

export type ProgramEnd =
  { end: "exit"; code: number; output: string } | { end: "missing" | "denied" | "killed" | "late" };

export type PowerVerb = "reboot" | "poweroff";

/** The programs that the owner has named, and the machine's own power. */
export interface Programs {
  /** A running speaker does not wait for a long one: it gives "running", and says `later` when the program ends. */
  run(command: OwnerCommand, later: (end: ProgramEnd) => Line[]): Promise<ProgramEnd | "running" | "already">;
  /** False if the system refused. A running speaker lets its reply be heard first, and says `refusal` if need be. */
  power(verb: PowerVerb, refusal: Line[]): Promise<boolean>;
}
