import type { Skill } from "../core/skill.ts";
import { draft, summarise } from "./workspace/draft.ts";
import { list, read } from "./workspace/read.ts";
import { callFor, mentionsFiles } from "./workspace/sentences.ts";
import { keep, makeFolder, write } from "./workspace/write.ts";

export const workspace: Skill = {
  name: "workspace",
  actions: [draft, write, makeFolder, summarise, read, list, keep],
  owns: (text, context) => (mentionsFiles(text, context) ? callFor("wsRequest", text, context) : undefined),
};
