import { z } from "zod";
import { setting } from "./kinds.ts";

export const kitchenSettings = {
  "kitchen.measures": setting(
    "Whose cups, spoons and pints: us, uk, au or metric. With auto it follows the time zone",
    z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(["auto", "us", "uk", "au", "metric"], "must be auto, us, uk, au or metric"))
      .default("auto"),
  ),
};
