import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";

export const text: SkillText = {
  rules: {
    onTheWeb: "(online|in rete|sul web|(su|in) (internet|google|duckduckgo))",
    lookUp: `(${verbs("cercare, trovare, guardare, controllare")}|${verbs("fare")} una ricerca)`,
  },
  sentences: {
    "search.web": lines(`
      <lookUp> (<onTheWeb> [[su] {query}]|{query} <onTheWeb>)
      (<lookUp> (su wikipedia [{query}]|{query} su wikipedia)|<what> dice wikipedia (<on>|<of>) {query}) {wikipedia=true}`),
  },
  examples: {
    "search.web": lines(`
      vedi che cosa dice il web sul congelare la panna
      scopri online quanto dura il kimchi
      chiedi a internet chi ha inventato il tiramisù
      consulta wikipedia sulla storia dello zafferano
      lancia una ricerca in rete sul miso`),
  },
  fragments: { "search.web": ["(<on>|online|internet) {query}", "wikipedia <on> {query} {wikipedia=true}"] },
  answers: { "search.web.query": ["[cerca] {query}"] },
  replies: {
    "search.web.meant": "cercare [{query} ][{wikipedia}su Wikipedia|sul web]",
    "search.web.query": "Che cosa cerco?",
    "network.service.search": "la ricerca sul web",
    "network.service.searxng": "il tuo server di ricerca",
    "network.service.duckDuckGo": "DuckDuckGo",
    "network.service.wikipedia": "Wikipedia",
    "consent.search.okay": "Va bene: sì, no, sempre o mai?",
    "consent.search.wikipedia": "Manderei le parole, {query}, a Wikipedia, su internet. {:consent.search.okay}",
    "consent.search.duckDuckGo":
      "Manderei le parole, {query}, a DuckDuckGo, su internet, e a Wikipedia se non basta. {:consent.search.okay}",
    "consent.search.searxng":
      "Manderei le parole, {query}, ai motori di ricerca su internet tramite il tuo server, e a Wikipedia se non basta. {:consent.search.okay}",
    "search.source":
      "[la voce di Wikipedia su {article}|{site}, tramite {engine:network.service}|{engine:network.service}]",
    "search.found": "Secondo {:search.source}: {:note.text}",
    "search.credit": "Fonte: {:search.source}.",
    "search.nothing": "Non ho trovato niente su {query} con {searched:network.service}.",
    "search.blocked.duckDuckGo": "DuckDuckGo ha bloccato la ricerca.",
    "search.blocked.searxng": "Il tuo server di ricerca ha rifiutato. Tra i suoi formati deve esserci json.",
    "search.tooLong": "È troppo lungo da cercare. Il massimo è {most} caratteri.",
    "search.noWords": "Lì non ci sono parole da cercare.",
  },
};
