import { text as bodyOf } from "node:stream/consumers";
import { expect, it } from "vitest";
import { fakeInternet } from "../support/internet.ts";
import { kitchen } from "../support/kitchen.ts";

const hit = (
  url,
  snippet,
  more = "",
) => `<div class="result web-result ${more}"><h2><a class="result__a" href="${url}">Kimchi</a></h2>
  <a class="result__snippet">${snippet}</a></div>`;
const PAGE = `<div id="links">${hit("https://ads.example", "Buy kimchi that keeps long!", "result--ad")}
  ${hit("//duckduckgo.com/l/?uddg=https%3A%2F%2Fwww.pickles.example%2Fk", "Mar 3, 2021 · <b>Kimchi</b> keeps for 3 to 6 months, cold &amp; sealed. After that it ...")}</div>`;
const ARTICLES = {
  Kimchi_list: { title: "Kimchi", type: "disambiguation", extract: "Kimchi may refer to:" },
  "Kimchi%2Fdish": {
    title: "Kimchi",
    type: "standard",
    extract: "Kimchi (/ˈkɪmtʃiː/ (listen)) is a Korean side dish.",
  },
};
const FROM_WIKIPEDIA = "From Wikipedia's article on Kimchi: Kimchi is a Korean side dish.";
const ASK = "search the web for how long kimchi keeps";

async function online(engine, settings = { "consent.search": "always" }, world = {}) {
  const posted = [];
  const net = await fakeInternet(
    async (url, response, request) => {
      if (url.hostname !== "en.wikipedia.org") {
        posted.push(Object.fromEntries(new URLSearchParams(url.search || (await bodyOf(request)))));
        return response.writeHead(engine[0]).end(engine[1]);
      }
      const pages = url.searchParams.get("q")?.includes("kimchi")
        ? [{ key: "Kimchi_list" }, { key: "Kimchi/dish" }]
        : [];
      response.end(JSON.stringify(ARTICLES[url.pathname.split("/").at(-1)] ?? { pages }));
    },
    { "nas.local": ["192.168.1.5"] },
  );
  return { ...kitchen({ wires: net.wires, settings, world }), net, posted };
}

it("says what it would send to whom, sends nothing before the yes, and names the source", async () => {
  const k = await online([200, PAGE], {});
  expect(await k.reply(ASK)).toMatch(/words, how long kimchi keeps, to DuckDuckGo.*Wikipedia if that fails/);
  await k.ask("no");
  await k.ask(ASK);
  expect(k.net.sent).toEqual([]);
  expect(await k.reply("yes")).toBe(
    "From pickles.example, through DuckDuckGo: Kimchi keeps for 3 to 6 months, cold & sealed.",
  );
  expect(await k.reply(ASK)).toMatch(/Is that okay/);
});

it.each([
  [202, "", "DuckDuckGo blocked the search. "],
  [200, '<form id="challenge-form"></form>', "DuckDuckGo blocked the search. "],
  [200, "<p>New look!", "I couldn't make sense of what DuckDuckGo sent. "],
  [200, '<div id="links"></div>', ""],
])("goes on to Wikipedia after %i %s, on the same yes and with no second try", async (status, body, said) => {
  const k = await online([status, body], {});
  await k.ask(ASK);
  expect(await k.reply("yes")).toBe(said + FROM_WIKIPEDIA);
  expect(k.posted).toHaveLength(1);
});

it("asks before it uses a search server at home, and obeys never", async () => {
  const results = [
    { title: "Kimchi", url: "https://pickles.example", content: "Kimchi keeps for months." },
    { content: null },
  ];
  const k = await online([200, JSON.stringify({ results, answers: [] })], { "search.url": "http://nas.local/searx/" });
  expect(await k.reply(ASK)).toMatch(/through your search server to search engines on the internet/);
  expect(k.net.sent).toEqual([]);
  expect(await k.reply("yes")).toBe("From pickles.example, through your search server: Kimchi keeps for months.");
  await k.ask(ASK);
  await k.ask("never");
  expect(await k.reply(ASK)).toMatch(/^I'm set never to contact search engines/);
  expect(k.net.requests.map(({ pathname }) => pathname)).toEqual(["/searx/search"]);
});

it("tells the owner when SearXNG has JSON off", async () => {
  const k = await online([403, ""], { "search.url": "http://nas.local", "consent.search": "always" });
  expect(await k.reply(ASK)).toMatch(/json among the search formats\. From Wikipedia/);
});

it("asks only Wikipedia when told to, and admits to finding nothing", async () => {
  const k = await online([200, PAGE]);
  expect(await k.reply("look up kimchi on wikipedia")).toBe(FROM_WIKIPEDIA);
  expect(await k.reply("search wikipedia for flurb")).toBe("Wikipedia had nothing on flurb.");
  expect(k.posted).toEqual([]);
});

it("keeps the query as text, and refuses one that is too long", async () => {
  const k = await online([200, PAGE]);
  const search = async (query) => (await k.ask("", { calls: [{ id: "search.web", slots: { query } }] })).reply;
  await search("!shop :fr kimchi&kl=x #1 at 5:30 é");
  expect(await search("kimchi ".repeat(60))).toMatch(/too long/);
  expect(k.posted).toEqual([{ q: "shop fr kimchi&kl=x #1 at 5:30 é", kl: "wt-wt" }]);
});

it("has a model word the answer from the results, and then names the source", async () => {
  const chats = [];
  async function* chat({ messages }) {
    chats.push(messages.at(-1).content);
    yield { type: "text", text: "Up to six months." };
  }
  const k = await online([200, PAGE], undefined, { llm: { present: () => true, chat } });
  expect(await k.reply(ASK)).toBe("Up to six months. That's from pickles.example, through DuckDuckGo.");
  expect(chats).toEqual([expect.stringContaining("3 to 6 months")]);
});
