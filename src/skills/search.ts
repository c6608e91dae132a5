import { type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Line } from "../core/line.ts";
import { NetworkFailure } from "../core/network.ts";
import { ConsentNeeded, type Reach } from "../core/reach.ts";
import type { Settings } from "../core/settings.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { textsOf, wordsOf, written } from "../language/words.ts";
import { wordsAfter } from "./common/phrases.ts";
import { answerFrom } from "./search/answer.ts";
import { Blocked, duckDuckGo, type Enquiry, type Result, searxng, wikipedia } from "./search/engines.ts";

/** Wikipedia takes no more. */
const MAX_QUERY_LENGTH = 300;

type Engine = [name: string, find: (enquiry: Enquiry) => Promise<Result[]>];

/** In the order in which they are tried. */
function enginesOf(settings: Settings, onlyWikipedia: boolean): Engine[] {
  const last: Engine = ["wikipedia", (enquiry) => wikipedia(settings["search.contact"], enquiry)];
  const url = settings["search.url"];
  if (onlyWikipedia) return [last];
  if (url) return [["searxng", (enquiry) => searxng(url, enquiry)], last];
  return settings["search.duckDuckGo"] ? [["duckDuckGo", duckDuckGo], last] : [last];
}

/** Without the marks that an engine takes as orders, such as "!shop", which would send the words to somebody else. */
const asText = (query: string): string =>
  query
    .replace(/[!\\\p{Cc}]|(?<!\d):/gu, " ")
    .replace(/(?<!\S)[?<]+/g, "")
    .replace(/\s+/g, " ")
    .trim();

async function find(query: string, engines: Engine[], reach: Reach, context: Context): Promise<Outcome> {
  const { network, consented, signal } = reach;
  const question = { key: `consent.search.${engines[0]![0]}`, data: { query } };
  // The network asks nothing for a server at home, but this one passes the query on to the internet.
  if (context.settings["consent.search"] === "ask" && !consented.includes("search"))
    throw new ConsentNeeded("search", question);
  const { language } = new Intl.Locale(context.pack.locale);
  const enquiry: Enquiry = { query, language, network, errand: { service: "search", question, consented, signal } };

  const troubles: Line[] = [];
  const searched: string[] = [];
  for (const [engine, results] of engines) {
    try {
      const answer = answerFrom(query, engine, await results(enquiry), troubles, context);
      if (answer) return answer;
      searched.push(engine);
    } catch (error) {
      if (error instanceof Blocked) troubles.push({ key: `search.blocked.${engine}`, data: {} });
      else if (error instanceof NetworkFailure)
        troubles.push({ key: `network.${error.reason}`, data: { service: engine } });
      else throw error;
    }
  }
  const nothing = searched.length ? done("search.nothing", { query, searched }).lines : [];
  return { ok: !troubles.length, lines: [...troubles, ...nothing] };
}

const web = defineAction({
  id: "search.web",
  description: "Search the web for recent or little-known facts",
  risk: "read",
  slow: true,
  quotes: true,
  // Words that have been sent cannot be called back.
  irreversible: true,
  slots: { query: required("text"), wikipedia: optional("flag") },
  tool: { slots: { query: "a few keywords" }, sends: true, when: (settings) => settings["consent.search"] !== "never" },
  run({ query: given, wikipedia: onlyWikipedia = false }, { settings }) {
    if (settings["consent.search"] === "never") return failed("network.forbidden", { service: "search" });
    const query = asText(given);
    if (query.length > MAX_QUERY_LENGTH) return failed("search.tooLong", { most: MAX_QUERY_LENGTH });
    if (!textsOf(query).length) return failed("search.noWords");
    return reaching((reach, context) => find(query, enginesOf(settings, onlyWikipedia), reach, context));
  },
});

export const search: Skill = {
  name: "search",
  actions: [web],
  /** "Look up my balance" may not be meant for the web, so that is left to a model, or else checked. */
  async rescue(text, { llm }, { pack, settings }) {
    if (llm.present() || settings["consent.search"] === "never") return undefined;
    const words = wordsAfter(pack.knowledge.searching, wordsOf(text));
    return words && { call: { id: web.id, slots: { query: written(words) } }, sure: false };
  },
};
