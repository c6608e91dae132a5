import { consent } from "./kinds.ts";

export const updateSettings = {
  "consent.update": consent("download an update from the address that you give"),
};
