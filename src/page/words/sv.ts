import type { Words } from "./en.ts";
import { household } from "./sv/household.ts";
import { kitchen } from "./sv/kitchen.ts";
import { owner } from "./sv/owner.ts";
import { settings } from "./sv/settings.ts";

export const sv: Words = { ...kitchen, ...household, ...owner, settings };
