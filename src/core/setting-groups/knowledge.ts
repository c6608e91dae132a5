import { address, consent, flag, fullPath, orNone, setting, text } from "./kinds.ts";

export const knowledgeSettings = {
  "notes.folder": setting("A folder of Markdown files to answer from. It is only read", fullPath("/srv/notes")),
  "consent.search": consent("send a query to SearXNG, DuckDuckGo or Wikipedia"),
  "search.url": setting(
    "A SearXNG server, to use in place of DuckDuckGo",
    address(/^https?$/, "http://nas.local:8888"),
  ),
  "search.duckDuckGo": setting("With no SearXNG server, try DuckDuckGo before Wikipedia", flag.default(true)),
  "search.contact": setting(
    "An email or web address to give Wikipedia, which may turn away programs that give none",
    orNone(text.regex(/^[!-~]{3,200}$/, "must be an email or web address")),
  ),
};
