import type { Programs } from "../core/programs.ts";
import type { Part, PartOptions } from "./part.ts";

export function openPrograms(_options: PartOptions): Part<Programs> {
  return { port: {} as Programs };
}
