import { setImmediate } from "node:timers/promises";
import { DomHandler, DomUtils, Parser, parseDocument } from "htmlparser2";
import { oneLine, RecipeFailure } from "../../core/recipes.ts";

type Root = ReturnType<typeof parseDocument>;
type Child = Root["children"][number];
type Element = Extract<Child, { attribs: unknown }>;

/** Each takes a millisecond or two, and between them timers and sound get their turn. */
const CHARACTERS_AT_ONCE = 16_384;
/** Browsers stop nesting here too. */
const MAX_DEPTH = 512;
const BREAKS = /^(br|p|li|div|tr|h\d|ol|ul|section)$/;

const isElement = (node: Child): node is Element => "attribs" in node;

function textIn(node: Child): string {
  if (!isElement(node)) return node.type === "text" ? DomUtils.textContent(node) : "";
  if (node.name === "script" || node.name === "style") return "";
  const text = node.children.map(textIn).join("");
  return BREAKS.test(node.name) ? `\u2028${text}\u2028` : text;
}

/** The lines of a value from a page's data, which may hold tags, and entities that are escaped twice. */
export function plainLines(html: string): string[] {
  const once = (text: string): string => parseDocument(text).children.map(textIn).join("");
  return once(once(html))
    .split(/[\n\u2028]/)
    .flatMap((line) => oneLine(line) || []);
}

/** A microdata item, in the shape that JSON-LD gives it. */
function itemOf(scope: Element): Record<string, unknown> {
  const item: Record<string, unknown[]> = Object.create(null);
  (function gather({ children }: Element): void {
    for (const child of children.filter(isElement)) {
      const { itemprop, itemscope, content, datetime } = child.attribs;
      const nested = itemscope !== undefined;
      for (const name of itemprop?.split(/\s+/) ?? []) {
        // Here a line's end is only the page's layout.
        const text = content ?? datetime ?? textIn(child).replaceAll("\n", " ");
        item[name] ??= [];
        item[name].push(nested ? { text, ...itemOf(child) } : text);
      }
      if (!nested) gather(child);
    }
  })(scope);
  return { ...item, "@type": scope.attribs.itemtype };
}

function jsonOf(script: Element): unknown {
  // Sites leave raw line ends inside strings, and wrap the whole in a comment.
  const text = DomUtils.textContent(script).replace(/\p{Cc}/gu, " ");
  try {
    return JSON.parse(text.slice(text.search(/\{|\[\s*\{/)).replace(/(?<=[}\]])(?:\s*(?:;|-->|\/\/ ?\]\]>))+\s*$/, ""));
  } catch {
    return undefined;
  }
}

/** All the structured data of a page: its JSON-LD, and then its recipes in microdata. */
export async function dataIn(html: string): Promise<unknown[]> {
  const scripts: Element[] = [];
  const scopes: Element[] = [];
  let depth = 0;
  const handler = new DomHandler(null, null, (element) => {
    if (/ld\+json/i.test(element.attribs.type ?? "")) scripts.push(element);
    else if (/\/Recipe\/?$/i.test(element.attribs.itemtype ?? "")) scopes.push(element);
  });
  const parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) throw new RecipeFailure("noData");
      handler.onopentag(name, attributes);
    },
    onclosetag() {
      depth--;
      handler.onclosetag();
    },
    ontext: (text) => handler.ontext(text),
  });
  for (let at = 0; at < html.length; at += CHARACTERS_AT_ONCE) {
    parser.write(html.slice(at, at + CHARACTERS_AT_ONCE));
    await setImmediate();
  }
  parser.end();
  return [...scripts.map(jsonOf), ...scopes.slice(0, 1).map(itemOf)];
}
