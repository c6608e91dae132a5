import { setImmediate } from "node:timers/promises";
import { DomHandler, DomUtils, Parser } from "htmlparser2";
import { oneLine, RecipeFailure } from "../../core/recipes.ts";

type Root = DomHandler["root"];
type Child = Root["children"][number];
type Element = Extract<Child, { attribs: unknown }>;

/** Each takes a millisecond or two, and between them timers and sound get their turn. */
const CHARACTERS_AT_ONCE = 16_384;
/** Browsers stop nesting here too. */
const MAX_DEPTH = 512;
/** A section, a step in it and its text, with one to spare. Each reads all the text that is inside it. */
const MAX_PROPERTY_DEPTH = 4;
const PROPERTIES =
  /^(name|text|description|value|unitText|totalTime|item|itemListElement|ingredients|recipe(Yield|Ingredient|Instructions))$/;
const BREAKS = /^(br|p|li|div|tr|h\d|ol|ul|section)$/;

const isElement = (node: Child): node is Element => "attribs" in node;

function textIn(node: Child): string {
  if (!isElement(node)) return node.type === "text" ? DomUtils.textContent(node) : "";
  if (node.name === "script" || node.name === "style") return "";
  const text = node.children.map(textIn).join("");
  return BREAKS.test(node.name) ? `\u2028${text}\u2028` : text;
}

/** A parser that builds `root`. It gives up on tags that nest too deep, which would take time by the square. */
function domParser(onElement?: (element: Element) => void): { parser: Parser; root: Root } {
  const handler = new DomHandler(null, null, onElement);
  let depth = 0;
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
  return { parser, root: handler.root };
}

function withoutTags(html: string): string {
  const { parser, root } = domParser();
  parser.end(html);
  return root.children.map(textIn).join("");
}

/** The lines of a value from a page's data, which may hold tags, and entities that are escaped twice. */
export const plainLines = (html: string): string[] =>
  withoutTags(withoutTags(html))
    .split(/[\n\u2028]/)
    .flatMap((line) => oneLine(line) || []);

/** A microdata item, in the shape that JSON-LD gives it. */
function itemOf(scope: Element, outerDepth = 0): Record<string, unknown> {
  const item: Record<string, unknown[]> = {};
  (function gather({ children }: Element, depth: number): void {
    for (const child of depth < MAX_PROPERTY_DEPTH ? children.filter(isElement) : []) {
      const { itemprop, itemscope, content, datetime } = child.attribs;
      const nested = itemscope !== undefined;
      const name = itemprop?.split(/\s+/).find((each) => PROPERTIES.test(each));
      if (name) {
        // Here a line's end is only the page's layout.
        const text = content ?? datetime ?? textIn(child).replaceAll("\n", " ");
        item[name] ??= [];
        item[name].push(nested ? { text, ...itemOf(child, depth + 1) } : text);
      }
      if (!nested) gather(child, name ? depth + 1 : depth);
    }
  })(scope, outerDepth);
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
  const { parser } = domParser((element) => {
    if (/ld\+json/i.test(element.attribs.type ?? "")) scripts.push(element);
    else if (/\/Recipe\/?$/i.test(element.attribs.itemtype ?? "")) scopes.push(element);
  });
  for (let at = 0; at < html.length; at += CHARACTERS_AT_ONCE) {
    parser.write(html.slice(at, at + CHARACTERS_AT_ONCE));
    await setImmediate();
  }
  parser.end();
  return [...scripts.map(jsonOf), ...scopes.slice(0, 1).map((scope) => itemOf(scope))];
}
