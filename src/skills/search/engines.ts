import { z } from "zod";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";

/** A page of results is a tenth of this. */
const MAX_BYTES = 500_000;
const ARTICLES = 3;

export interface Result {
  title: string;
  text: string;
  /** The host of the page, where the engine is not itself the source. */
  site?: string;
}

export interface Enquiry {
  query: string;
  language: string;
  network: Network;
  errand: Errand;
}

/** The engine works, but not for a program: DuckDuckGo asks for a human, and SearXNG has JSON off unless told. */
export class Blocked extends Error {}

const siteOf = (url: string | null | undefined): string | undefined =>
  URL.parse(url ?? "")?.hostname.replace(/^www\./, "") || undefined;

async function bodyOf(response: Response, blocks: number[], { network, errand }: Enquiry): Promise<string> {
  const { status } = response;
  if (status === 200) return network.text(response, errand, MAX_BYTES);
  await response.body?.cancel();
  if (blocks.includes(status)) throw new Blocked();
  throw new NetworkFailure(status === 429 || status >= 500 ? "busy" : "rejected", errand.service);
}

function parsed<Schema extends z.ZodType>(schema: Schema, body: string, { errand }: Enquiry): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(body));
  } catch (cause) {
    throw new NetworkFailure("garbled", errand.service, { cause });
  }
}

const words = z.string().catch("");
const searxAnswer = z.object({
  results: z.array(z.object({ title: words, url: words, content: words })),
  answers: z
    .array(z.union([z.string().transform((answer) => ({ answer, url: "" })), z.object({ answer: words, url: words })]))
    .catch([]),
  infoboxes: z.array(z.object({ infobox: words, id: words, content: words })).catch([]),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

export async function searxng(base: string, enquiry: Enquiry): Promise<Result[]> {
  const { query, language, network } = enquiry;
  const url = new URL(base);
  const errand = { ...enquiry.errand, relayedTo: url.hostname };
  url.pathname = url.pathname.replace(/(\/search)?\/*$/, "/search");
  url.search = new URLSearchParams({ q: query, format: "json", language, safesearch: "1" }).toString();
  const answer = parsed(searxAnswer, await bodyOf(await network.fetch(errand)(url), [403], enquiry), enquiry);
  const results = [
    ...answer.answers.map((each) => ({ title: "", text: each.answer, site: siteOf(each.url) })),
    ...answer.infoboxes.map((each) => ({ title: each.infobox, text: each.content, site: siteOf(each.id) })),
    ...answer.results.map((each) => ({ title: each.title, text: each.content, site: siteOf(each.url) })),
  ];
  if (!results.length && answer.unresponsive_engines.length) throw new NetworkFailure("busy", errand.service);
  return results;
}

const hasClass =
  (name: string) =>
  (classes: string | undefined): boolean =>
    !!classes?.split(/\s+/).includes(name);

/** One request for the first page, with no second try and no disguise. */
export async function duckDuckGo(enquiry: Enquiry): Promise<Result[]> {
  const { query, network, errand } = enquiry;
  const response = await network.fetch(errand)("https://html.duckduckgo.com/html/", {
    method: "POST",
    body: new URLSearchParams({ q: query, kl: "wt-wt" }),
    redirect: "manual",
  });
  const body = await bodyOf(response, [202, 403, 418, 429], enquiry);
  const { DomUtils, parseDocument } = await import("htmlparser2");
  const { getElementById, getElementsByClassName, textContent } = DomUtils;
  const page = parseDocument(body);
  if (getElementById("challenge-form", page)) throw new Blocked();
  const links = getElementById("links", page);
  if (!links) throw new NetworkFailure("garbled", errand.service);
  return getElementsByClassName(hasClass("web-result"), links).flatMap((hit) => {
    const [link] = getElementsByClassName(hasClass("result__a"), hit);
    if (!link || hasClass("result--ad")(hit.attribs.class)) return [];
    const url = URL.parse(link.attribs.href ?? "", "https://duckduckgo.com");
    const text = textContent(getElementsByClassName(hasClass("result__snippet"), hit));
    return { title: textContent(link), text, site: siteOf(url?.searchParams.get("uddg") ?? url?.href) };
  });
}

const pages = z.object({ pages: z.array(z.object({ key: z.string() })) });
const summary = z.object({ title: z.string(), type: words, extract: words });

/** The opening of the best article that is not merely a list of meanings. */
export async function wikipedia(contact: string | undefined, enquiry: Enquiry): Promise<Result[]> {
  const { query, language, network, errand } = enquiry;
  const headers = { "user-agent": `Skillet (a self-hosted kitchen speaker${contact ? `; ${contact}` : ""})` };
  const get = async (path: string): Promise<string> =>
    (await network.get(`https://${language}.wikipedia.org${path}`, errand, headers)).text();
  const found = await get(`/w/rest.php/v1/search/page?${new URLSearchParams({ q: query, limit: String(ARTICLES) })}`);
  for (const { key } of parsed(pages, found, enquiry).pages.slice(0, ARTICLES)) {
    const article = parsed(summary, await get(`/api/rest_v1/page/summary/${encodeURIComponent(key)}`), enquiry);
    if (article.extract && article.type !== "disambiguation") return [{ title: article.title, text: article.extract }];
  }
  return [];
}
