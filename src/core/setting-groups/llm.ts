import { address, consent, fullPath, orNone, secret, setting, text } from "./kinds.ts";

export const llmSettings = {
  "llm.url": setting(
    "A language model server. One on this host is found by itself",
    address(/^https?$/, "http://gpu.local:11434"),
  ),
  "llm.model": setting("The model on that server. One is chosen, unless set", orNone(text)),
  "llm.largeModel": setting("A larger model on that server, for long jobs", orNone(text)),
  "llm.key": secret("The key that the server at llm.url asks for", text.regex(/^[!-~]+$/, "must be one word of ASCII")),
  "llm.file": setting("A GGUF model to run on this machine, if llm.url is not set", fullPath("/srv/models/model.gguf")),
  "consent.llm": consent("contact a language model server outside the home"),
};
