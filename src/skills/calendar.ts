import type { Skill } from "../core/skill.ts";
import { add, remove } from "./calendar/add.ts";
import { rescue } from "./calendar/find.ts";
import { read } from "./calendar/read.ts";

export const calendar: Skill = { name: "calendar", actions: [read, add, remove], rescue };
