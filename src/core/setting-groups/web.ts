import { number, setting } from "./kinds.ts";

export const webSettings = {
  "web.port": setting("Reserved for the web page", number(0, 65535, true).default(8420), true),
};
