import type { Pack } from "../../core/pack.ts";
import { FILTERS, PIECE } from "../reply.ts";
import { tableOf } from "./coverage.ts";

interface Placeholder {
  name: string;
  filters: string[];
  /** It stands in brackets, so the reply can be said without it. */
  optional: boolean;
}

function placeholdersIn(text: string, optional = false): Placeholder[] {
  return [...text.matchAll(PIECE)].flatMap(([, choices, reference]) => {
    if (choices !== undefined) return placeholdersIn(choices, true);
    const [name = "", ...filters] = reference!.split(":");
    return { name, filters, optional };
  });
}

/** The values that a reply reads, also through the replies that it hands all its data to. */
function valuesOf(key: string, replies: Record<string, string>, seen: string[] = []): Placeholder[] {
  return placeholdersIn(seen.includes(key) ? "" : (replies[key] ?? "")).flatMap((each) =>
    each.name
      ? each
      : valuesOf(each.filters[0]!, replies, [...seen, key]).map((inner) => ({
          ...inner,
          optional: inner.optional || each.optional,
        })),
  );
}

/** The English replies show which values each reply is given. */
export function replyFaultsIn(pack: Pack, english: Pack): string[] {
  const [replies, model] = [tableOf(pack, "replies"), tableOf(english, "replies")];
  const keys = Object.keys(replies);
  const filters = new Set([...FILTERS, ...keys, ...Object.keys(tableOf(pack, "nouns"))]);
  const isFilter = (name: string): boolean => filters.has(name) || keys.some((key) => key.startsWith(`${name}.`));
  const names = (placeholders: Placeholder[]): Set<string> => new Set(placeholders.map(({ name }) => name));
  const everywhere = names(Object.values(model).flatMap((text) => placeholdersIn(text)));

  return Object.entries(replies).flatMap(([key, text]) => {
    const [own, theirs] = [valuesOf(key, replies), valuesOf(key, model)];
    const [used, given] = [names(own), names(theirs)];
    const isUnknown = ({ name, optional }: Placeholder): boolean =>
      !everywhere.has(name) || (!optional && key in model && !given.has(name));
    const stray = /[[\]{}]/.test(text.replace(PIECE, "")) || /\[[^\]]*\[/.test(text);
    return [
      ...(stray ? ["has brackets that do not match, or that nest"] : []),
      ...placeholdersIn(text)
        .flatMap((each) => each.filters)
        .flatMap((name) => (isFilter(name) ? [] : `names the unknown reply or noun ${name}`)),
      ...Array.from(names(own.filter(isUnknown)), (name) => `uses {${name}}, which it is not given`),
      ...Array.from(
        names(theirs.filter(({ name, optional }) => !optional && !used.has(name))),
        (name) => `leaves out {${name}}`,
      ),
    ].map((fault) => `replies: ${key} ${fault}`);
  });
}
