import { address, consent, setting, text } from "./kinds.ts";

export const llmSettings = {
  "llm.url": setting("A language model server", address(/^https?$/, "http://gpu.local:11434")),
  "llm.model": setting("The model on that server", text.optional()),
  "consent.llm": consent("contact a language model server outside the home"),
};
