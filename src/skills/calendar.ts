import type { Skill } from "../core/skill.ts";
import { add } from "./calendar/add.ts";
import { rescue } from "./calendar/find.ts";
import { read } from "./calendar/read.ts";
import { remove } from "./calendar/remove.ts";

export const calendar: Skill = { name: "calendar", actions: [read, add, remove], rescue };
