import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    theWeb: "(the (web|internet)|duckduckgo|duck duck go)",
    onTheWeb: "(online|on <theWeb>)",
  },
  sentences: {
    "search.web": [
      "(search (<theWeb>|<onTheWeb>)|(do|run) (a web|an internet|an online) search|web search) [(for|about) {query}]",
      "(look|check) <onTheWeb> for {query}",
      "((look up|search for) {query}|look {query} up) <onTheWeb>",
      "(search [on|in] wikipedia [(for|about) {query}]|(ask wikipedia|what does wikipedia say) about {query}) {wikipedia=true}",
      "((look up|search for) {query}|look {query} up) (on|in) wikipedia {wikipedia=true}",
    ],
  },
  examples: {
    "search.web": [
      "see what the web says about freezing cream",
      "find out online how long kimchi keeps",
      "ask the internet who invented the pavlova",
      "check wikipedia for the history of saffron",
      "run a search on the web for sumac substitutes",
      "have a look online for whether rhubarb leaves are poisonous",
      "get me the wikipedia article on sourdough",
      "use duckduckgo to find the height of Ben Nevis",
      "do a quick web search about miso",
      "what has wikipedia got on the Maillard reaction",
      "search the net for how to season cast iron",
      "go on the web and find out what tamarind is",
    ],
  },
  fragments: {
    "search.web": [
      "(for|about|online|internet|find [out]) {query}",
      "wikipedia [article|page|got] (for|on|about) {query} {wikipedia=true}",
    ],
  },
  answers: { "search.web.query": ["[for|about] {query}"] },
  replies: {
    "search.web.meant": "search [{wikipedia}Wikipedia|the web][ for {query}]",
    "search.web.query": "What should I search for?",
    "network.service.search": "search engines",
    "network.service.searxng": "your search server",
    "network.service.duckDuckGo": "DuckDuckGo",
    "network.service.wikipedia": "Wikipedia",
    "consent.search.okay": "Is that okay: yes, no, always or never?",
    "consent.search.wikipedia": "I'd send the words, {query}, to Wikipedia, on the internet. {:consent.search.okay}",
    "consent.search.duckDuckGo":
      "I'd send the words, {query}, to DuckDuckGo, on the internet, and to Wikipedia if that fails. {:consent.search.okay}",
    "consent.search.searxng":
      "I'd send the words, {query}, through your search server to search engines on the internet, and to Wikipedia if that fails. {:consent.search.okay}",
    "search.source":
      "[Wikipedia's article on {article}|{site}, through {engine:network.service}|{engine:network.service}]",
    "search.found": "From {:search.source}: {:note.text}",
    "search.credit": "That's from {:search.source}.",
    "search.nothing": "{searched:network.service} had nothing on {query}.",
    "search.blocked.duckDuckGo": "DuckDuckGo blocked the search.",
    "search.blocked.searxng": "Your search server refused. Its settings need json among the search formats.",
    "search.tooLong": "That's too long to search for. The most is {most} characters.",
    "search.noWords": "There are no words in that to search for.",
  },
};
