import { LRUCache } from "lru-cache";
import type { Call, Context } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import { optional } from "../../core/slots.ts";
import { EXTENSIONS, extensionOf } from "../../core/workspace.ts";
import { textsOf, type Word, wordsOf } from "../../language/words.ts";
import { anyWords, type Phrasebook, phrasebookOf } from "../common/phrasebook.ts";
import { rawOf } from "../common/phrases.ts";

/** A word with its punctuation, or a quotation, as typed. */
interface Token extends Word {
  /** It ends with the first colon, after which comes the person's own text. */
  opens: boolean;
  /** It is in quotes or follows that colon, so it is never a word of the request. */
  given: boolean;
}

const TOKEN = /(?:"[^"]*"|“[^”]*”|'[^']*'(?!\p{L})|\S)\S*\s*/gu;
const QUOTED = /^(?:"([^"]*)"|“([^”]*)”|'([^']*)'|`([^`]*)`)[.,:]?$/;
const ADDRESS = /@|:\/\/|^www\.|\.(com|org|net|edu|gov|io|co|uk|de|it|se|id|fm|tv|ai|me|info|app|dev)([./]|$)/i;
const SIGNS: Record<string, string> = { dot: ".", slash: "/", dash: "-", underscore: "_" };
const LINE_BY_LINE = ["txt", "md", "rst", "log", "csv", "tsv"];
const NAME_WORDS = 10;
const CLOSING_WORDS = 20;
/** Fewer words than this, with nothing to set them off, say what a text is about and are not the text. */
const PASSAGE_WORDS = 12;
const SLOTS = Object.fromEntries(
  ["file", "saveAs", "folder", "text", "about", "question"].map((name) => [name, optional("text")]),
);

const unquoted = (text: string): string => QUOTED.exec(text)?.slice(1).join("") ?? text;
const bare = (name: string): string => unquoted(name).replace(/(?<=[^.])[.,:;!?]$/, "");

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ([raw]) => {
    const given = QUOTED.test(raw.trim());
    return { raw, text: given ? "" : textsOf(raw).join(""), pause: false, opens: false, given };
  });
}

/** All that follows the first colon or line break is the person's own text, but for a closing "and save it as". */
function setOff(tokens: Token[], book: Phrasebook): Token[] | undefined {
  const at = tokens.findIndex(({ raw }) => /:\s+$|\n/.test(raw));
  if (at < 0) return undefined;
  const from = Math.max(at + 2, tokens.length - CLOSING_WORDS);
  const end = tokens.findIndex((_, n) => n >= from && book("<wsSave> <wsEnd>", tokens.slice(n)));
  return tokens.map((token, n) =>
    n > at && (end < 0 || n < end) ? { ...token, text: "", given: true } : { ...token, opens: n === at },
  );
}

/** One that will be refused counts too, so that the reason is given. A web or mail address does not. */
function looksLikeFile(path: string): boolean {
  if (/^[~.]*\/[\w.]/.test(path)) return true;
  if (EXTENSIONS.has(extensionOf(path))) return !/@|:\/\/|\.\w+\//.test(path);
  return /\.[a-z]{2}\w{0,5}$/i.test(path) && !ADDRESS.test(path);
}

const books = new LRUCache<string, Phrasebook>({ max: 4 });

