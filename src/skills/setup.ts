import { defineAction, reaching } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";

const directions = defineAction({
  id: "setup.directions",
  description: "Say how to reach the speaker from a phone: its hotspot during setup, or else its address",
  risk: "read",
  slots: {},
  run: () => reaching(async ({ setup }) => ({ ok: true, lines: await setup.directions() })),
});

export const setup: Skill = { name: "setup", actions: [directions] };
