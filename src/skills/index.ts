import type { Skill } from "../core/skill.ts";
import { clock } from "./clock.ts";
import { list } from "./list.ts";
import { talk } from "./talk.ts";
import { timer } from "./timer.ts";

/** Where two sentences fit equally well, the earlier skill wins. */
export const skills: Skill[] = [talk, timer, clock, list];
