import type { Words } from "./en.ts";
import { household } from "./it/household.ts";
import { kitchen } from "./it/kitchen.ts";
import { owner } from "./it/owner.ts";
import { settings } from "./it/settings.ts";

export const it: Words = { ...kitchen, ...household, ...owner, settings };
