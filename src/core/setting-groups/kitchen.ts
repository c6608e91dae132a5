import { oneOf, setting } from "./kinds.ts";

export const kitchenSettings = {
  "kitchen.measures": setting(
    "Whose cups, spoons and pints: us, uk, au or metric. With auto it follows the time zone",
    oneOf("auto", "us", "uk", "au", "metric"),
  ),
};
