import { household } from "./en/household.ts";
import { kitchen } from "./en/kitchen.ts";
import { owner } from "./en/owner.ts";
import { settings } from "./en/settings.ts";

/** Every word of the page's own. Replies, findings and refusals are worded by the speaker. */
export const en = { ...kitchen, ...household, ...owner, settings };

export type Words = typeof en;