function bookOf(pack: Pack, wakePhrases: string[] = []): Phrasebook {
  const key = [pack.locale, ...wakePhrases].join();
  if (books.has(key)) return books.get(key)!;
  const notPastColon = (before: readonly Word[]): boolean => !(before.at(-1) as Token | undefined)?.opens;
  const prose = (accepts: (words: readonly Token[]) => boolean) =>
    anyWords((words) => (accepts(words as Token[]) && unquoted(rawOf(words))) || undefined, {
      fit: (_, before) => (notPastColon(before) ? "free" : undefined),
    });
  const beginning = (rule: string) =>
    prose((words) => words.length > 1 && [1, 2, 3].some((count) => book(rule, words.slice(0, count))));
  const naming = (accepts: (path: string) => boolean) =>
    anyWords(
      (words) => {
        const isJoining = (word: Word): boolean => !!book("<wsJoining>", [word]);
        const rest = words.slice(book("<wsOddName>", words.slice(0, 2)) ? 2 : 0);
        // Nothing after an extension or a pause belongs to the name.
        const overruns = words.slice(0, -1).some(({ raw }) => /\.\w|[,:;]\s*$/.test(raw));
        return !overruns && !rest.some(isJoining) && accepts(pathOf(rawOf(words), pack))
          ? bare(rawOf(words))
          : undefined;
      },
      { maxWords: NAME_WORDS, fit: () => "familiar" },
    );
  const parsers = {
    text: prose(() => true),
    given: prose((words) => words[0]!.given),
    passage: prose((words) => words[0]!.given || words.length >= PASSAGE_WORDS),
    task: beginning("<jobVerb>"),
    change: beginning("<wsChangeVerb>"),
    name: naming((path) => !!path),
    file: naming(looksLikeFile),
    notes: naming((path) => looksLikeFile(path) && LINE_BY_LINE.includes(extensionOf(path))),
  };
  const book: Phrasebook = phrasebookOf(pack, { slots: SLOTS, parsers, wakePhrases });
  books.set(key, book);
  return book;
}

/** Whether the words fit one of the pack's rules. */
export const fits = (rule: string, text: string, pack: Pack): boolean => !!bookOf(pack)(`<${rule}>`, wordsOf(text));

/** The path that was said or typed: "meal plan dot m d" is "meal_plan.md". A typed one is left as it is. */
export function pathOf(said: string, pack: Pack): string {
  const name = bare(said.trim()).normalize();
  if (/\.\w+$/.test(name)) return name.replace(/^\.\//, "");
  const slotsOf = (rule: string, text: string): Data => bookOf(pack)(`<${rule}>`, wordsOf(text)) ?? {};
  const parts = name.split(/\s+/).map((word) => SIGNS[String(slotsOf("wsSign", word).sign)] ?? word);
  const dot = parts.lastIndexOf(".");
  const ending = parts
    .slice(dot + 1)
    .join("")
    .toLowerCase();
  const spoken = dot < 0 ? parts : [...parts.slice(0, dot + 1), slotsOf("wsEnding", ending).kind ?? ending];
  return spoken
    .join(" ")
    .replace(/ ?([./_-]) ?/g, "$1")
    .replaceAll(" ", "_")
    .replace(/(?<=.)\/$/, "");
}

/** With the extension for its kind, if it has none. */
export function filePathOf(said: string, kind: string | undefined, pack: Pack): string {
  const path = pathOf(said, pack);
  return /\.[^/]*$/.test(path) && !/\.\d+$/.test(path) ? path : `${path}.${kind ?? "txt"}`;
}

/** Few requests pass this, and the rest need not wait for the workspace's sentences to be compiled. */
export function mentionsFiles(text: string, { pack, settings }: Context): boolean {
  const book = bookOf(pack, settings["wake.phrases"]);
  return /[./]\w/.test(text) || wordsOf(text).some((word) => book("<wsCue>", [word]));
}

/**
 * The call for a sentence of the rule, which names its action in `{do=ID}`. The grammar would drop the marks and line
 * breaks of a text, and carry out any order that it holds. Here the text stays as it was typed.
 */
export function callFor(rule: string, text: string, { pack, settings }: Context): Call | undefined {
  const book = bookOf(pack, settings["wake.phrases"]);
  const template = `${pack.frame.before} <${rule}>`;
  const tokens = tokensOf(text);
  const withText = setOff(tokens, book);
  const { do: id, ...slots } = (withText && book(template, withText)) ?? book(template, tokens) ?? {};
  return id ? { id: String(id), slots } : undefined;
}
