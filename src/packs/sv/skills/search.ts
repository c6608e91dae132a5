import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { onTheWeb: "(online|på (nätet|webben|internet|duckduckgo))" },
  sentences: {
    "search.web": lines(`
      ((<sök>|leta|kolla [upp]) <onTheWeb>|<gör> en (webbsökning|sökning <onTheWeb>)) [[efter|om|på] {query}]
      (<sök> [efter|på]|<slå> upp|kolla upp|leta efter) {query} <onTheWeb>
      googla [på|efter] {query}
      (<sök> (på|i) wikipedia [[efter|om] {query}]|(fråga wikipedia|vad (säger|står det på) wikipedia) om {query}) {wikipedia=true}
      (<sök> [efter|på]|<slå> upp) {query} (på|i) wikipedia {wikipedia=true}`),
  },
  examples: {
    "search.web": lines(`
      se vad nätet säger om att frysa grädde
      ta reda på online hur länge kimchi håller
      fråga internet vem som hittade på prinsesstårtan
      hämta wikipedias artikel om surdeg
      gör en snabb webbsökning om miso`),
  },
  fragments: {
    "search.web": ["(efter|om|online|internet) {query}", "(wikipedia|wikipedias artikel) om {query} {wikipedia=true}"],
  },
  answers: { "search.web.query": ["[efter|om] {query}"] },
  replies: {
    "search.web.meant": "söka på [{wikipedia}Wikipedia|nätet][ efter {query}]",
    "search.web.query": "Vad ska jag söka efter?",
    "network.service.search": "sökmotorer",
    "network.service.searxng": "din sökserver",
    "network.service.duckDuckGo": "DuckDuckGo",
    "network.service.wikipedia": "Wikipedia",
    "consent.search.okay": "Går det bra: ja, nej, alltid eller aldrig?",
    "consent.search.wikipedia": "Då skickar jag orden, {query}, till Wikipedia på internet. {:consent.search.okay}",
    "consent.search.duckDuckGo":
      "Då skickar jag orden, {query}, till DuckDuckGo på internet, och till Wikipedia om det inte går. {:consent.search.okay}",
    "consent.search.searxng":
      "Då skickar jag orden, {query}, via din sökserver till sökmotorer på internet, och till Wikipedia om det inte går. {:consent.search.okay}",
    "search.source": "[Wikipedias artikel om {article}|{site}, via {engine:network.service}|{engine:network.service}]",
    "search.found": "Från {:search.source}: {:note.text}",
    "search.credit": "Det kommer från {:search.source}.",
    "search.nothing": "{searched:network.service} hade inget om {query}.",
    "search.blocked.duckDuckGo": "DuckDuckGo blockerade sökningen.",
    "search.blocked.searxng": "Din sökserver sa nej. I dess inställningar måste json finnas bland sökformaten.",
    "search.tooLong": "Det är för långt att söka efter. Gränsen är {most} tecken.",
    "search.noWords": "Det finns inga ord att söka efter i det.",
  },
};
