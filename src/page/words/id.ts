import type { Words } from "./en.ts";
import { household } from "./id/household.ts";
import { kitchen } from "./id/kitchen.ts";
import { owner } from "./id/owner.ts";
import { settings } from "./id/settings.ts";

export const id: Words = { ...kitchen, ...household, ...owner, settings };
